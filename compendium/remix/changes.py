"""How one ruleset differs from another, as a list."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.compendium.tables import TABLES

_WORDS = {"terms", "rules", "name", "text", "note", "pages"}  # They do not affect play.
_POWER_LISTS = {"powers", "rolled_powers", "gain", "inflict"}  # Each is listed as one value.
_UNSTATED: dict[str, Any] = {"hits": 1} | {name: {} for name in _POWER_LISTS}


class Change(NamedTuple):
    kind: str  # card, relic, potion, power, keyword, event or monster
    id: str
    field: str  # the keys below the row, as in `moves.Chomp.damage`
    standard: Any  # As written in the tables, so `{0: 11, 2: 12}` depends on the ascension.
    remixed: Any


def changes_in(ruleset: Ruleset, base: Ruleset = STANDARD) -> list[Change]:
    return [
        Change(name.removesuffix("s"), str(id), ".".join(keys), old, new)
        for name in TABLES
        if name not in _WORDS
        for id, row in base.table(name).items()
        for keys, old, new in _differences(row, ruleset.table(name)[id], ())
    ]


def _differences(
    old: Any, new: Any, keys: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if old == new:
        return
    if not (_has_fields(old) and _has_fields(new)) or _POWER_LISTS.intersection(keys):
        yield keys, old, new
        return
    for key in (key for key in old | new if key not in _WORDS):
        unstated = _UNSTATED.get(key)
        yield from _differences(old.get(key, unstated), new.get(key, unstated), (*keys, key))


def _has_fields(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(key, str) for key in value)
