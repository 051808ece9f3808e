"""The folder that holds the mod's two files: private to its user, with one server at a time."""

import os
import stat
import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import watchfiles
from filelock import BaseFileLock, FileLock, Timeout

from spire_mcp.bridge import wire
from spire_mcp.bridge.channel import ChannelError
from spire_mcp.bridge.live import disk
from spire_mcp.records.io.atomic import write_whole

JOURNAL_PREFIX = "trail-"
# Network and WSL folders deliver no events, so the files are also looked at this often.
POLL_MS = 8
_LOCK_FILE = "server.lock"
_OUR_FILES = (
    disk.INPUT_FILE,
    disk.OUTPUT_FILE,
    disk.GAME_NOTE,
    JOURNAL_PREFIX,
    _LOCK_FILE,
    "saves",
)
_LOCK_WAIT = 0.5  # A host that restarts its server may start the new one as the old one exits.
_WATCHDOG_WAIT = 30  # Stopping a game takes up to 10 s.


def make_private(folder: Path) -> None:
    """Keep other users out, since they could send the mod's cheats or feed text to the player."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except OSError as error:
        raise ChannelError(f"cannot use the folder {folder}: {error.strerror}") from None
    if os.name == "nt":
        return  # Modes mean nothing there: a folder in the user's profile is private already.
    shared = ChannelError(f"other users can write to {folder}: name a folder of your own")
    if status.st_mode & stat.S_ISVTX or os.getuid() not in (status.st_uid, 0):
        raise shared
    if all(path.name.startswith(_OUR_FILES) for path in folder.iterdir()):
        with suppress(OSError):  # WSL's view of a Windows drive has no modes to change.
            folder.chmod(0o700)
    elif status.st_mode & stat.S_IWOTH:
        raise shared


def server_lock(folder: Path) -> BaseFileLock:
    """Held by the server that plays here. The system releases it when its holder dies."""
    return FileLock(folder / _LOCK_FILE, thread_local=False)


def handover_lock(folder: Path) -> BaseFileLock:
    """Held by a server while it claims the folder, and by the watchdog while it looks or acts.

    So the watchdog is never taken for another server, and never stops a game that was just joined.
    """
    return FileLock(folder / f"{_LOCK_FILE}.handover")


def claim(folder: Path) -> BaseFileLock:
    """Take the folder for this server, and return the lock to release."""
    make_private(folder)
    lock = server_lock(folder)
    try:
        with handover_lock(folder).acquire(timeout=_WATCHDOG_WAIT):
            lock.acquire(timeout=_LOCK_WAIT)
    except Timeout:
        raise ChannelError(
            f"another server is playing the game at {folder}: stop that one first"
        ) from None
    except OSError as error:
        raise ChannelError(f"cannot write to {folder}: {error.strerror}") from None
    return lock


class ChannelFiles:
    """The client's end of the two files. It moves bytes, and `FileChannel` interprets them."""

    def __init__(self, folder: Path) -> None:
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
        """Take the newest message away, so that an identical one is known to be new."""
        data = disk.take(self.output, wire.MAX_BYTES + 1)
        return data if data and not data.isspace() else None

    def pause(self) -> None:
        """Wait until something in the folder changes, or it is time to look anyway."""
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
