"""Joining a run's game log and its transcript into steps."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from spire_mcp.records import transcript
from spire_mcp.records.entries import Call, Entry, Sync
from spire_mcp.records.frame import Frame
from spire_mcp.records.log import Log
from spire_mcp.records.review import Mistake
from spire_mcp.scoring.analysis.floors import effects_of
from spire_mcp.scoring.load.logs import GrowingLog, GrowingTranscript, naming, transcript_of
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun
from spire_mcp.scoring.metrics.regret import mistakes_in, stored_review
from spire_mcp.scoring.present.pages.replay import narration
from spire_mcp.scoring.present.pages.replay.human import human_steps
from spire_mcp.scoring.present.pages.replay.steps import Flag, Replay, Step, Words
from spire_mcp.scoring.present.reviews import cost_of, line_of
from spire_mcp.scoring.present.wording import outcome_of

_UNTOLD = "Done."  # the whole reply to a player that reads no text
_SYNCS = {
    "start": "The run began.",
    "resumed": "The run was taken up again.",
    "attached": "The server found this run under way.",
    "touched": "A person made a move.",
    "replayed": "The game crashed, and the floor began again.",
    "raw": "A bot sent a command.",
}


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
            return Replay(cohort, run.seed, outcome, run.floor, human_steps(run.path)[known_steps:])
        log = self._log.read()  # First, since a response is on disk before its calls are.
        if transcript_of(Path(run.path)).exists():  # It may be newer than `run`.
            self._said.read()
        words, last_words = _words_by_batch(self._said.records, log)
        with naming(run.path):
            steps = list(_steps(log.entries, words, known_steps))
        for mistake, in_fight in mistakes_in(stored_review(Path(run.path))):
            if 0 <= (place := mistake.entry - known_steps) < len(steps):
                steps[place].flags.append(_flag_of(mistake, in_fight))
        bank = {} if known_steps else log.header.bank
        return Replay(cohort, run.seed, outcome, run.floor, steps, last_words, bank)


def _flag_of(mistake: Mistake, in_fight: bool) -> Flag:
    title = f"Mistake: {mistake.kind}, {cost_of(mistake.regret, mistake.error, in_fight)}"
    return Flag(title, [f"Played: {line_of(mistake.played)}", f"Better: {line_of(mistake.better)}"])


def _steps(entries: Sequence[Entry], words: dict[str, list[Words]], known: int) -> Iterator[Step]:
    before: dict[str, Any] = {}
    for entry in entries[:known]:
        before |= entry.changed
        if isinstance(entry, Call):
            words.pop(entry.batch, None)
    frame = Frame().updated(before)
    for entry in entries[known:]:
        yield _step(entry, frame, words)
        frame = frame.updated(entry.changed)  # This checks the types, which the page trusts.


def _step(entry: Entry, before: Frame, words: dict[str, list[Words]]) -> Step:
    effects = list(effects_of(entry))
    if isinstance(entry, Call):
        is_untold = entry.text == _UNTOLD and effects
        lines = narration.lines_of(effects) if is_untold else []
        step = Step(
            changed=entry.changed,
            text="" if lines else entry.text,
            lines=lines,
            words=words.pop(entry.batch, []),
            tool=entry.tool,
            arguments=entry.arguments,
            status=entry.status,
            batch=entry.batch,
            notes=entry.notes,
            memory=entry.memory,
            forecasts=entry.forecasts,
        )
        if entry.status in ("refused", "failed"):
            step.flags.append(Flag(f"{entry.status.capitalize()} call"))
    else:
        assert isinstance(entry, Sync)
        step = Step(entry.changed, lines=[_SYNCS[entry.reason], *narration.lines_of(effects)])
    step.things = entry.things
    if entry.steps:
        step.action = narration.action_of(entry, before.hand)
        if blow := narration.killing_blow(effects):
            flag, enemy = blow
            step.flags.append(flag)
            step.action.killer = enemy.uid if enemy else None
    return step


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
        case transcript.Message(text=text, reminder=True):
            return [("recalled", text)]
        case transcript.Message(text=text) | transcript.Outcome(follow_up=text):
            return [("saw", text)]
        case transcript.Response():
            return [("thought", record.reasoning), ("said", record.text)]
        case transcript.Failure() | transcript.Guard():
            return [("trouble", record.reason)]
    return []
