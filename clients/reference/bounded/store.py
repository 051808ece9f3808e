"""What the bounded context keeps from run to run, and its form as entries of the bank."""

from dataclasses import dataclass, field
from typing import Any, Self

import msgspec
from msgspec import Struct

from spire_mcp.clients.reference.bounded.situation import Kind
from spire_mcp.clients.reference.bounded.skills import Share, Skill
from spire_mcp.records import bank
from spire_mcp.records.errors import BadInput

PREFIX = "bounded-1"  # with the version of this form


class Fight(Struct):
    floor: int
    act: int
    kind: Kind
    enemies: list[str]
    won: bool
    turns: int
    hp: int  # at its start
    lost: int
    cards: list[str]  # the most played

    @property
    def loss(self) -> float:
        return self.lost / max(self.hp, 1)


class Route(Struct):
    act: int
    rooms: list[str]
    hp: tuple[int, int]  # at its start and end


class Event(Struct):
    options: list[str]
    chosen: list[str]
    hp: int  # gained
    gold: int


class Episode(Struct):
    """One run."""

    character: str
    floor: int
    won: bool
    deck: list[str]
    fights: list[Fight]
    routes: list[Route]
    events: list[Event]
    archetype: str = ""


class Guide(Struct):
    text: str
    confidence: Share = 0.5


@dataclass
class Store:
    episodes: dict[str, Episode] = field(default_factory=dict)  # by number, the oldest first
    guides: dict[str, Guide] = field(default_factory=dict)  # by topic
    card_notes: dict[str, str] = field(default_factory=dict)
    learned: dict[str, Skill] = field(default_factory=dict)
    filled: dict[str, str] = field(default_factory=dict)  # by the template's name
    uses: dict[str, int] = field(default_factory=dict)  # floors on which each skill was shown

    @classmethod
    def of(cls, entries: dict[str, str]) -> Self:
        store = cls()
        for key, text in sorted(entries.items()):
            prefix, part, name = [*key.split("/", 2), "", ""][:3]
            if prefix != PREFIX or part not in _TYPES:
                raise BadInput(f"the bank was not written by --context bounded: it has {key!r:.60}")
            getattr(store, part)[name] = msgspec.json.decode(text, type=_TYPES[part])
        return store

    def entries(self) -> dict[str, str]:
        """The oldest episodes are left out of a bank that would be too large."""
        entries = {
            f"{PREFIX}/{part}/{name}": msgspec.json.encode(value).decode()
            for part in _TYPES
            for name, value in getattr(self, part).items()
        }
        for number in self.episodes:
            if bank.size(entries) <= bank.MAX_CHARS // 2:
                break
            del entries[f"{PREFIX}/episodes/{number}"]
        return entries

    def add(self, episode: Episode) -> None:
        self.episodes[f"{int(max(self.episodes, default=0)) + 1:06}"] = episode


_TYPES: dict[str, Any] = {
    "episodes": Episode,
    "guides": Guide,
    "card_notes": str,
    "learned": Skill,
    "filled": str,
    "uses": int,
}
