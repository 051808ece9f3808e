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

import msgspec
from platformdirs import user_cache_path

from spire_mcp.records.io.atomic import write_whole

SETTLED_SECONDS = 3  # A file can change twice within a tick of its clock, which on FAT is 2 s.
LEAST_BYTES = 100_000  # Less than this is read as quickly as it is looked up.
KEPT_DAYS = 30
MOST_BYTES = 1_000_000_000
FOLDER_VARIABLE = "SPIRE_MCP_CACHE"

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


def worth_keeping(sources: Iterable[Stamp | None]) -> bool:
    """Whether the files were all at rest, and are large enough."""
    stamps = list(sources)
    size = sum(file[0] for stamp in stamps for file in stamp or () if file)
    return all(stamps) and size >= LEAST_BYTES


class Entry:
    def __init__(self, name: str) -> None:
        self._name = hashlib.sha256(os.fsencode(name)).hexdigest()
        folder = os.environ.get(FOLDER_VARIABLE) or user_cache_path("spire-mcp", appauthor=False)
        self._path = Path(folder, "logs", self._name)
        self._code = _CODE

    def load(self) -> Any:
        """None if nothing is stored, or it is damaged, or other code or another user wrote it."""
        with suppress(OSError), self._path.open("rb") as file:
            if _is_private(os.fstat(file.fileno())):
                digest, data = file.read(len(_CODE)), file.read()
                if digest == self._digest(data):
                    return pickle.loads(data)
        return None

    def save(self, value: object) -> None:
        if self._code != _CODE:  # After an upgrade, a new worker may finish what old code began.
            return
        data = pickle.dumps(value)
        with suppress(OSError):  # A cache that cannot be written only costs time.
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            write_whole(self._path, self._digest(data) + data, 0o600)
            _remove_old_entries(self._path.parent)

    def _digest(self, data: bytes) -> bytes:
        return hashlib.sha256(_CODE + self._name.encode() + data).digest()


def _is_private(stat: os.stat_result) -> bool:
    """Unpickling can run code, and a cache folder may have been put on a shared disk."""
    return sys.platform == "win32" or (stat.st_uid == os.geteuid() and not stat.st_mode & 0o022)


@cache  # Once in a process is enough.
def _remove_old_entries(folder: Path) -> None:
    """The newest stay. Only files that are named as entries are ever removed."""
    stats = {}
    for path in folder.glob("[0-9a-f]" * 64 + "*"):
        with suppress(FileNotFoundError):  # Another process may be doing the same.
            stats[path] = path.stat()
    room = MOST_BYTES
    for path, stat in sorted(stats.items(), key=lambda item: -item[1].st_mtime):
        room -= stat.st_size
        if room < 0 or time.time() - stat.st_mtime > KEPT_DAYS * 86_400:
            path.unlink(missing_ok=True)


def _code() -> bytes:
    """Of all that decides what is read from a log, and of what pickles it."""
    digest = hashlib.sha256(f"{sys.version} {msgspec.__version__}".encode())
    package = Path(__file__).parents[2]
    for folder in ("scoring", "records", "compendium"):
        for path in sorted((package / folder).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.digest()


_CODE = _code()  # Now, since the files may be upgraded while `watch` runs.
