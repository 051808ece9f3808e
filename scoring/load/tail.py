"""Reading a JSON Lines file as it grows."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import MAX_LINE_BYTES

CHUNK_BYTES = 256_000
LANDMARK_BYTES = 2048  # enough to reach the start time in a log's header

T = TypeVar("T")


class Tail(Generic[T]):
    def __init__(self, path: Path, decoder: "msgspec.json.Decoder[T]") -> None:
        self.path = path
        self.offset = 0
        self.written = 0.0  # when the file had last changed, as of the last read
        self._decoder = decoder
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
        try:
            with self.path.open("rb") as file:
                file.seek(self.offset)
                while chunk := file.read(CHUNK_BYTES) + file.readline(MAX_LINE_BYTES):
                    whole = chunk.rfind(b"\n") + 1
                    if len(chunk) - whole >= MAX_LINE_BYTES:
                        raise BadInput(f"{self.path} has a line of over {MAX_LINE_BYTES:,} bytes")
                    yield from self._decoder.decode_lines(memoryview(chunk)[:whole])
                    self.offset += whole
                    if whole < len(chunk):
                        break
                self._landmarks = self._read_landmarks(file)
                self.written = os.fstat(file.fileno()).st_mtime
        except OSError as error:
            raise BadInput(f"cannot read {self.path}: {error.strerror}") from None
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadInput(f"{self.path} is damaged: {error}") from None

    def _read_landmarks(self, file: BinaryIO) -> bytes:
        size = min(self.offset, LANDMARK_BYTES)
        file.seek(0)
        first = file.read(size)
        file.seek(self.offset - size)
        return first + file.read(size)
