"""All that the harness knows of a run besides the game. It follows from the log's entries."""

from dataclasses import dataclass, field

import msgspec

from spire_mcp.records.bank import apply_edits
from spire_mcp.records.entries import Call, Edits, Entry, Forecast, Header, Place
from spire_mcp.records.frame import Frame


@dataclass
class Written:
    """What the call under way has written down."""

    notes: Edits = field(default_factory=dict)
    memory: Edits = field(default_factory=dict)
    forecasts: list[Forecast] = field(default_factory=list)


class Ledger:
    def __init__(self, header: Header) -> None:
        self.entries: list[Entry] = []
        self.frame = Frame()
        self.place = Place()
        self.notes: dict[str, str] = {}
        self.memory = dict(header.bank)
        self.written = Written()
        self.replies: dict[str, tuple[Call, Frame]] = {}  # by the call's id
        self.acts: dict[int, Frame] = {}  # the last frame of each
        self.told: list[str] = []  # what happened since the conversation began, if nobody acted
        self.refusals = 0  # batches in a row that did nothing

    def add(self, entry: Entry, frame: Frame) -> None:
        last = self.entries[-1] if self.entries else None
        began = last is None or last.place.conversation != entry.place.conversation
        if began or (entry.steps and not entry.told):
            self.told = []
        if entry.told:
            self.told.append(entry.told)
        self.entries.append(entry)
        self.frame = self.acts[frame.act] = frame
        self.place = msgspec.structs.replace(entry.place)
        self.written = Written()
        if isinstance(entry, Call):
            apply_edits(self.notes, entry.notes)
            apply_edits(self.memory, entry.memory)
            if entry.id:
                self.replies[entry.id] = (entry, frame)
        if entry.steps or began:
            self.refusals = 0
        elif isinstance(entry, Call) and entry.status == "refused" and not self._batch_acted(entry):
            self.refusals += 1

    def batch_so_far(self, id: str) -> list[Call]:
        """The calls at the end of the log that belong to this batch."""
        calls = []
        for entry in reversed(self.entries):
            if isinstance(entry, Call):
                if not id or entry.batch != id:
                    break
                calls.append(entry)
        return calls[::-1]

    def _batch_acted(self, call: Call) -> bool:
        return any(earlier.steps for earlier in self.batch_so_far(call.batch))
