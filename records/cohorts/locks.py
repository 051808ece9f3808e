"""A cohort's `locks` folder: who is playing now, and why the last command stopped early."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

FOLDER = "locks"
_STOPPED = "stopped.txt"
_PATIENCE = 0.01  # seconds; `is_held` takes a free lock for an instant


def take(cohort_folder: Path, name: str) -> BaseFileLock | None:
    """None if another process holds it."""
    lock = FileLock(cohort_folder / FOLDER / name, thread_local=False)
    try:
        lock.acquire(timeout=_PATIENCE, poll_interval=_PATIENCE)
    except Timeout:
        return None
    return lock


def are_kept(cohort_folder: Path) -> bool:
    return (cohort_folder / FOLDER).is_dir()


def is_held(cohort_folder: Path, name: str) -> bool:
    path = cohort_folder / FOLDER / name
    try:
        if path.exists():
            with FileLock(path, blocking=False):
                pass
    except OSError as error:  # Nobody plays in a folder that cannot be written in.
        return isinstance(error, Timeout)
    return False


def note_stop(cohort_folder: Path, reason: str) -> None:
    with suppress(OSError):  # A full disk may be the reason.
        (cohort_folder / FOLDER / _STOPPED).write_bytes(reason.encode(errors="replace"))


def why_stopped(cohort_folder: Path, since: float) -> str:
    """Empty unless a command has noted a reason after that Unix time."""
    path = cohort_folder / FOLDER / _STOPPED
    with suppress(OSError):
        if path.stat().st_mtime >= since:
            return path.read_text(encoding="utf-8", errors="replace")
    return ""
