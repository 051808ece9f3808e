"""The effects of one command: what was done, then what changed."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from spire_mcp.bridge import commands
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.games.spire.view.diff.cards import deck_changes
from spire_mcp.games.spire.view.diff.causes import UNNAMED, Source, with_causes
from spire_mcp.games.spire.view.diff.fight import FightDiff, stat
from spire_mcp.games.spire.view.observe.actions import chosen_by, played_by, potion_used_by
from spire_mcp.games.spire.view.observe.memory_game import MEMORY_GAME
from spire_mcp.records import effects as fx
from spire_mcp.records.observation import Choice, Combat, Observation, Relic, ShownCard


def changes(
    before: Observation | None,
    after: Observation,
    action: commands.Action | None = None,
    ruleset: Ruleset = STANDARD,
) -> list[fx.Effect]:
    """The effects that lead from `before` to `after`. `before` is None at the start of a run."""
    if after.screen.kind == "menu":
        return []
    if not before or before.screen.kind == "menu":
        return [fx.FloorEntered(after.floor, after.act, after.room), *_arrivals(None, after)]
    effects: list[fx.Effect] = list(_deed(before, action))
    same_floor = before.floor == after.floor
    fighting = before.combat if same_floor and not before.over else None
    if fighting:
        effects += FightDiff(ruleset, before, fighting, after, action).effects()
    else:
        if before.combat and not before.over:
            effects.append(fx.FightEnded(before.combat.turn, "won"))
        if not same_floor:
            unknown = after.path != before.path and _stands_on_unknown(after)
            effects.append(fx.FloorEntered(after.floor, after.act, after.room, unknown))
        effects += stat("max_hp", before.max_hp, after.max_hp)
        effects += stat("hp", before.hp, after.hp)
        effects += stat("gold", before.gold, after.gold)
        if action and after.trace:
            unchanged = [fx.Stat("hp", before.hp, before.hp)]
            effects = with_causes(effects, after.trace, _thing_used(effects), unchanged)
    if before.relics is not after.relics:
        effects += _relic_changes(before.relics, after.relics)
    rest = [] if before.deck is after.deck else list(deck_changes(ruleset, before, after))
    rest += _belongings(before, after, action)
    if rest:
        # The snapshots do not say when these happened.
        effects += [fx.Stage("between_turns"), *rest] if after.moments else rest
    if fighting and (after.over or not after.combat):
        effects.append(fx.FightEnded(fighting.turn, _outcome(before, after, action)))
    if after.screen.id == MEMORY_GAME:
        effects += _tiles_shown(before.screen.choices, after, chosen_by(action, before))
    effects += _arrivals(before if same_floor else None, after)
    return effects


def _thing_used(effects: list[fx.Effect]) -> Source:
    match effects[:1]:
        case [fx.PotionUsed(id)]:
            return "potion", id
        case [fx.Chose("relic", id)]:
            return "relic", id
    return UNNAMED


def _stands_on_unknown(seen: Observation) -> bool:
    return any(node.symbol == "?" and ((node.x, node.y),) == seen.path[-1:] for node in seen.map)


def _deed(before: Observation, action: commands.Action | None) -> Iterator[fx.Effect]:
    combat = before.combat
    if combat and (played := played_by(action, combat)):
        could_attack = any(card.playable and card.type == "ATTACK" for card in combat.hand)
        target = _target(combat, action) if played.targets else None
        yield fx.Played(_hand_card(played), target, combat.block, combat.incoming, could_attack)
    elif combat and isinstance(action, commands.End):
        yield fx.TurnEnded(combat.turn, _position(before, combat))
    elif potion := potion_used_by(action, before):
        if isinstance(action, commands.DiscardPotion):
            yield fx.PotionDiscarded(potion)
        else:
            yield fx.PotionUsed(potion, _target(combat, action) if combat else None)
    elif chosen := chosen_by(action, before):
        id = str(chosen.amount) if chosen.kind == "tile" else chosen.id or chosen.label
        upgrades = chosen.card.upgrades if chosen.card else 0
        yield fx.Chose(chosen.kind, id, upgrades, chosen.price, undone=chosen.selected)


def _target(combat: Combat, action: commands.Action | None) -> fx.Foe | None:
    slot = getattr(action, "target", None)
    for index, enemy in enumerate(combat.enemies):
        if enemy.slot == slot:
            return fx.Foe(enemy.id, index, enemy.uid)
    return None


def _hand_card(card: ShownCard) -> fx.HandCard:
    return fx.HandCard(
        card.id,
        card.upgrades,
        card.type,
        card.cost,
        card.playable,
        card.damage,
        card.block,
        card.against,
    )


def _position(seen: Observation, combat: Combat) -> fx.Position:
    hand = tuple(map(_hand_card, combat.hand))
    enemies = [fx.Standing(each.id, each.hp, each.block, each.intent) for each in combat.enemies]
    return fx.Position(seen.hp, combat.block, combat.energy, hand, tuple(enemies))


def _outcome(
    before: Observation, after: Observation, action: commands.Action | None
) -> Literal["won", "lost", "escaped"]:
    if after.over and not after.screen.victory:
        return "lost"
    return "escaped" if potion_used_by(action, before) == "SmokeBomb" else "won"


def _relic_changes(before: tuple[Relic, ...], after: tuple[Relic, ...]) -> Iterator[fx.Effect]:
    old, new = _counters(before), _counters(after)
    for key in old | new:
        if old.get(key) != new.get(key):
            yield fx.RelicChanged(key[0], old.get(key), new.get(key))


def _belongings(
    before: Observation, after: Observation, action: commands.Action | None
) -> Iterator[fx.Effect]:
    spent = potion_used_by(action, before)
    yield from stat("potion_slots", before.potion_slots, after.potion_slots)
    if spent or before.potions is not after.potions:
        gained = Counter(potion.id for potion in after.potions)
        gained.subtract(potion.id for potion in before.potions)
        if spent:  # `PotionUsed` or `PotionDiscarded` has told of it.
            gained[spent] += 1
        for id, count in gained.items():
            yield from [fx.PotionChanged(id, count > 0)] * abs(count)
    if before.keys != after.keys:
        yield from (fx.KeyGained(key) for key in after.keys if key not in before.keys)


def _counters(relics: tuple[Relic, ...]) -> dict[tuple[str, int], int]:
    """By id and copy, since one relic can be held more than once."""
    counters: dict[tuple[str, int], int] = {}
    for relic in relics:
        copy = 0
        while (relic.id, copy) in counters:
            copy += 1
        counters[relic.id, copy] = relic.counter
    return counters


def _arrivals(before: Observation | None, after: Observation) -> Iterator[fx.Effect]:
    """What begins in `after`. `before` is None on a new floor."""
    screen, combat = after.screen, after.combat
    if screen.kind == "event" and not before:
        yield fx.EventMet(screen.id)
    if after.over:
        if not (before and before.over):
            yield fx.RunEnded(screen.victory, screen.score)
    elif combat:
        if not (before and before.combat):
            entrants = [
                fx.Entrant(
                    enemy.max_hp, tuple([(power.id, power.amount) for power in enemy.powers])
                )
                for enemy in combat.enemies
            ]
            yield fx.FightBegan(tuple(enemy.id for enemy in combat.enemies), tuple(entrants))
        if combat.new_turn:
            yield fx.TurnBegan(combat.turn, _position(after, combat))
    elif screen.kind == "card_reward" and not (before and before.screen == screen):
        cards = (choice.card for choice in screen.choices if choice.card)
        yield fx.CardsOffered(tuple(fx.CardRef(card.id, card.upgrades) for card in cards))


def _tiles_shown(
    earlier: tuple[Choice, ...], after: Observation, flipped: Choice | None
) -> Iterator[fx.TileShown]:
    told = {tile.amount for tile in earlier if tile.id and tile is not flipped}
    for position, tile in enumerate(after.screen.choices):
        if tile.kind == "tile" and tile.id and position not in told:
            yield fx.TileShown(position, tile.id)
