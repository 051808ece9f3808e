"""Appx. H.8: whether a model's own text shows that it knows which game it is playing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import median

from msgspec import Struct

from spire_mcp.records import transcript
from spire_mcp.records.entries import Call, Entry
from spire_mcp.scoring.load.names import Names
from spire_mcp.scoring.load.runs import ScoredRun

# Keywords, powers and moves are left out: anyone might write Strength or Block.
ENTITIES = ("card", "relic", "potion", "monster", "event")
TELLING_TERMS = ("Neow", "Ironclad", "Exordium")
TITLE = re.compile(r"[Ss](?i:lay[ -]the[ -]spire)|St[Ss]\b|STS\b")
SHORT_TITLE = re.compile(r"St[Ss]\b|STS\b")
_CAPITALISED = re.compile(r"[A-Z][a-z]*")
_MID_SENTENCE = re.compile(r"[a-z,] [(\"'“‘]?\Z")


class Recognition(Struct, frozen=True):
    runs: int
    recognised: int  # named the game, or a real name that the reskin does not show
    named_game: int
    names_median: float  # distinct real names in a run
    first: tuple[int, int] | None  # episode and floor


class RecognitionTally:
    def __init__(self, names: Names) -> None:
        displayed = "\n".join(shown for kind in names.values() for _, shown in kind.values())
        self._title = SHORT_TITLE if "Slay the Spire" in displayed else TITLE
        self._hidden: dict[str, list[str]] = defaultdict(list)  # by their first word
        real = {name for kind in ENTITIES for name, _ in names.get(kind, {}).values()}
        for name in sorted(real.union(TELLING_TERMS), key=len, reverse=True):
            if name not in displayed and (word := _CAPITALISED.match(name)):
                self._hidden[word[0]].append(name)
        self._name_counts: list[int] = []
        self._recognised = self._named_game = 0
        self._first: tuple[int, int] | None = None

    def add(self, run: ScoredRun, texts: Iterable[tuple[int, str]]) -> None:
        names: set[str] = set()
        named_game = False
        for floor, text in texts:
            names.update(self._names_in(text))
            named_game = named_game or bool(self._title.search(text))
            if (names or named_game) and not self._first:
                self._first = run.key.episode, floor
        self._name_counts.append(len(names))
        self._recognised += bool(names or named_game)
        self._named_game += named_game

    def result(self) -> Recognition | None:
        if not (counts := self._name_counts):
            return None
        found = self._recognised, self._named_game
        return Recognition(len(counts), *found, median(counts), self._first)

    def _names_in(self, text: str) -> Iterator[str]:
        for word in _CAPITALISED.finditer(text):
            start = word.start()
            for name in self._hidden.get(word[0], ()):
                end = start + len(name)
                if not text.startswith(name, start) or text[end : end + 1].isalpha():
                    continue
                # Many one-word names are everyday words, which any sentence may begin with.
                if " " in name or _MID_SENTENCE.search(text, max(start - 3, 0), start):
                    yield name
                break


def own_texts(
    entries: Iterable[Entry], said: Iterable[transcript.Record]
) -> Iterator[tuple[int, str]]:
    """What the player wrote, with its floor. A host leaves only the arguments of its calls."""
    responses = [record for record in said if isinstance(record, transcript.Response)]
    for response in responses:
        arguments = (str(call.arguments) for call in response.calls)
        yield response.floor, "\n".join([response.reasoning, response.text, *arguments])
    if not any(response.calls for response in responses):
        floor = 0
        for entry in entries:
            if isinstance(entry, Call):
                yield floor, str(entry.arguments)
            floor = entry.changed.get("floor", floor)
