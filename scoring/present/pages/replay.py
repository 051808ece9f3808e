"""A run as the steps that the replay page shows."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from spire_mcp.records import transcript
from spire_mcp.records.effects import Played
from spire_mcp.records.entries import Call, Edits, Entry, Failure, Forecast, Sync
from spire_mcp.records.frame import Frame
from spire_mcp.records.log import Log
from spire_mcp.scoring.analysis.floors import effects_of, human_floors
from spire_mcp.scoring.load.logs import GrowingLog, GrowingTranscript, naming, transcript_of
from spire_mcp.scoring.load.run_files import read_run_file
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun
from spire_mcp.scoring.present.wording import outcome_of

Words = tuple[Literal["saw", "thought", "said", "trouble"], str]

_SYNCS = {
    "start": "The run began.",
    "resumed": "The run was taken up again.",
    "attached": "The server found this run under way.",
    "touched": "A person made a move.",
    "replayed": "The game crashed, and the floor began again.",
    "raw": "A bot sent a command.",
}


class Step(Struct, omit_defaults=True):
    changed: dict[str, Any]  # the fields of `Frame` that are different afterwards
    text: str
    words: list[Words] = []  # between model and client, since the batch before
    played: tuple[str, int] | None = None  # a card's id and upgrades
    tool: str = ""
    arguments: dict[str, Any] = {}
    status: str = "ok"
    batch: str = ""
    notes: Edits = {}
    memory: Edits = {}
    forecasts: list[Forecast] = []


class Replay(Struct):
    cohort: str
    seed: str
    outcome: str
    steps: list[Step]
    last_words: list[Words]  # after the last call
    bank: dict[str, str]


def replay_id(run: ScoredRun) -> str:
    return hashlib.sha256(f"{run.started} {run.path}".encode(errors="replace")).hexdigest()[:12]


class Replayer:
    """Asked again for the same run, it reads only what was appended."""

    def __init__(self, run: ScoredRun) -> None:
        self._log = GrowingLog(Path(run.path))
        self._said = GrowingTranscript(transcript_of(Path(run.path)), keep_records=True)

    def replay(self, run: ScoredRun, cohort: str, known_steps: int = 0) -> Replay:
        outcome = outcome_of(run.outcome, run.setup.has_floors)
        if run.setup.game == HUMAN:
            return Replay(cohort, run.seed, outcome, list(_human_steps(run))[known_steps:], [], {})
        log = self._log.read()  # First, since a response is on disk before its calls are.
        if transcript_of(Path(run.path)).exists():  # It may be newer than `run`.
            self._said.read()
        words, last_words = _words_by_batch(self._said.records, log)
        steps = [_step(entry, words) for entry in log.entries][known_steps:]
        with naming(run.path):
            for step in steps:
                Frame().updated(step.changed)  # The page takes their types on trust.
        failures = [record for record in log.records if isinstance(record, Failure)]
        if run.outcome == "failed" and failures:
            last_words.append(("trouble", failures[-1].reason))
        bank = {} if known_steps else log.header.bank
        return Replay(cohort, run.seed, outcome, steps, last_words, bank)


def _step(entry: Entry, words: dict[str, list[Words]]) -> Step:
    if isinstance(entry, Sync):
        return Step(entry.changed, f"{_SYNCS[entry.reason]}\n{entry.told}".strip())
    assert isinstance(entry, Call)
    cards = (effect.card for effect in effects_of(entry) if isinstance(effect, Played))
    return Step(
        played=next(((card.id, card.upgrades) for card in cards), None),
        changed=entry.changed,
        text=entry.text,
        words=words.pop(entry.batch, []),
        tool=entry.tool,
        arguments=entry.arguments,
        status=entry.status,
        batch=entry.batch,
        notes=entry.notes,
        memory=entry.memory,
        forecasts=entry.forecasts,
    )


def _words_by_batch(
    records: Sequence[transcript.Record], log: Log
) -> tuple[dict[str, list[Words]], list[Words]]:
    """A response that led to no call goes with the next one that did."""
    batches = {entry.batch for entry in log.entries if isinstance(entry, Call) and entry.batch}
    by_batch: dict[str, list[Words]] = defaultdict(list)
    waiting: list[Words] = []
    for record in records:
        waiting += (words for words in _words_of(record) if words[1])
        if isinstance(record, transcript.Response) and record.batch in batches:
            by_batch[record.batch] += waiting
            waiting = []
    return by_batch, waiting


def _words_of(record: transcript.Record) -> list[Words]:
    match record:
        case transcript.Message(text=text) | transcript.Outcome(follow_up=text):
            return [("saw", text)]
        case transcript.Response():
            return [("thought", record.reasoning), ("said", record.text)]
        case transcript.Failure() | transcript.Guard():
            return [("trouble", record.reason)]
    return []


def _human_steps(run: ScoredRun) -> Iterator[Step]:
    """A `.run` file knows each floor's room, fight and choices, but no turns."""
    file = read_run_file(Path(run.path))
    news: dict[float, list[str]] = defaultdict(list)
    for fight in file.damage_taken:
        took = f"{fight.damage:g} damage in {fight.turns:g} turns"
        news[fight.floor].append(f"Fought {fight.enemies}: {took}.")
    for campfire in file.campfire_choices:
        news[campfire.floor].append(f"At the rest site: {campfire.key.lower()}.")
    for choice in file.card_choices:
        news[choice.floor].append(f"Card reward: {choice.picked}.")
    for floor in human_floors(file):
        place = {"floor": floor.number, "act": floor.act, "room": floor.room}
        text = "\n".join(news[floor.number]) or "Nothing is recorded."
        yield Step(place | {"hp": floor.hp, "max_hp": floor.max_hp}, text)
