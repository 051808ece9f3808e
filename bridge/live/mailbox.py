"""The client's end of the mod's two files. It moves text, and draws no conclusions."""

import time
from collections.abc import Generator
from pathlib import Path

import watchfiles

from spire_mcp.bridge import wire
from spire_mcp.bridge.live import disk
from spire_mcp.records.atomic import write_whole

# Network and WSL folders deliver no events, so the files are also looked at this often.
POLL_MS = 8


class Mailbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.input = folder / disk.INPUT_FILE
        self.output = folder / disk.OUTPUT_FILE
        self._changes = _changes(folder)

    def post(self, line: str) -> None:
        write_whole(self.input, line.encode("ascii"))

    def is_unread(self) -> bool:
        try:
            return self.input.stat().st_size > 0
        except FileNotFoundError:
            return False
        except PermissionError:  # Windows, while the mod empties it.
            return True

    def withdraw(self) -> None:
        disk.remove(self.input)

    def collect(self) -> bytes | None:
        """The newest message. Taking it away is what tells the next one from it."""
        data = disk.take(self.output, wire.MAX_BYTES + 1)
        return data if data and not data.isspace() else None

    def pause(self) -> None:
        """Until something in the folder changes, or it is time to look anyway."""
        if next(self._changes, None) is None:
            time.sleep(POLL_MS / 1000)

    def close(self) -> None:
        self._changes.close()


def _changes(folder: Path) -> Generator[object, None, None]:
    try:
        yield from watchfiles.watch(
            folder,
            watch_filter=None,
            debounce=1,
            step=1,
            rust_timeout=POLL_MS,
            yield_on_timeout=True,
            force_polling=False,
            recursive=False,
        )
    except (OSError, RuntimeError):
        return  # The system has no watch to give, so polling is all there is.
