"""The last line of a finished log. It follows from the other lines, so `verify` can check it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import field

from spire_mcp.records import bank
from spire_mcp.records.effects import RunEnded
from spire_mcp.records.entries import Call, Edits, Entry, Header, Line, Mark, Sync, counted
from spire_mcp.records.frame import Frame
from spire_mcp.records.suite import fight_result

Outcome = Literal["won", "died", "failed", "unfinished"]


class Summary(Line, kw_only=True):
    outcome: Outcome  # `failed` is the harness's failure; no log ends in `unfinished`
    gave_up: bool = False  # It counts as a death.
    floor: int
    acts: int  # cleared
    score: float  # the game's own or, in a set fight, its result in HP
    seconds: float
    calls: int
    errors: dict[str, int] = field(default_factory=dict)  # refused calls, by kind
    marks: tuple[Mark, ...] = ()
    bank_before: str
    bank_after: str
    bank_chars: int  # afterwards
    memory: Edits = field(default_factory=dict)  # what the run changed in the bank


def summarize(header: Header, entries: Sequence[Entry], failed: bool = False) -> Summary:
    played = counted(entries)
    frame = played[-1][1] if played else Frame()
    effects = (effect for entry, _ in played for step in entry.steps for effect in step.effects)
    end = next((effect for effect in effects if isinstance(effect, RunEnded)), None)
    outcome: Outcome = "unfinished" if end is None else "won" if end.victory else "died"
    gave_up = end is None and bool(entries) and entries[-1].place.gave_up
    calls = [entry for entry, _ in played if isinstance(entry, Call)]
    after = header.bank if failed else bank_after(header, entries)
    acts = frame.act if outcome == "won" or frame.room == "boss_chest" else max(frame.act - 1, 0)
    score = end.score if end else 0
    if header.origin and header.origin.fight:
        is_over = end is not None or gave_up
        acts, score = 0, fight_result(outcome == "won", played[0][1], frame) if is_over else 0
    return Summary(
        outcome="failed" if failed else "died" if gave_up else outcome,
        gave_up=gave_up,
        floor=frame.floor,
        acts=acts,
        score=score,
        seconds=entries[-1].seconds if entries else 0,
        calls=len(calls),
        errors=dict(Counter(call.error for call in calls if call.error)),
        marks=_marks(header, entries),
        bank_before=bank.digest(header.bank),
        bank_after=bank.digest(after),
        bank_chars=bank.size(after),
        memory=bank.edits_between(header.bank, after),
    )


def bank_after(header: Header, entries: Sequence[Entry]) -> dict[str, str]:
    memory = dict(header.bank)
    notes = dict(header.origin.notes) if header.origin else {}
    for entry in entries:
        if isinstance(entry, Call):
            bank.apply_edits(memory, entry.memory)
            bank.apply_edits(notes, entry.notes)
    if header.settings.get("memory") == "keep-notes" and not header.settings.get("bank"):
        # Keyed by run, since the next run is likely to use the same keys.
        memory |= {f"run {header.key.episode}: {key}": note for key, note in notes.items()}
    return memory


def _marks(header: Header, entries: Sequence[Entry]) -> tuple[Mark, ...]:
    marks = set(header.marks)
    for entry in entries:
        if isinstance(entry, Sync) and entry.reason != "start" and entry.reason != "resumed":
            marks.add(entry.reason)
    return tuple(sorted(marks))
