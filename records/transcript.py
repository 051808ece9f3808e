"""The client's record of a run: what the model was shown, what it answered and what that cost.

One JSON object a line, appended only. A `Response` is on disk before its calls are sent, and
`batch` joins it to those calls in the game log.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import LogWriter

VERSION = 1


class Usage(Struct, frozen=True, omit_defaults=True):
    """Tokens. `input` includes `cached` and `cache_write`; `output` includes `thinking`."""

    input: int = 0
    cached: int = 0
    cache_write: int = 0
    output: int = 0
    thinking: int = 0


class ToolErrors(Struct, frozen=True, omit_defaults=True):
    """The paper's four kinds of tool-use failure, counted for one response."""

    no_call: int = 0  # no call of the response could be executed
    refused: int = 0  # calls refused before they reached the game
    energy: int = 0  # turns ended with other energy than declared
    prose: int = 0  # calls recovered from text


class Call(Struct, frozen=True):
    id: str  # the provider's
    tool: str
    arguments: dict[str, Any]


class Result(Struct, frozen=True, omit_defaults=True):
    text: str
    is_error: bool = False


class Decision(Struct, frozen=True, omit_defaults=True):
    """Where a prompt of the bounded context was asked. Names are the shown ones."""

    kind: str
    act: int
    floor: int
    turn: int  # 0 outside a fight
    hp: int
    gold: int
    facing: list[str] = []  # the enemies, or an event's options
    skills: list[str] = []  # those that the prompt held
    routine: bool = False


class _Record(Struct, tag_field="type", tag=str.lower, kw_only=True, omit_defaults=True):
    pass


class Header(_Record):
    version: int
    run: str


class Prefix(_Record):
    """The part of every request that stays the same through the run."""

    instructions_chars: int
    memory_chars: int
    sha256: str


class Message(_Record):
    """What the model is told other than the results of its calls."""

    text: str
    conversation: str  # the server's; it changes where the paper starts a new one
    phase: str
    step: int  # game actions so far
    fresh: bool = False  # nothing said before it is sent again
    reminder: bool = False  # from a memory method
    decision: Decision | None = None


class Response(_Record):
    """One paid model call. Other clients' usage reports fill in only the fields that they know."""

    batch: str
    floor: int
    model: str  # the version that answered
    usage: Usage
    cost: float | None  # dollars; None if the price is unknown
    phase: str = "play"
    question: str = ""  # the name of a memory method's own question, asked outside the conversation
    effort: str = ""  # as resolved for the model; empty if it takes none
    fast: bool = False  # answered by --fast-model
    model_calls: int = 1  # more if a host reports only totals
    text: str = ""
    reasoning: str = ""
    calls: list[Call] = []
    recovered: bool = False  # the calls were read from the text
    cut_off: bool = False
    dropped_turns: int = 0  # left out of the request to fit the context window
    seconds: float = 0
    native: Raw = Raw(b"null")  # pydantic-ai's form of it, signed reasoning included


class Outcome(_Record):
    """What came of a response."""

    batch: str
    results: list[Result]  # one per call
    errors: ToolErrors
    advanced: bool  # the game or the protocol moved on
    phase: str
    step: int  # game actions so far
    follow_up: str = ""  # sent after the results, as a user message


class Failure(_Record):
    """A model call that failed after its retries."""

    floor: int
    reason: str


class Guard(_Record):
    """A guard fired. The run went on in a new conversation, unless `gave_up`."""

    floor: int
    reason: str
    gave_up: bool = False


Record = Header | Prefix | Message | Response | Outcome | Failure | Guard

_decoder = msgspec.json.Decoder(Record)


def read_transcript(path: Path) -> Iterator[Record]:
    """The whole lines of a transcript. A last line that was cut off by a crash is left out."""
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                return
            try:
                record: Record = _decoder.decode(line)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                raise BadInput(f"{path}, line {number}: not a transcript: {error}") from None
            if isinstance(record, Header) and record.version != VERSION:
                raise BadInput(f"{path} is in transcript format {record.version}, not {VERSION}")
            yield record


def open_transcript(path: Path, run: str) -> LogWriter:
    """A writer that goes on after the last whole line, or starts the file."""
    if path.exists():
        return LogWriter(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    return LogWriter.create(path, Header(version=VERSION, run=run))
