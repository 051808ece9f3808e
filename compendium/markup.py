"""The square brackets that mark a name in the compendium's texts.

`[Block]` is a keyword or else a power; `[card:Shiv]` spells out the kind. The bracket holds an id
or a real name. An ending (`[Attack]s`, `[Exhaust]ed`) and an "a" or "an" before it are made to fit
the name that is put in. Brackets that do not start with a letter, as in `[0]`, are left alone.
"""

import re
from collections.abc import Callable
from functools import cache

from spire_mcp.compendium.grammar import gerund, past, plural, with_article
from spire_mcp.compendium.names import KINDS, Kind, find_id, real_names

MARK = re.compile(
    r"(?:\b(?P<article>[Aa]n?) )?"
    rf"\[(?:(?P<kind>{'|'.join(KINDS)}):|(?=[A-Za-z]))(?P<name>[^\[\]{{}}]+)\]"
    r"(?:(?P<ending>e?s|e?d|ing)\b)?"
)
_ENDINGS = {"s": plural, "es": plural, "d": past, "ed": past, "ing": gerund}


def referent(mark: re.Match[str]) -> tuple[Kind, str]:
    """The kind and id that a mark stands for."""
    kinds: list[Kind] = [kind for kind in KINDS if kind == mark["kind"]] or ["keyword", "power"]
    for kind in kinds:
        if id := find_id(kind, mark["name"]):
            return kind, id
    return kinds[-1], mark["name"]


def expand(template: str, name_of: Callable[[Kind, str], str]) -> str:
    """`template` with each mark replaced by the name that `name_of` gives for its kind and id."""

    def replace(mark: re.Match[str]) -> str:
        name = name_of(*referent(mark))
        if mark["ending"]:
            name = _ENDINGS[mark["ending"]](name)
        return with_article(mark["article"], name) if mark["article"] else name

    return MARK.sub(replace, template)


@cache
def with_real_names(template: str) -> str:
    return expand(template, lambda kind, id: real_names(kind).get(id, id))
