"""What can be wrong with a mapping. Each finding is one line."""

from collections.abc import Iterator

from spire_mcp.compendium.names import KINDS, real_names
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.scanner import Entry, Scanner
from spire_mcp.reskins.words import fold, is_plain

# A player picks these by name from one list, in a shop for instance.
_PICKED_TOGETHER = ("card", "relic", "potion")


def gaps(reskin: Reskin) -> Iterator[str]:
    """Things that the mapping leaves to a nonsense name."""
    if reskin.mapping.unlisted == "invent":
        for kind, id, real, _ in reskin.entries:
            if id not in reskin.mapping.names.get(kind, {}) and not is_plain(real):
                yield f"{kind} {id!r} has no name"


def collisions(reskin: Reskin) -> Iterator[str]:
    """Things that the game tells apart by name, and the mapping does not."""
    first: dict[tuple[str, str], Entry] = {}
    for entry in reskin.entries:
        scope = "item" if entry.kind in _PICKED_TOGETHER else entry.kind
        other = first.setdefault((scope, fold(entry.shown)), entry)
        if other.real != entry.real:
            both = f"{other.kind} {other.id!r} and {entry.kind} {entry.id!r}"
            yield f"{both} are both shown as {entry.shown!r}"


def strangers(reskin: Reskin) -> Iterator[str]:
    """Entries for things that the compendium lacks: a mod's, or typing mistakes."""
    for kind in KINDS:
        for id in reskin.mapping.names.get(kind, {}):
            if id not in real_names(kind):
                yield f"{kind} {id!r} is not in the unmodded game"


def real_names_shown(reskin: Reskin) -> Iterator[str]:
    """Shown names that hold a real name."""
    scanner = Scanner(reskin.entries, guide=False)
    for kind, id, _, shown in reskin.entries:
        if found := next(scanner.find(shown), None):
            yield f"{kind} {id!r} is shown as {shown!r}, which holds {found.real!r}"
