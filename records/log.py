"""A run's game log: versioned JSON Lines, appended to by one writer."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

import msgspec

from spire_mcp.records.entries import VERSION, Call, Entry, Failure, Header, Intent, Sync
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole
from spire_mcp.records.io.jsonl import MAX_LINE_BYTES, UNREADABLE, open_lines, read_lines
from spire_mcp.records.summary import Summary, summarize

SUFFIX = ".game.jsonl"

Record = Header | Sync | Call | Intent | Failure | Summary

_decoder = msgspec.json.Decoder(Record)
_encoder = msgspec.json.Encoder()


@dataclass
class Log:
    header: Header
    records: list[Record] = field(default_factory=list)  # after the header

    @property
    def entries(self) -> list[Entry]:
        return [record for record in self.records if isinstance(record, Entry)]

    @property
    def summary(self) -> Summary | None:
        """As written. A summary that is not the last line has been overtaken."""
        last = self.records[-1] if self.records else None
        return last if isinstance(last, Summary) else None

    def summarize(self) -> Summary:
        """Worked out again from the other lines; for an unfinished run, as far as it got."""
        lines = (record for record in reversed(self.records) if not isinstance(record, Summary))
        return summarize(self.header, self.entries, isinstance(next(lines, None), Failure))


def read_log(path: Path) -> Log:
    with open_lines(path) as file:
        header = _header(file, path)
        return Log(header, list(read_lines(file, _decoder)))


def read_ends(path: Path) -> tuple[Header, Summary | None]:
    """The first line and, if the log is finished, the last, without reading those between."""
    with open_lines(path) as file:
        return _header(file, path), _summary(file)


def read_summary(path: Path) -> Summary | None:
    """The last line alone, since the first holds a whole bank."""
    with open_lines(path) as file:
        return _summary(file)


def is_log_of(path: Path, seed: str, player: str) -> bool:
    """Told from the first few bytes, which come before the bank."""
    with open_lines(path) as file:
        return _encoder.encode({"seed": seed, "player": player})[1:-1] in file.read(1000)


class LogWriter:
    """Appends to a log whose lock the caller holds. A write lands whole or not at all."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        self.size = _line_start(self._file, self._file.seek(0, os.SEEK_END))
        self._cut()

    @classmethod
    def create(cls, path: Path, *records: msgspec.Struct) -> "LogWriter":
        write_whole(path, _encoder.encode_lines(records))
        return cls(path)

    def write(self, *records: msgspec.Struct) -> None:
        data = memoryview(_encoder.encode_lines(records))
        try:
            written = 0
            while written < len(data):
                written += self._file.write(data[written:])
        except OSError:
            with suppress(OSError):  # The next writer drops a torn line anyway.
                self._cut()
            raise
        self.size += written

    def close(self) -> None:
        self._file.close()

    def _cut(self) -> None:
        self._file.truncate(self.size)
        self._file.seek(self.size)


def flush_to_disk(*paths: Path) -> None:
    """Wait until files or folders are on the disk, whoever wrote them."""
    for path in paths:
        # Windows syncs only a file that is open for writing, and no folder. Some network file
        # systems sync no folder either.
        with suppress(OSError if path.is_dir() else FileNotFoundError):
            descriptor = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


class _Versioned(msgspec.Struct):
    type: str
    version: int
    rules: int


def _header(file: BinaryIO, path: Path) -> Header:
    line = file.readline(MAX_LINE_BYTES)
    try:
        version = msgspec.json.decode(line, type=_Versioned).version
        if version != VERSION:
            raise BadInput(f"{path} is in log format {version}; this version reads {VERSION}")
        return msgspec.json.decode(line, type=Header)
    except UNREADABLE as error:
        raise BadInput(f"{path} is not a game log: {error}") from None


def _summary(file: BinaryIO) -> Summary | None:
    start, last = _line_start(file, file.seek(0, os.SEEK_END)), None
    while start and last is None:  # It loops only past blank lines.
        start = file.seek(_line_start(file, start - 1))
        last = next(read_lines(file, _decoder), None)
    return last if isinstance(last, Summary) else None


def _line_start(file: BinaryIO, position: int) -> int:
    """The offset just after the last line end before `position`."""
    while position > 0:
        start = max(0, position - 8192)
        file.seek(start)
        if (found := file.read(position - start).rfind(b"\n")) >= 0:
            return start + found + 1
        position = start
    return 0
