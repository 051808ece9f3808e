"""Finding what a name means among the things on screen. Only shown names take part."""

import re
from collections.abc import Sequence

from spire_mcp.games.spire.view import Label
from spire_mcp.server.tools.matching import distinct, listed, plain
from spire_mcp.server.tools.refusal import Refusal, quoted

_UPGRADES = re.compile(r" \+( \d+)?$")


def find(name: str, labels: Sequence[Label]) -> list[int]:
    """The positions of the labels that `name` fits best. They may differ from one another."""
    wanted = plain(name)
    if not wanted:
        return []
    return (
        [i for i, label in enumerate(labels) if plain(label.name) == wanted]
        or [i for i, label in enumerate(labels) if _fits(wanted, plain(label.base), label)]
        # A bare name may mean the upgraded copy, but never the reverse.
        or [i for i, label in enumerate(labels) if _fits(wanted, _bare(label), label)]
    )


def find_one(name: str, labels: Sequence[Label]) -> int | None:
    """The first of the interchangeable copies that `name` means."""
    found = find(name, labels)
    names = distinct(labels[i].name for i in found)
    if len(names) > 1:
        raise Refusal(
            "{name} fits more than one: {names}. Give the full name.",
            name=quoted(name),
            names=listed(names),
        )
    return found[0] if found else None


def _bare(label: Label) -> str:
    return _UPGRADES.sub("", plain(label.base))


def _fits(wanted: str, base: str, label: Label) -> bool:
    """Whether `wanted` is `base`, followed only by qualifiers that are true of this copy."""
    if not (wanted + " ").startswith(base + " "):
        return False
    rest = wanted[len(base) :] + " "
    for qualifier in label.qualifiers:
        rest = rest.replace(f" {plain(qualifier)} ", " ", 1)
    return rest == " "
