"""Replacing names in prose that has no markup: the game's event text, a mod's, a user's guide."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from spire_mcp.compendium.grammar import gerund, past, plural, with_article
from spire_mcp.compendium.names import Kind
from spire_mcp.reskins.words import WORD, fold, is_plain, word_list

_COLOUR_CODE = re.compile(r"#[rgbyp](?=\S)")  # The game writes a yellow word as "#yWord".
_INSIDE_NAME = re.compile(r"[ \t\xa0]*\r?\n?[ \t\xa0]*|[-_'’.]| & ")
_ARTICLE = re.compile(r"\b(an?) \Z", re.IGNORECASE)


class Entry(NamedTuple):
    kind: Kind
    id: str
    real: str
    shown: str


class Found(NamedTuple):
    start: int
    end: int
    real: str
    shown: str


class Scanner:
    """Reads the text once from left to right, so no replacement can trigger another.

    A guide is about the game, so there "anger" is the card and "Chomp" is the move. In the game's
    own prose both are ordinary words.
    """

    def __init__(self, entries: Iterable[Entry], *, guide: bool) -> None:
        self._forms: dict[str, tuple[str, str]] = {}
        self._need_capital = set() if guide else set(word_list("everyday"))
        renamed = [
            entry
            for entry in entries
            if not is_plain(entry.real) and (guide or entry.kind != "move" or " " in entry.real)
        ]
        for entry in renamed:
            if self._add(entry.real, entry.shown) and entry.kind == "move":
                self._need_capital.add(fold(entry.real))
        # Other forms come second, so that "Claws" the name beats "Claw" in the plural.
        for entry in renamed:
            for real, shown in _other_forms(entry):
                if self._add(real, shown) and fold(entry.real) in self._need_capital:
                    self._need_capital.add(fold(real))
        self._starts = {
            key[: space.start()] for key in self._forms for space in re.finditer(" ", key)
        }

    def _add(self, real: str, shown: str) -> bool:
        key = fold(real)
        if key in self._forms or is_plain(key):
            return False
        self._forms[key] = real, shown
        return True

    def find(self, text: str) -> Iterator[Found]:
        words = list(WORD.finditer(text))
        done = 0
        for index, word in enumerate(words):
            if word.start() >= done and (found := self._longest(text, words, index)):
                done = found.end
                yield found

    def _longest(self, text: str, words: list[re.Match[str]], first: int) -> Found | None:
        start, key, found = words[first].start(), "", None
        for index in range(first, len(words)):
            word = words[index]
            if key and not _INSIDE_NAME.fullmatch(text, words[index - 1].end(), word.start()):
                break
            key = f"{key} {word[0].casefold()}".lstrip()
            lower_case = text[start].islower() or word[0].islower()
            if key in self._forms and not (lower_case and key in self._need_capital):
                real, shown = self._forms[key]
                own_mark = not real[-1].isalnum() and text.startswith(real[-1], word.end())
                found = Found(start, word.end() + own_mark, real, shown)
            if key not in self._starts:
                break
        return found

    def rename(self, text: str) -> str:
        text = _COLOUR_CODE.sub("", text)
        parts: list[str] = []
        done = 0
        for start, end, real, shown in self.find(text):
            name = _in_case_of(text[start:end], real, shown)
            if article := _ARTICLE.search(text, max(done, start - 3), start):
                start, name = article.start(), with_article(article[1], name)
            parts += text[done:start], name
            done = end
        return "".join(parts) + text[done:]


def _other_forms(entry: Entry) -> Iterator[tuple[str, str]]:
    endings: list[Callable[[str], str]] = [plural]
    if entry.kind == "keyword":
        endings += past, gerund
    for ending in endings:
        yield ending(entry.real), ending(entry.shown)
    if entry.real.startswith("The ") and entry.kind == "monster":
        yield entry.real.removeprefix("The "), entry.shown.removeprefix("The ")
    if " " in entry.real:
        yield "".join(WORD.findall(entry.real)), entry.shown  # As in an id: "JawWorm".


def _in_case_of(written: str, real: str, shown: str) -> str:
    if written.islower():
        return shown.lower()
    return shown.upper() if written.isupper() and not real.isupper() else shown
