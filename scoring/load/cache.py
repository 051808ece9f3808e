"""What took long to read from logs, kept in the user's cache folder, which is safe to delete.

Nothing is kept beside the logs, where it could arrive forged with someone else's runs. An entry
holds the stamps of the files that it came from, and a digest that ties it to this very code.
"""

import hashlib
import os
import pickle
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from spire_mcp.records.io.atomic import write_whole

SETTLED_SECONDS = 3  # A file can change twice within a tick of its clock, which on FAT is 2 s.
LEAST_BYTES = 100_000  # Less than this is read as quickly as it is looked up.
KEPT_DAYS = 30

# For each file its size, inode and two times, or nothing if there is no such file. No program can
# set the second time, so even an edit that restores the size and the date shows.
Stamp = tuple[tuple[int, ...], ...]


def stamp_of(*paths: str) -> Stamp | None:
    """Taken before the files are read. None if a further change might leave it the same."""
    stamps: list[tuple[int, ...]] = []
    for path in paths:
        try:
            stat = os.stat(path)  # noqa: PTH116 (Making a Path costs more than the call.)
        except FileNotFoundError:
            stamps.append(())
            continue
        except OSError:
            return None
        if time.time() - max(stat.st_mtime, stat.st_ctime) < SETTLED_SECONDS:
            return None
        stamps.append((stat.st_size, stat.st_ino, stat.st_mtime_ns, stat.st_ctime_ns))
    return tuple(stamps)


class Entry:
    def __init__(self, name: str) -> None:
        self._name = hashlib.sha256(os.fsencode(name)).hexdigest()
        self._path = user_cache_path("spire-mcp") / "logs" / self._name
        self._code = _CODE

    def load(self) -> Any:
        """None if nothing is stored, or it is damaged, or other code wrote it."""
        try:
            stored = self._path.read_bytes()
        except OSError:
            return None
        digest, data = stored[: len(_CODE)], stored[len(_CODE) :]
        return pickle.loads(data) if digest == self._digest(data) else None

    def save(self, value: object, sources: Iterable[Stamp | None]) -> None:
        size = sum(file[0] for stamp in sources for file in stamp or () if file)
        # After an upgrade, a new worker may be finishing what the old code began.
        if size < LEAST_BYTES or self._code != _CODE:
            return
        data = pickle.dumps(value)
        with suppress(OSError):  # A cache that cannot be written only costs time.
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            write_whole(self._path, self._digest(data) + data)
            _remove_old_entries(self._path.parent)

    def _digest(self, data: bytes) -> bytes:
        return hashlib.sha256(_CODE + self._name.encode() + data).digest()


@cache  # Once in a process is enough.
def _remove_old_entries(folder: Path) -> None:
    for entry in folder.iterdir():
        if time.time() - entry.stat().st_mtime > KEPT_DAYS * 86_400:
            entry.unlink()


def _code() -> bytes:
    """Of all that decides what is read from a log, and of the Python that pickles it."""
    digest, package = hashlib.sha256(sys.version.encode()), Path(__file__).parents[2]
    for folder in ("scoring", "records", "compendium/facts"):
        for path in sorted((package / folder).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.digest()


_CODE = _code()  # Now, since the files may be upgraded while `watch` runs.
