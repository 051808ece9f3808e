"""The one reader of JSON Lines files, which may still be growing or end in a torn line."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

import msgspec

from spire_mcp.records.errors import BadInput

MAX_LINE_BYTES = 64_000_000
CHUNK_BYTES = 256_000
LANDMARK_BYTES = 2048  # This is enough to reach the start time in a log's header.
UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)

T = TypeVar("T")


def open_lines(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def read_lines(
    file: BinaryIO, decoder: "msgspec.json.Decoder[T]", limit: int = MAX_LINE_BYTES
) -> Iterator[T]:
    """The whole lines from here on. It leaves `file` before a last line that is not complete."""
    while chunk := file.read(CHUNK_BYTES) + file.readline(limit):
        whole = chunk.rfind(b"\n") + 1
        if len(chunk) - whole >= limit:
            raise BadInput(f"{file.name} has a line of over {limit:,} bytes")
        try:
            records = decoder.decode_lines(memoryview(chunk)[:whole])
        except UNREADABLE as error:
            start = file.tell() - len(chunk) + _first_bad_line(chunk, decoder)
            raise BadInput(f"{file.name} is damaged at byte {start}: {error}") from None
        yield from records
        if whole < len(chunk):
            file.seek(whole - len(chunk), os.SEEK_CUR)
            return


def _first_bad_line(chunk: bytes, decoder: "msgspec.json.Decoder[T]") -> int:
    offset = 0
    for line in chunk.split(b"\n"):
        try:
            decoder.decode_lines(line)
        except UNREADABLE:
            break
        offset += len(line) + 1
    return offset


class Tail(Generic[T]):
    """Follows a file as it grows."""

    def __init__(
        self, path: Path, decoder: "msgspec.json.Decoder[T]", limit: int = MAX_LINE_BYTES
    ) -> None:
        self.path = path
        self.offset = 0
        self.written = 0.0  # when the file had last changed, as of the last read
        self._decoder = decoder
        self._limit = limit
        self._landmarks = b""

    def was_replaced(self) -> bool:
        """Whether the file no longer starts with what has been read."""
        if not self.offset:
            return False
        try:
            with self.path.open("rb") as file:
                return self._read_landmarks(file) != self._landmarks
        except OSError:
            return True

    def read(self) -> Iterator[T]:
        """The records since the last call. A half-written line is left for the next."""
        with open_lines(self.path) as file:
            file.seek(self.offset)
            yield from read_lines(file, self._decoder, self._limit)
            self.offset = file.tell()
            self._landmarks = self._read_landmarks(file)
            self.written = os.fstat(file.fileno()).st_mtime

    def _read_landmarks(self, file: BinaryIO) -> bytes:
        size = min(self.offset, LANDMARK_BYTES)
        file.seek(0)
        first = file.read(size)
        file.seek(self.offset - size)
        return first + file.read(size)
