"""Edits to JSON with comments that leave every other character where it was."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

Keys = Sequence[str | int]

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENTS = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMAS = re.compile(rf"({_STRING})|,(?=\s*[\]}}])")
_GAP = re.compile(r"[\s,:]*")
_COMMA = re.compile(r"\s*,")
_decoder = json.JSONDecoder()


class _Member(NamedTuple):
    key: str | int
    start: int
    value: int
    end: int


def parse(text: str) -> Any:
    """Raises `ValueError`. A text of nothing but comments is an empty object."""
    plain = _plain(text)
    return json.loads(plain) if plain.strip() else {}


def put(text: str, keys: Keys, value: Any) -> str:
    """Set a value, making what leads to it. A number past a list's end appends to that list."""
    if not _plain(text).strip():
        text = f"{text.rstrip()}\n{{}}\n".lstrip()
    plain = _plain(text)
    start = end = len(plain) - len(plain.lstrip())
    for depth, key in enumerate(keys):
        members = list(_members(plain, start))
        if not (found := [member for member in members if member.key == key]):
            for inner in reversed(keys[depth + 1 :]):
                value = [value] if isinstance(inner, int) else {inner: value}
            return _append(text, start, members, key, value)
        _, _, start, end = found[-1]
    return text[:start] + _written(value, text, _indent(text, start)) + text[end:]


def delete(text: str, keys: Keys) -> str:
    """Remove a value that is there, and any container that this leaves with nothing in it."""
    plain = _plain(text)
    start = len(plain) - len(plain.lstrip())
    for key in keys:
        opening, members = start, list(_members(plain, start))
        gone = next(member for member in reversed(members) if member.key == key)
        start = gone.value
    uncommented = _blank(_COMMENTS, text)
    before, after = text[: gone.start], text[gone.end :]
    if comma := _COMMA.match(uncommented, gone.end):
        after = text[gone.end : comma.end() - 1] + text[comma.end() :]
    elif len(members) > 1:
        at = uncommented.index(",", members[-2].end)
        before = before[:at] + before[at + 1 :]
    if after.lstrip(" \t").startswith("\n"):
        before = before.rstrip()
    text = before + after
    inside = text[opening + 1 :].lstrip()
    if inside[0] not in "]}":
        return text
    return delete(text, keys[:-1]) if len(keys) > 1 else text[: opening + 1] + inside


def _append(text: str, opening: int, members: list[_Member], key: str | int, value: Any) -> str:
    outer = _indent(text, opening)
    on_its_own_line = members and "\n" in text[opening : members[-1].start]
    indent = _indent(text, members[-1].start) if on_its_own_line else outer + _step(text)
    label = "" if isinstance(key, int) else f"{json.dumps(key)}: "
    member = f"\n{indent}{label}{_written(value, text, indent)}"
    last = members[-1].end if members else opening + 1
    uncommented = _blank(_COMMENTS, text)
    closing = _skip(uncommented, last)
    comments = text[last:closing].rstrip()
    space = text[last + len(comments) : closing]
    if _COMMA.match(uncommented, last):  # The file's own style is a comma after the last one.
        member += ","
    elif members:
        comments = "," + comments
    closer = space if "\n" in space else f"\n{outer}"
    return text[:last] + comments + member + closer + text[closing:]


def _members(plain: str, opening: int) -> Iterator[_Member]:
    at, number = _skip(plain, opening + 1), 0
    while plain[at] not in "]}":
        key, value = number, at
        if plain[opening] == "{":
            key, end = _decoder.raw_decode(plain, at)
            value = _skip(plain, end)
        end = _decoder.raw_decode(plain, value)[1]
        yield _Member(key, at, value, end)
        at, number = _skip(plain, end), number + 1


def _skip(plain: str, at: int) -> int:
    gap = _GAP.match(plain, at)
    assert gap
    return gap.end()


def _plain(text: str) -> str:
    """Strict JSON of the same length, so that a position in one is a position in the other."""
    return _blank(_LAST_COMMAS, _blank(_COMMENTS, text))


def _blank(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)


def _indent(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _step(text: str) -> str:
    first = re.search(r'^[ \t]+(?=")', text, re.MULTILINE)
    return first[0] if first else "  "


def _written(value: Any, text: str, indent: str) -> str:
    return json.dumps(value, indent=_step(text), ensure_ascii=False).replace("\n", f"\n{indent}")
