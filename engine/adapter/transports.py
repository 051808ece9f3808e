"""The two ways in which the mods reach a client: a pair of streams, and a pair of files."""

import logging
import time
import uuid
from pathlib import Path
from typing import BinaryIO, NoReturn

from spire_mcp.bridge import wire
from spire_mcp.bridge.live.disk import INPUT_FILE, OUTPUT_FILE
from spire_mcp.engine.adapter.mod import MAX_LINE, Mod

POLL_SECONDS = 0.1

# Enough bytes for `Mod.answer` to see that a line is too long, whatever its characters.
_READ_LIMIT = 4 * MAX_LINE + 4

logger = logging.getLogger(__name__)


def serve_streams(mod: Mod, commands: BinaryIO, messages: BinaryIO) -> None:
    """Answer each line with one line, until the input ends."""
    greeted = False
    while data := commands.readline(_READ_LIMIT):
        rest = data
        while rest and not rest.endswith(b"\n"):
            rest = commands.readline(_READ_LIMIT)
        line = data.decode("utf-8-sig", "replace")
        if mod.dialect == "stock" and not greeted and line.strip().lower() == "ready":
            line = "state"  # The stock mod follows its client's greeting with the main menu.
        greeted = True
        messages.write(wire.encode(mod.answer(line)) + b"\n")
        messages.flush()


class FilePair:
    """The fork's side of the file channel, races included: it takes no lock."""

    def __init__(self, mod: Mod, folder: Path) -> None:
        self.mod = mod
        self.input = folder / INPUT_FILE
        self.output = folder / OUTPUT_FILE

    def serve(self, poll_seconds: float = POLL_SECONDS) -> NoReturn:
        self.publish(b"READY")
        self.run("state")
        while True:
            if line := self.read():
                self.truncate()
                self.run(line)
            time.sleep(poll_seconds)

    def read(self) -> str:
        """The whole input file, as one command."""
        try:
            with self.input.open("rb") as file:
                return file.read(_READ_LIMIT).decode("utf-8", "replace").strip()
        except OSError:
            return ""

    def truncate(self) -> None:
        try:
            self.input.write_bytes(b"")
        except OSError as error:
            logger.warning("The command will run again, as its file cannot be emptied: %s", error)

    def run(self, line: str) -> None:
        self.publish(wire.encode(self.mod.answer(line)))

    def publish(self, data: bytes) -> None:
        temporary = self.output.with_name(f"{self.output.name}.tmp.{uuid.uuid4()}")
        try:
            temporary.write_bytes(data)
            temporary.replace(self.output)
        except OSError as error:
            logger.warning("A message is lost, as it cannot be moved into place: %s", error)
            temporary.unlink(missing_ok=True)
