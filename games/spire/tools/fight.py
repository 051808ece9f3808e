"""Cards, potions and the end of the turn."""

from spire_mcp.bridge.commands import DiscardPotion, End, Play, UsePotion
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.tools.choose import pick_named
from spire_mcp.games.spire.tools.labels import find_one
from spire_mcp.games.spire.tools.legal import potions_in_reach
from spire_mcp.games.spire.view import Label
from spire_mcp.records.effects import IntentChanged
from spire_mcp.records.entries import Forecast
from spire_mcp.records.observation import Combat, Observation, Potion
from spire_mcp.server.tools.matching import closest, did_you_mean, listed
from spire_mcp.server.tools.refusal import NotAvailable, Refusal, quoted
from spire_mcp.server.tools.tool import Param, Result, as_tool

COMBO_PASSES = 1_000
COMBO_CARDS = 10
_ENEMY = Param("enemy_index", "integer", "Optional with one enemy.")
_POTION = Param("potion_name", "name", sample="its name")


@as_tool(
    "action",
    "Play a card. Send a whole turn, with end_turn, in one response.",
    Param("card_name", "name", "As shown, with any qualifier.", "its name"),
    _ENEMY,
    Param("target_card_names", "names", "Your picks, if it asks for any."),
)
async def play_card(
    run: SpireRun,
    card_name: str,
    enemy_index: int | None = None,
    target_card_names: list[str] | None = None,
) -> Result:
    await run.send(_play(run, card_name, enemy_index))
    return await pick_named(run, target_card_names or [])


@as_tool(
    "action",
    "Play these cards in a loop, until one cannot be played or a pass changes nothing.",
    Param("card_names", "names", sample=["one card", "another"]),
    _ENEMY,
)
async def play_combo(
    run: SpireRun, card_names: list[str], enemy_index: int | None = None
) -> Result:
    if not 1 <= len(card_names) <= COMBO_CARDS:
        raise Refusal("A combo has from 1 to {n} cards.", n=COMBO_CARDS)
    start = len(run.moves)
    try:
        reason = await _repeat(run, card_names, enemy_index)
    except Refusal as stop:
        if len(run.moves) == start:
            raise
        reason = run.say(stop.template, **stop.values)
    plays = len(run.moves) - start
    return Result(f"The combo stopped after {plays} play{'s' * (plays != 1)}. {reason}")


async def _repeat(run: SpireRun, card_names: list[str], enemy_index: int | None) -> str:
    for _ in range(COMBO_PASSES):
        before = _progress(run.now)
        for name in card_names:
            await run.send(_play(run, name, enemy_index))
            effects = run.moves[-1].step.effects
            if run.now.screen.kind != "combat":
                return "The fight has ended." if not run.now.combat else "A selection opened."
            if any(isinstance(e, IntentChanged) and e.new_move for e in effects):
                return "An enemy changed its move."
        if _progress(run.now) == before:
            return "The last pass changed nothing."
    return f"That is the limit of {COMBO_PASSES:,} passes."


def _progress(seen: Observation) -> object:
    """All that a combo could be meant to change. Where the cards lie is not part of it."""
    fight = seen.combat
    return fight and (
        (seen.hp, seen.max_hp, seen.gold, fight.energy, fight.block),
        (fight.powers, fight.enemies, fight.orbs, fight.stance),
    )


@as_tool(
    "action",
    "End your turn. Refused if you have more energy than you expect and can still play a card.",
    Param("expected_energy_remaining", "integer", sample=0),
    Param("predicted_hp_after_turn", "integer", "At your next turn's start."),
    Param("predicted_hp_after_fight", "integer"),
)
async def end_turn(
    run: SpireRun,
    expected_energy_remaining: int,
    predicted_hp_after_turn: int | None = None,
    predicted_hp_after_fight: int | None = None,
) -> Result:
    fight = _fight(run)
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
    seen = run.now
    await run.send(End())
    return Result(
        forecasts=hp_forecasts(seen, fight.turn, predicted_hp_after_turn, predicted_hp_after_fight)
    )


def hp_forecasts(
    seen: Observation, turn: int, after_turn: int | None, after_fight: int | None
) -> list[Forecast]:
    if after_turn is None and after_fight is None:
        return []
    return [
        Forecast(seen.act, seen.floor, turn, hp_after_turn=after_turn, hp_after_fight=after_fight)
    ]


@as_tool("action", "Use a potion.", _POTION, _ENEMY)
async def use_potion(run: SpireRun, potion_name: str, enemy_index: int | None = None) -> Result:
    potion, name = _potion(run, potion_name)
    if not potion.usable:
        raise Refusal("{name} cannot be used here.", name=name)
    target = _target(run, name, enemy_index) if potion.targets else None
    await run.send(UsePotion(potion.slot, target))
    return Result()


@as_tool("action", "Throw a potion away to free its slot.", _POTION)
async def discard_potion(run: SpireRun, potion_name: str) -> Result:
    potion, name = _potion(run, potion_name)
    if not potion.discardable:
        raise Refusal("{name} cannot be discarded here.", name=name)
    await run.send(DiscardPotion(potion.slot))
    return Result()


def _fight(run: SpireRun) -> Combat:
    seen = run.now
    if seen.combat is None or seen.screen.kind != "combat":
        raise NotAvailable
    return seen.combat


def _play(run: SpireRun, card_name: str, enemy_index: int | None) -> Play:
    hand = _fight(run).hand
    labels = run.view.card_labels(hand)
    position = find_one(card_name, labels)
    if position is None:
        near = closest(card_name, (label.name for label in labels))
        raise Refusal(
            "{name} is not in your hand, which holds {hand}.{hint}",
            kind="not_in_hand",
            given={"enemy_index": enemy_index},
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
            energy=_fight(run).energy,
        )
    return Play(position, _target(run, name, enemy_index) if card.targets else None)


def _potion(run: SpireRun, potion_name: str) -> tuple[Potion, str]:
    if not potions_in_reach(run.now):
        raise NotAvailable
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


def _target(run: SpireRun, name: str, index: int | None) -> int:
    """The mod's number for the enemy that the model knows as `index`."""
    seen = run.now
    living = [enemy for enemy in _fight(run).enemies if not enemy.down]
    if index is None and len(living) == 1:
        return living[0].slot
    if index is not None and 0 <= index < len(run.numbering.uids(seen)):
        enemy = run.numbering.enemy(index, seen)
        if enemy is None:
            raise Refusal(
                "Enemy {index} is gone, and the remaining enemies have been renumbered.",
                index=index,
                show_screen=True,
            )
        if not enemy.down:
            return enemy.slot
    targets = ", ".join(
        f"[{number}] {run.view.name('monster', enemy.id)}"
        for number, enemy in enumerate(_fight(run).enemies)
        if not enemy.down
    )
    if index is None:
        template = "{name} needs a target. Give enemy_index: {targets}."
    else:
        template = "There is no enemy {index} to target. Give enemy_index: {targets}."
    raise Refusal(template, near=name, name=name, index=index or 0, targets=targets)
