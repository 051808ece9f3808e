"""The real name of everything that a reskin renames, by kind and id."""

from collections.abc import Callable
from functools import cache
from typing import Literal, get_args

from spire_mcp.compendium.ruleset import STANDARD

# When things of two kinds share a name, prose is taken to mean the earlier kind.
Kind = Literal[
    "card", "relic", "potion", "keyword", "monster", "power", "term", "event", "encounter", "move"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
# Enemies that share a name, but not their looks: the twin, the colour, and a mark for reskins.
_TWINS = {
    "FuzzyLouseNormal": ("FuzzyLouseDefensive", "red", "A"),
    "FuzzyLouseDefensive": ("FuzzyLouseNormal", "green", "B"),
    "SlaverBlue": ("SlaverRed", "blue", "A"),
    "SlaverRed": ("SlaverBlue", "red", "B"),
}


@cache
def real_names(kind: Kind) -> dict[str, str]:
    """Names by id, which are the same in every ruleset."""
    if kind == "move":
        return {name: name for row in STANDARD.table("monsters").values() for name in row["moves"]}
    return {id: row.get("name", id) for id, row in STANDARD.table(f"{kind}s").items()}


def find_id(kind: Kind, id_or_name: str) -> str | None:
    names = real_names(kind)
    if id_or_name in names:
        return id_or_name
    return next((id for id, name in names.items() if name == id_or_name), None)


def twin_mark(monster: str, name_of: Callable[[str], str], real: bool) -> str:
    """What follows an enemy's name where another has the same, as in " (red)"."""
    if monster not in _TWINS:
        return ""
    twin, colour, mark = _TWINS[monster]
    return f" ({colour if real else mark})" if name_of(twin) == name_of(monster) else ""
