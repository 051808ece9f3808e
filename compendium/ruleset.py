"""A `Ruleset`: every number and text of the game, as one immutable value."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec

from spire_mcp.compendium.facts.basics import Basics
from spire_mcp.compendium.facts.cards import CardFacts, at_upgrade
from spire_mcp.compendium.facts.events import EventFacts
from spire_mcp.compendium.facts.keywords import KeywordFacts
from spire_mcp.compendium.facts.monsters import EncounterFacts, MonsterFacts, monsters_at
from spire_mcp.compendium.facts.pools import (
    POOL_RARITIES,
    ActFacts,
    CharacterFacts,
    Ids,
    SharedPools,
)
from spire_mcp.compendium.facts.potions import PotionFacts
from spire_mcp.compendium.facts.powers import PowerFacts
from spire_mcp.compendium.facts.relics import RelicFacts
from spire_mcp.compendium.facts.terms import TermFacts
from spire_mcp.compendium.tables import TABLES, Table, read_table, resolved, rows, with_own_numbers

MAX_ASCENSION = 20

Path = tuple[str | int, ...]  # A table's name, then the keys that lead to a value in it.
P = ParamSpec("P")
T = TypeVar("T")


def per_ruleset(
    function: "Callable[Concatenate[Ruleset, P], T]",
) -> "Callable[Concatenate[Ruleset, P], T]":
    """Like `functools.cache`, but each ruleset keeps its own results, and they go when it goes."""

    @wraps(function)
    def cached(ruleset: "Ruleset", /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args, *kwargs.items()) if kwargs else (function, args)
        try:
            result: T = ruleset.results[key]
        except KeyError:
            result = ruleset.results[key] = function(ruleset, *args, **kwargs)
        return result

    return cached


class Ruleset:
    """`STANDARD` is the real game's. `changed` and `from_json` give others.

    Every ruleset has the same ids and names, since the engine's behaviour and the reskins are
    keyed by them. A table is read and checked when it is first used.
    """

    results: dict[Hashable, Any]  # Of the functions marked `per_ruleset`.
    _tables: dict[str, Table]

    def __init__(self, tables: Mapping[str, Table]) -> None:
        vars(self).update(results={}, _tables=dict(tables))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Ruleset is immutable; `changed` gives a new one")

    # The data as it is written

    def table(self, name: str) -> Table:
        """A table as plain data, in the form of the files in `data/`. It must not be edited."""
        if name not in self._tables:
            self._tables[name] = read_table(name)
        return self._tables[name]

    def changed(self, changes: Mapping[Path, Any]) -> "Ruleset":
        """A ruleset with the value at each path replaced, as in `{("cards", "Bash", "cost"): 1}`.

        The last key of a path may be new. Raises `ValueError` for a path or value that is wrong.
        """
        tables = {name: self.table(name) for name in TABLES}
        for path, value in changes.items():
            try:
                tables[str(path[0])] = _replaced(tables[str(path[0])], path[1:], value)
            except (LookupError, TypeError):
                raise ValueError(f"the ruleset has nothing at {path}") from None
        return Ruleset(tables)._checked({str(path[0]) for path in changes})

    def to_json(self) -> bytes:
        return msgspec.json.encode({name: self.table(name) for name in TABLES})

    @staticmethod
    def from_json(json: bytes | str) -> "Ruleset":
        """Raises `ValueError` unless `json` is a whole ruleset."""
        try:
            tables = msgspec.json.decode(json, type=dict[str, Table])
        except msgspec.DecodeError as error:
            raise ValueError(f"not a ruleset: {error}") from None
        if odd := tables.keys() ^ set(TABLES):
            raise ValueError(f"not a ruleset: missing or unknown tables {', '.join(sorted(odd))}")
        return Ruleset({name: _with_levels(table) for name, table in tables.items()})._checked(
            set(TABLES)
        )

    def _checked(self, names: set[str]) -> "Ruleset":
        for name in sorted(names):
            try:
                if self.table(name).keys() != STANDARD.table(name).keys():
                    raise ValueError("its ids differ from the standard ones")
                if name == "monsters":
                    self.monsters(0), self.monsters(MAX_ASCENSION)
                elif name == "cards":
                    for id in self.cards:
                        self.card(id, 1)
                else:
                    getattr(self, name)
            except (ValueError, LookupError, TypeError, msgspec.ValidationError) as error:
                raise ValueError(f"the ruleset's table of {name} is wrong: {error}") from None
        return self

    @cached_property
    def _json(self) -> bytes:
        return self.to_json()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Ruleset) and self._json == other._json)

    def __hash__(self) -> int:
        return hash(self._json)

    def __reduce__(self) -> str | tuple[Any, ...]:
        return "STANDARD" if self is STANDARD else (Ruleset, (self._tables,))

    def __repr__(self) -> str:
        return "STANDARD" if self is STANDARD else "<a changed Ruleset>"

    # The tables, by game id

    def _resolved(self, name: str) -> Table:
        table: Table = resolved(self.table(name), self.table)
        return table

    @cached_property
    def basics(self) -> Basics:
        return msgspec.convert(self.table("basics"), Basics)

    @cached_property
    def cards(self) -> Mapping[str, CardFacts]:
        """Every card, not upgraded."""
        return {id: at_upgrade(row, 0) for id, row in self._card_rows.items()}

    @cached_property
    def _card_rows(self) -> Mapping[str, CardFacts]:
        return rows(self._resolved("cards"), CardFacts)

    def card(self, id: str, upgrades: int = 0) -> CardFacts:
        return self._upgraded(id, upgrades) if upgrades else self.cards[id]

    @per_ruleset
    def _upgraded(self, id: str, upgrades: int) -> CardFacts:
        return at_upgrade(self._card_rows[id], upgrades)

    @cached_property
    def relics(self) -> Mapping[str, RelicFacts]:
        return with_own_numbers(rows(self._resolved("relics"), RelicFacts))

    @cached_property
    def potions(self) -> Mapping[str, PotionFacts]:
        return rows(self._resolved("potions"), PotionFacts)

    @cached_property
    def powers(self) -> Mapping[str, PowerFacts]:
        return with_own_numbers(rows(self._resolved("powers"), PowerFacts), but="amount")

    @cached_property
    def keywords(self) -> Mapping[str, KeywordFacts]:
        return with_own_numbers(rows(self._resolved("keywords"), KeywordFacts))

    @cached_property
    def terms(self) -> Mapping[str, TermFacts]:
        return rows(self._resolved("terms"), TermFacts)

    @cached_property
    def events(self) -> Mapping[str, EventFacts]:
        return rows(self._resolved("events"), EventFacts)

    @cached_property
    def encounters(self) -> Mapping[str, EncounterFacts]:
        return rows(self._resolved("encounters"), EncounterFacts)

    @per_ruleset
    def monsters(self, ascension: int = 0) -> Mapping[str, MonsterFacts]:
        """Every monster, with the figures of one ascension."""
        return monsters_at(ascension, self._resolved("monsters"))

    @cached_property
    def characters(self) -> Mapping[str, CharacterFacts]:
        """By `ironclad`, `silent`, `defect` and `watcher`."""
        return msgspec.convert(self._resolved("characters"), dict[str, CharacterFacts])

    @cached_property
    def pools(self) -> SharedPools:
        return msgspec.convert(self._resolved("pools"), SharedPools)

    @cached_property
    def acts(self) -> Mapping[int, ActFacts]:
        return msgspec.convert(self._resolved("acts"), dict[int, ActFacts])

    @cached_property
    def unlocks(self) -> Mapping[str, tuple[Ids, ...]]:
        """What each character's five unlock levels add."""
        return msgspec.convert(self._resolved("unlocks"), dict[str, tuple[Ids, ...]])

    @cached_property
    def rules(self) -> Mapping[str, list[str]]:
        """The rules as a player reads them: points by heading, in the tables' markup."""
        return msgspec.convert(self._resolved("rules"), dict[str, list[str]])

    # What can turn up in a run, in the game's own order

    @per_ruleset
    def card_pool(self, character: str, rarity: str, locked: frozenset[str] = frozenset()) -> Ids:
        return tuple(id for id in self.characters[character].cards[rarity] if id not in locked)

    @per_ruleset
    def class_cards(self, character: str, locked: frozenset[str] = frozenset()) -> Ids:
        """All of a character's cards, in the order of effects that make any random card."""
        pools = [self.card_pool(character, rarity, locked) for rarity in POOL_RARITIES]
        return tuple(id for pool in pools for id in reversed(pool))

    def colorless_cards(self) -> Ids:
        """All colourless cards, in the order of effects that make any random one."""
        return self.pools.colorless[::-1]

    def relic_pool(self, character: str, tier: str) -> Ids:
        """The relics of a tier before they are shuffled."""
        return self.pools.relics[tier] + self.characters[character].relics[tier]

    def potion_pool(self, character: str) -> Ids:
        return self.characters[character].potions + self.pools.potions


STANDARD = Ruleset({})


def _replaced(data: Any, path: Path, value: Any) -> Any:
    """A copy of `data` with `value` at `path`. All that lies off the path is shared."""
    if not path:
        return _with_levels(msgspec.json.decode(msgspec.json.encode(value)))
    if not isinstance(data, dict | list):
        raise TypeError
    key: Any = path[0]
    copy = data.copy()
    copy[key] = _replaced(data[key] if path[1:] else None, path[1:], value)
    return copy


def _with_levels(data: Any) -> Any:
    """JSON writes the numbers of acts and ascensions as strings; this turns them back."""
    if isinstance(data, dict):
        return {int(k) if k.isdecimal() else k: _with_levels(v) for k, v in data.items()}
    return [_with_levels(item) for item in data] if isinstance(data, list) else data
