"""How much of a log has to agree with its replay.

A log of this harness version must agree in every detail. Another version may word, order and split
the same events differently, so there only what the game decided is compared. The real game also
answers before a move has played out, so there only the run's progress is.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import msgspec

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Header
from spire_mcp.records.frame import Frame
from spire_mcp.records.settings import HARNESS_VERSION

Effects = Sequence[fx.Effect]

_PROGRESS = ("act", "floor", "room")
_FIGURES = (*_PROGRESS, "hp", "max_hp", "gold", "boss", "turn", "energy", "block", "piles")
_LISTS = ("keys", "deck", "relics", "potions", "hand", "map")


class Comparison(NamedTuple):
    """Each takes the logged value and the replayed one, and describes their first difference."""

    effects: Callable[[Effects, Effects], str | None]
    frames: Callable[[Frame, Frame], str | None]


def comparison_for(header: Header) -> Comparison:
    if header.settings.get("game") != "embedded":
        return Comparison(_endings_differ, lambda a, b: fields_differ(a, b, _PROGRESS))
    if header.harness != HARNESS_VERSION:
        return Comparison(_events_differ, _states_differ)
    return Comparison(_lists_differ, fields_differ)


def differs(what: str, logged: object, replayed: object) -> str:
    return f"{what} is {logged!r:.200} in the log, but {replayed!r:.200} on replay"


def fields_differ(
    logged: msgspec.Struct, replayed: msgspec.Struct, fields: Sequence[str] = ()
) -> str | None:
    for field in fields or logged.__struct_fields__:
        if getattr(logged, field) != getattr(replayed, field):
            return differs(field, getattr(logged, field), getattr(replayed, field))
    return None


def _lists_differ(logged: Sequence[object], replayed: Sequence[object]) -> str | None:
    unlike = (pair for pair in zip_longest(logged, replayed) if pair[0] != pair[1])
    return next((differs("an effect", *pair) for pair in unlike), None)


def _endings_differ(logged: Effects, replayed: Effects) -> str | None:
    def endings(effects: Effects) -> list[str]:
        ends = (effect for effect in effects if isinstance(effect, fx.RunEnded))
        return ["a win" if end.victory else "a defeat" for end in ends]

    return _lists_differ(endings(logged), endings(replayed))


def _states_differ(logged: Frame, replayed: Frame) -> str | None:
    def unordered(frame: Frame, field: str) -> list[str]:
        if field == "enemies":
            return sorted(f"{e.id}, HP {e.hp}/{e.max_hp}, block {e.block}" for e in frame.enemies)
        return sorted(map(repr, getattr(frame, field)))

    for field in (*_LISTS, "enemies"):
        if getattr(logged, field) != getattr(replayed, field):
            ours, theirs = unordered(logged, field), unordered(replayed, field)
            if ours != theirs:
                return differs(field, ours, theirs)
    return fields_differ(logged, replayed, _FIGURES)


def _events_differ(logged: Effects, replayed: Effects) -> str | None:
    if logged == replayed:
        return None
    if difference := _lists_differ(list(_events(logged)), list(_events(replayed))):
        return difference
    ours, theirs = _courses(logged), _courses(replayed)
    for stat in ours | theirs:
        if not _is_outline(ours[stat], theirs[stat]):
            return differs(f"the course of {stat}", ours[stat], theirs[stat])
    return None


def _events(effects: Effects) -> Iterator[tuple[object, ...]]:
    """The events that scores read, without the damage and block that the harness put on cards."""
    gained: list[str] = []
    for effect in effects:
        match effect:
            case fx.Played(card, target, block, incoming, could_attack):
                yield "played", _card(card), target and target.uid, block, incoming, could_attack
            case fx.TurnBegan(turn, at) | fx.TurnEnded(turn, at):
                enemies = sorted(
                    (e.id, e.hp, e.block, e.intent.kind, e.intent.total) for e in at.enemies
                )
                hand = sorted(map(_card, at.hand))
                yield type(effect).__name__, turn, at.hp, at.block, at.energy, enemies, hand
            case fx.PotionUsed(id):
                yield "potion", id
            case fx.Chose("rest", id):
                yield "rest site", id
            case fx.FloorEntered(floor, act, room):
                yield "floor", floor, act, room
            case fx.FightBegan(ids):
                yield "fight", sorted(ids)
            case fx.FightEnded(turns, outcome):
                yield "fight's end", turns, outcome
            case fx.RunEnded(victory, score):
                yield "run's end", victory, score
            case fx.CardsMoved(_, "deck", cards):
                gained += (card.id for card in cards)
    yield from (("new card", id) for id in sorted(gained))


def _card(card: fx.HandCard) -> tuple[str, int, str, int, bool]:
    return card.id, card.upgrades, card.type, card.cost, card.playable


def _courses(effects: Effects) -> dict[str, list[int]]:
    """The values that each figure of the player or of an enemy went through, in order."""
    courses: dict[str, list[int]] = defaultdict(list)
    for effect in effects:
        # Release 0.1.0 left out an enemy that came and went within one command.
        if isinstance(effect, fx.Stat) and not (
            effect.enemy and effect.enemy.index == fx.NEVER_SHOWN
        ):
            whose = f"enemy {effect.enemy.uid}'s" if effect.enemy else "the player's"
            course = courses[f"{whose} {effect.name}"]
            course += (
                [effect.after] if course[-1:] == [effect.before] else [effect.before, effect.after]
            )
    return courses


def _is_outline(logged: list[int], replayed: list[int]) -> bool:
    """Whether the replay tells the same change, perhaps in more steps."""
    if not logged:
        return replayed[0] == replayed[-1]
    steps = iter(replayed)
    same_ends = replayed[:1] == logged[:1] and replayed[-1:] == logged[-1:]
    return same_ends and all(value in steps for value in logged)
