"""A channel's folder: private to its user, and used by one server at a time."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.bridge.live.disk import GAME_NOTE, INPUT_FILE, OUTPUT_FILE

TRAIL_PREFIX = "trail-"
_LOCK_FILE = "server.lock"
_OUR_FILES = (INPUT_FILE, OUTPUT_FILE, GAME_NOTE, TRAIL_PREFIX, _LOCK_FILE, "saves")
_LOCK_WAIT = 0.5  # The keeper of a launched game takes the lock for an instant, to test it.


def make_private(folder: Path) -> None:
    """Whoever can write there can send the mod's cheats, or feed text to the player."""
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


def lock_of(folder: Path) -> BaseFileLock:
    return FileLock(folder / _LOCK_FILE, thread_local=False)


def claim(folder: Path) -> BaseFileLock:
    """The folder's lock, held. The system lets go of it when its holder dies."""
    make_private(folder)
    lock = lock_of(folder)
    try:
        lock.acquire(timeout=_LOCK_WAIT)
    except Timeout:
        raise ChannelError(
            f"another server is playing the game at {folder}: stop that one first"
        ) from None
    except OSError as error:
        raise ChannelError(f"cannot write to {folder}: {error.strerror}") from None
    return lock
