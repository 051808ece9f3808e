"""Finding what a name means among the things on screen. Only shown names take part."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from spire_mcp.games.spire.view import Label
from spire_mcp.server.tools.refusal import Refusal, quoted

SIMILARITY = 60  # percent, for "did you mean"

_TOKEN = re.compile(r"[^\W_]+|\+")
_UPGRADES = re.compile(r" \+( \d+)?$")


@lru_cache(4096)
def plain(name: str) -> str:
    """A name without letter case, brackets, quotes or odd spaces. The + of an upgrade stays."""
    text = unicodedata.normalize("NFKC", name).replace("'", "").replace("’", "")
    return " ".join(_TOKEN.findall(text.casefold()))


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
            near=names[0],
        )
    return found[0] if found else None


def closest(name: str, names: Iterable[str]) -> str | None:
    from rapidfuzz import fuzz, process  # Only a refusal pays for this import.

    def score(wanted: str, shown: str, **_: object) -> float:
        bare = [plain(each.partition(" (")[0]) for each in (name, shown)]
        return max(fuzz.ratio(wanted, plain(shown)), fuzz.ratio(*bare))

    best = process.extractOne(plain(name), list(names), scorer=score, score_cutoff=SIMILARITY)
    return best[0] if best else None


def did_you_mean(near: str | None) -> str:
    return f' Did you mean "{near}"?' if near else ""


def distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def listed(names: Iterable[str]) -> str:
    return ", ".join(distinct(names)) or "nothing"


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
