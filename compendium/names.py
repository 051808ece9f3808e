"""The real name of everything that a reskin renames, by kind and id."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal, Protocol, get_args

from spire_mcp.compendium.cards import cards
from spire_mcp.compendium.events import events
from spire_mcp.compendium.keywords import keywords
from spire_mcp.compendium.monsters import encounters, monsters
from spire_mcp.compendium.potions import potions
from spire_mcp.compendium.powers import powers
from spire_mcp.compendium.relics import relics
from spire_mcp.compendium.terms import terms

# When things of two kinds share a name, prose is taken to mean the earlier kind.
Kind = Literal[
    "card", "relic", "potion", "keyword", "monster", "power", "term", "event", "encounter", "move"
]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Named(Protocol):
    @property
    def name(self) -> str: ...


_TABLES: dict[Kind, Callable[[], Mapping[str, Named]]] = {
    "card": cards,
    "relic": relics,
    "potion": potions,
    "monster": lambda: monsters(0),
    "keyword": keywords,
    "power": powers,
    "term": terms,
    "event": events,
    "encounter": encounters,
    "move": lambda: {id: move for row in monsters(0).values() for id, move in row.moves.items()},
}


@cache
def real_names(kind: Kind) -> dict[str, str]:
    """Names by id. Only the table of this kind is read."""
    return {id: row.name for id, row in _TABLES[kind]().items()}


def find_id(kind: Kind, id_or_name: str) -> str | None:
    names = real_names(kind)
    if id_or_name in names:
        return id_or_name
    return next((id for id, name in names.items() if name == id_or_name), None)
