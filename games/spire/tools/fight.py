"""Cards, potions and the end of the turn."""

from spire_mcp.bridge.commands import DiscardPotion, End, Play, UsePotion
from spire_mcp.games.spire.game_session import GameRefused
from spire_mcp.games.spire.tools.choose import pick_named
from spire_mcp.games.spire.tools.legal import potions_in_reach
from spire_mcp.games.spire.tools.scene import Scene
from spire_mcp.games.spire.view import Label
from spire_mcp.records.effects import IntentChanged
from spire_mcp.records.entries import Forecast
from spire_mcp.records.observation import Combat, Observation, Potion
from spire_mcp.server import limits
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools.matching import closest, did_you_mean, find_one, listed
from spire_mcp.server.tools.refusal import Refusal, quoted


async def play_card(
    scene: Scene,
    card_name: str,
    enemy_index: int | None = None,
    target_card_names: list[str] | None = None,
) -> None:
    await scene.run.session.send(_play(scene, card_name, enemy_index))
    if target_card_names:
        await pick_named(scene, target_card_names)


async def play_combo(scene: Scene, card_names: list[str], enemy_index: int | None = None) -> None:
    if not 1 <= len(card_names) <= limits.COMBO_CARDS:
        raise Refusal("A combo has from 1 to {n} cards.", n=limits.COMBO_CARDS)
    session = scene.run.session
    start = len(session.moves)
    try:
        reason = await _repeat(scene, card_names, enemy_index)
    except (Refusal, GameRefused) as stop:
        if len(session.moves) == start:
            raise
        reason = scene.run.say(stop.template, **stop.values) if isinstance(stop, Refusal) else ""
    plays = len(session.moves) - start
    scene.remark("The combo stopped after {plays} plays. {reason}", plays=plays, reason=reason)


async def _repeat(scene: Scene, card_names: list[str], enemy_index: int | None) -> str:
    session = scene.run.session
    for _ in range(limits.COMBO_PASSES):
        before = _standing(session.now)
        for name in card_names:
            await session.send(_play(scene, name, enemy_index))
            effects = session.moves[-1].step.effects
            if session.now.screen.kind != "combat":
                return "The fight has ended." if not session.now.combat else "A selection opened."
            if any(isinstance(e, IntentChanged) and e.new_move for e in effects):
                return "An enemy changed its move."
        if _standing(session.now) == before:
            return "The last pass changed nothing."
    return f"That is the limit of {limits.COMBO_PASSES:,} passes."


def _standing(seen: Observation) -> object:
    """All that a combo could be meant to change. Where the cards lie is not part of it."""
    fight = seen.combat
    return fight and (
        (seen.hp, seen.max_hp, seen.gold, fight.energy, fight.block),
        (fight.powers, fight.enemies, fight.orbs, fight.stance),
    )


async def end_turn(
    scene: Scene,
    expected_energy_remaining: int,
    predicted_hp_after_turn: int | None = None,
    predicted_hp_after_fight: int | None = None,
) -> None:
    fight = _fight(scene)
    if fight.energy > expected_energy_remaining and any(card.playable for card in fight.hand):
        raise Refusal(
            "You expected to have {expected} energy left, but you have {energy} and a card that "
            "you can play. The turn has not gone as you planned: play on, or end it with the "
            "right figure.",
            kind="energy",
            near="end_turn",
            expected=expected_energy_remaining,
            energy=fight.energy,
        )
    seen = scene.run.now
    await scene.run.session.send(End())
    forecast_hp(scene.run, seen, fight.turn, predicted_hp_after_turn, predicted_hp_after_fight)


def forecast_hp(
    run: ServedRun, seen: Observation, turn: int, after_turn: int | None, after_fight: int | None
) -> None:
    if after_turn is not None or after_fight is not None:
        run.ledger.written.forecasts.append(
            Forecast(
                seen.act, seen.floor, turn, hp_after_turn=after_turn, hp_after_fight=after_fight
            )
        )


async def use_potion(scene: Scene, potion_name: str, enemy_index: int | None = None) -> None:
    potion, name = _potion(scene, potion_name)
    if not potion.usable:
        raise Refusal("{name} cannot be used here.", name=name)
    target = _target(scene, name, enemy_index) if potion.targets else None
    await scene.run.session.send(UsePotion(potion.slot, target))


async def discard_potion(scene: Scene, potion_name: str) -> None:
    potion, name = _potion(scene, potion_name)
    if not potion.discardable:
        raise Refusal("{name} cannot be discarded here.", name=name)
    await scene.run.session.send(DiscardPotion(potion.slot))


def _fight(scene: Scene) -> Combat:
    seen = scene.run.now
    if seen.combat is None or seen.screen.kind != "combat":
        raise scene.not_here()
    return seen.combat


def _play(scene: Scene, card_name: str, enemy_index: int | None) -> Play:
    run, hand = scene.run, _fight(scene).hand
    labels = run.view.card_labels(hand)
    position = find_one(card_name, labels)
    if position is None:
        near = closest(card_name, (label.name for label in labels))
        raise Refusal(
            "{name} is not in your hand, which holds {hand}.{hint}",
            kind="not_in_hand",
            near=near,
            name=quoted(card_name),
            hand=listed(label.name for label in labels),
            hint=did_you_mean(near),
        )
    name = labels[position].name
    if not hand[position].playable:
        # Copies that read alike can differ in this, as when only one of them is free.
        copies = (i for i, label in enumerate(labels) if label.name == name and hand[i].playable)
        position = next(copies, position)
    card = hand[position]
    if not card.playable:
        raise Refusal(
            "{name} cannot be played: {why}. You have {energy} energy.",
            name=name,
            why=run.view.why_unplayable(card, run.now),
            energy=_fight(scene).energy,
        )
    return Play(position, _target(scene, name, enemy_index) if card.targets else None)


def _potion(scene: Scene, potion_name: str) -> tuple[Potion, str]:
    run = scene.run
    if not potions_in_reach(run.now):
        raise scene.not_here()
    names = [run.view.name("potion", potion.id) for potion in run.now.potions]
    position = find_one(potion_name, [Label(name, name) for name in names])
    if position is None:
        near = closest(potion_name, names)
        raise Refusal(
            "You have no potion called {name}. You hold {held}.{hint}",
            near=near,
            name=quoted(potion_name),
            held=listed(names),
            hint=did_you_mean(near),
        )
    return run.now.potions[position], names[position]


def _target(scene: Scene, name: str, index: int | None) -> int:
    """The mod's number for the enemy that the model knows as `index`."""
    run, seen = scene.run, scene.run.now
    living = [enemy for enemy in _fight(scene).enemies if not enemy.down]
    if index is None and len(living) == 1:
        return living[0].slot
    if index is not None and 0 <= index < len(scene.numbering.uids(seen)):
        enemy = scene.numbering.enemy(index, seen)
        if enemy is None:
            raise Refusal(
                "Enemy {index} is gone, and the remaining enemies have been renumbered.",
                index=index,
                near=name,
                show_screen=True,
            )
        if not enemy.down:
            return enemy.slot
    targets = ", ".join(
        f"[{number}] {run.view.name('monster', enemy.id)}"
        for number, enemy in enumerate(_fight(scene).enemies)
        if not enemy.down
    )
    if index is None:
        template = "{name} needs a target. Give enemy_index: {targets}."
    else:
        template = "There is no enemy {index} to target. Give enemy_index: {targets}."
    raise Refusal(template, near=name, name=name, index=index or 0, targets=targets)
