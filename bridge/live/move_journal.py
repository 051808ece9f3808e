"""Every move of a run that was ours from its start, kept on disk until the run ends.

The stock mod cannot load a save, so this is how a run is brought back under it.
"""

import hashlib
from pathlib import Path
from typing import Literal

import msgspec

from spire_mcp.bridge.commands import Command, Look, Start
from spire_mcp.bridge.live import disk
from spire_mcp.bridge.live.settling import position
from spire_mcp.bridge.wire import State
from spire_mcp.records.io.atomic import write_whole


class JournalEntry(msgspec.Struct, frozen=True):
    command: Command
    floor: int
    outcome: str
    version: Literal[1] = 1

    def led_to(self, state: State) -> bool:
        return self.outcome == _outcome(state)


class MoveJournal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.steps: list[JournalEntry] = []
        try:
            self.steps = msgspec.json.Decoder(JournalEntry).decode_lines(path.read_bytes())
        except (FileNotFoundError, msgspec.DecodeError):
            self.forget()

    def follow(self, command: Command, state: State, floor: int) -> None:
        """Add a move. The journal is dropped if the game shows a move that it does not hold."""
        if isinstance(command, Look):
            if self.steps and not self.steps[-1].led_to(state):
                self.forget()
            return
        if isinstance(command, Start):
            self.forget()
        elif not self.steps:
            return
        self.steps.append(step := JournalEntry(command, floor, _outcome(state)))
        with self._path.open("ab") as file:
            file.write(msgspec.json.encode(step) + b"\n")

    def to_last_floor(self) -> list[JournalEntry]:
        """The moves up to the one that entered the last floor, which is where the game saves."""
        floors = [step.floor for step in self.steps]
        return self.steps[: floors.index(floors[-1]) + 1]

    def back_to(self, count: int) -> None:
        del self.steps[count:]
        write_whole(self._path, msgspec.json.Encoder().encode_lines(self.steps))

    def forget(self) -> None:
        self.steps = []
        disk.remove(self._path)


def _outcome(state: State) -> str:
    return hashlib.sha256(repr(position(state)).encode()).hexdigest()[:16]
