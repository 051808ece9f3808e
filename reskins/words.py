"""What counts as the same name, and which names are ordinary words."""

import re
from functools import cache
from pathlib import Path

import yaml

DATA = Path(__file__).parent / "data"
WORD = re.compile(r"[^\W_]+")
_FIGURE = re.compile(r"[0-9]+")


def fold(name: str) -> str:
    """`name` without its letter case and punctuation: the form in which names are compared."""
    return " ".join(WORD.findall(name)).casefold() or name.strip()


def is_plain(name: str) -> bool:
    return fold(name) in word_list("plain")


def plain_label(label: str) -> str:
    """Other words for an event's option, if the game's own would give the event away."""
    return "; ".join(map(_plain_clause, label.split("; ")))


def _plain_clause(clause: str) -> str:
    """In the table, N stands for a figure."""
    plain = _labels().get(fold(_FIGURE.sub("N", clause)))
    if plain is None:
        return clause
    figures = iter(_FIGURE.findall(clause))
    return re.sub(r"\bN\b", lambda _: next(figures, "N"), plain)


@cache
def _labels() -> dict[str, str]:
    labels = yaml.load((DATA / "labels.yaml").read_bytes(), yaml.CBaseLoader)
    return {fold(real): plain for real, plain in labels.items()}


@cache
def word_list(name: str) -> frozenset[str]:
    lists = yaml.load((DATA / "words.yaml").read_bytes(), yaml.CSafeLoader)
    return frozenset(map(fold, lists[name]))
