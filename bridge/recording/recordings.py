"""Recordings of a game's traffic: reading and writing them.

A recording is JSON Lines, plain or compressed as `.xz`: a header, then `{"send": COMMAND}` and
`{"recv": MESSAGE}` in the order in which they happened.
"""

import lzma
from codecs import BOM_UTF8
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from spire_mcp.bridge import wire
from spire_mcp.bridge.commands import Command

VERSION = 1


class RecordingError(ValueError):
    """The file is not a readable recording. The message names the file, the line and why."""


class Header(msgspec.Struct, frozen=True, kw_only=True):
    """How the run began. Other keys, such as where a file came from, are ignored."""

    recording: int = VERSION
    character: Literal["IRONCLAD", "THE_SILENT", "DEFECT", "WATCHER"]
    ascension: Annotated[int, msgspec.Meta(ge=0, le=20)]
    seed: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9]{1,64}\Z")]
    rng: Literal["vanilla", "rngfix"] = "vanilla"
    neow: Literal["full", "short"] = "full"

    @property
    def start_line(self) -> str:
        return f"start {self.character} {self.ascension} {self.seed}"


@dataclass
class Exchange:
    """A command and every message that arrived before the next command."""

    line: int
    """Where in the file the last of them stands."""
    command: str | None
    """None for the messages that came before any command."""
    replies: list[wire.Message] = field(default_factory=list)

    @property
    def reply(self) -> wire.Message | None:
        """The last message, which supersedes the others."""
        return self.replies[-1] if self.replies else None


class _Version(msgspec.Struct):
    recording: int | None = None


class _Entry(msgspec.Struct, omit_defaults=True):
    send: str | None = None
    recv: msgspec.Raw = msgspec.Raw()


def is_recording(path: Path) -> bool:
    """Whether the file's first line says that it is a recording, of any version."""
    with closing(_lines(path)) as lines, suppress(msgspec.DecodeError):
        return msgspec.json.decode(next(lines, (0, b""))[1], type=_Version).recording is not None
    return False


def read_header(path: Path) -> Header:
    with closing(_lines(path)) as lines:
        number, line = next(lines, (1, b"{}"))
    try:
        version = msgspec.json.decode(line, type=_Version).recording
        if version is None:
            raise RecordingError(f"{path} does not begin with a recording's header")
        if version != VERSION:
            raise RecordingError(f"{path} has format {version}, and this program reads {VERSION}")
        return msgspec.json.decode(line, type=Header)
    except msgspec.DecodeError as error:
        raise RecordingError(f"{path}, line {number}: bad header: {error}") from None


def read_exchanges(path: Path) -> Iterator[Exchange]:
    """All that follows the header, one exchange at a time, so that length costs no memory."""
    exchange = Exchange(1, None)
    lines = _lines(path)
    next(lines, None)
    for number, line in lines:
        try:
            entry = msgspec.json.decode(line, type=_Entry)
            if (entry.send is None) != bool(entry.recv):
                raise msgspec.DecodeError("expected either `send` or `recv`")
            if entry.send is None:
                exchange.replies.append(wire.decode(bytes(entry.recv)))
                exchange.line = number
                continue
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise RecordingError(f"{path}, line {number}: {error}") from None
        if exchange.command is not None or exchange.replies:
            yield exchange
        exchange = Exchange(number, entry.send)
    if exchange.command is not None or exchange.replies:
        yield exchange


def _is_packed(path: Path) -> bool:
    return path.suffix.lower() == ".xz"


def _lines(path: Path) -> Generator[tuple[int, bytes], None, None]:
    number = 0
    try:
        with lzma.open(path) if _is_packed(path) else path.open("rb") as file:
            while line := file.readline(wire.MAX_BYTES + 1):
                number += 1
                wire.check_limits(line)
                if content := line.removeprefix(BOM_UTF8).strip():
                    yield number, content
    except msgspec.DecodeError as error:
        raise RecordingError(f"{path}, line {number}: {error}") from None
    except OSError as error:
        raise RecordingError(f"cannot read {path}: {error.strerror}") from None
    except (lzma.LZMAError, EOFError) as error:
        raise RecordingError(f"{path} is damaged after line {number}: {error}") from None


class Recorder:
    """Writes a recording. A plain file is whole after every line; `.xz` only once closed."""

    def __init__(self, path: Path, header: Header, append: bool = False) -> None:
        """With `append`, a file that exists is carried on, under the header that it has."""
        resumed = append and path.exists()
        mode: Literal["ab", "xb"] = "ab" if resumed else "xb"
        self._file = lzma.open(path, mode) if _is_packed(path) else path.open(mode)  # noqa: SIM115
        if not resumed:
            self._write(header)

    def sent(self, command: Command | str) -> None:
        self._write(_Entry(send=str(command)))

    def received(self, message: wire.Message | bytes) -> None:
        """Given the mod's own bytes, it keeps the keys that `wire` does not know."""
        data = message if isinstance(message, bytes) else wire.encode(message)
        self._write({"recv": msgspec.json.decode(data.decode("utf-8-sig", "replace"))})

    def close(self) -> None:
        self._file.close()

    def _write(self, entry: object) -> None:
        self._file.write(msgspec.json.encode(entry) + b"\n")
        self._file.flush()
