"""Finds real names in text that a player is shown under the themed or the random reskin.

This shares no code with the product's scanner, so that a fault there cannot hide a leak.
"""

import re
from functools import cache

from spire_mcp.compendium.names import KINDS, real_names
from spire_mcp.reskins.words import is_plain, word_list

# The paper's own themed names that hold a real name.
PAPER_NAMES = ("Trip Attack", "Slash", "Summon", "Guardian", "Bolt Sprite", "Artifact")
_PAPER_NAME = re.compile("|".join(PAPER_NAMES), re.IGNORECASE)


def _words(text):
    return re.findall(r"[^\W_]+|[^\w\s'’-]", text)


@cache
def _names():
    """Each name as lower-case words, and whether it counts only with a capital."""
    names = {}
    for kind in KINDS:
        for name in real_names(kind).values():
            # The game never shows most moves, and their names are verbs that any text needs.
            if is_plain(name) or (kind == "move" and " " not in name):
                continue
            key = " ".join(_words(name.rstrip("!?"))).lower()
            for ending in ("", "s", "es", "ed", "ing") if kind == "keyword" else ("", "s"):
                names.setdefault(key + ending, kind == "move" or key in word_list("everyday"))
    return names


@cache
def _starts():
    return {name[: gap.start()] for name in _names() for gap in re.finditer(" ", name)}


def leaks(text):
    """The real names in `text`, in any letter case. Use as `assert not leaks(text)`."""
    return sorted({name for line in text.splitlines() for name in _leaks_in_line(line)})


@cache
def _leaks_in_line(line):
    words, found = _words(_PAPER_NAME.sub("#", line)), []
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            written = " ".join(words[start:end])
            needs_capital = _names().get(written.lower())
            lower_case = written[0].islower() or words[end - 1].islower()
            if needs_capital is not None and not (needs_capital and lower_case):
                found.append(written)
            if written.lower() not in _starts():
                break
    return found
