"""Comparing names as a person would, and suggesting the nearest one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

SIMILARITY = 60  # percent, for "did you mean"

_TOKEN = re.compile(r"[^\W_]+|\+")


@lru_cache(4096)
def plain(name: str) -> str:
    """A name without letter case, brackets, quotes or odd spaces. The + of an upgrade stays."""
    text = unicodedata.normalize("NFKC", name).replace("'", "").replace("’", "")
    return " ".join(_TOKEN.findall(text.casefold()))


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
