"""The client's record of a run: what the model was shown, what it answered and what that cost.

One JSON object a line, appended only. An `Attempt` is on disk before its request goes out, and a
`Response` before its calls are sent. `batch` joins a response to those calls in the game log.
"""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.jsonl import Tail
from spire_mcp.records.log import LogWriter

VERSION = 1
MAX_LINE_BYTES = 1_000_000_000  # Release 0.1.0 stored a reply of any length, and did so twice.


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
    message: str = ""  # The result without its screen, if the context asks and it was not skipped.


class ToolSpec(Struct, frozen=True):
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON Schema


class Options(Struct, frozen=True, omit_defaults=True):
    """How a model is asked. The sampling controls are in the cohort's settings."""

    max_tokens: int
    effort: str | None = None
    stream: bool = True
    summaries: bool = False  # Whether OpenAI is asked to summarize the model's reasoning.


class Contents(Struct, frozen=True, omit_defaults=True):
    """What a request holds, as changes to the `Prefix` and the conversation so far."""

    question: str = ""  # If this is set, it holds the `Question` of that name and nothing else.
    dropped_turns: int = 0
    extra_system: tuple[str, ...] = ()
    hidden_tools: tuple[str, ...] = ()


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
    # Where in the message the rules layer starts, and then the state.
    rules_at: int = 0
    state_at: int = 0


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
    # Release 0.1.0 stored only the figures above.
    system: list[str] = []
    tools: list[ToolSpec] = []


class Message(_Record):
    """What the model is told other than the results of its calls."""

    text: str
    conversation: str  # the server's; it changes where the paper starts a new one
    phase: str
    step: int  # game actions so far
    fresh: bool = False  # nothing said before it is sent again
    reminder: bool = False  # from a memory method
    decision: Decision | None = None


class Question(_Record):
    """What a memory method asks the model, outside the conversation."""

    name: str
    text: str
    system: str = ""


class Attempt(_Record):
    """A request that is about to go out. A `Response` or a `BrokenCall` says what came of it."""

    floor: int
    model: str  # as asked for
    usage: Usage  # the most that it can take
    cost: float | None  # the most that it can cost
    options: Options
    contents: Contents = Contents()
    fast: bool = False  # It goes to --fast-model.

    def lost(self, reason: str = "the command ended while the call was under way") -> "BrokenCall":
        """With no word of what it cost, a call counts at the most that it can have cost."""
        return BrokenCall(
            floor=self.floor,
            model=self.model,
            usage=self.usage,
            cost=self.cost,
            reason=reason,
            fast=self.fast,
            estimated=True,
        )


class BrokenCall(_Record):
    """An attempt that gave no response to use. If nothing was billed, its usage is empty."""

    floor: int
    model: str
    usage: Usage
    cost: float | None
    reason: str
    fast: bool = False
    estimated: bool = False  # The usage is an upper bound, since the provider reported none.


class Response(_Record):
    """One paid model call. Other clients' usage reports fill in only the fields that they know."""

    batch: str
    floor: int
    model: str  # the version that answered
    usage: Usage
    cost: float | None  # dollars; None if the price is unknown
    phase: str = "play"
    question: str = ""  # the name of a memory method's own question, asked outside the conversation
    effort: str = ""  # as sent: a level, a budget such as "2048 tokens", or nothing
    top_effort: bool = False  # The model has no higher effort, or refused each higher one.
    fast: bool = False  # answered by --fast-model
    priced_here: bool = False  # An agent reported the usage without its cost.
    model_calls: int = 1  # more if a host reports only totals
    text: str = ""
    reasoning: str = ""
    calls: list[Call] = []
    recovered: bool = False  # the calls were read from the text
    cut_off: bool = False
    refusal: str = ""  # why the provider's filter stopped the response, if it did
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
    outage: bool = False  # The fault was the provider's, so it does not count toward a guard.


class Guard(_Record):
    """A guard fired. The run went on in a new conversation, unless `gave_up`."""

    floor: int
    reason: str
    gave_up: bool = False


class Repriced(_Record):
    """`--price` was corrected. These replace the costs of the `charges` before this line."""

    costs: list[float | None]
    estimated_cost: float = 0  # their part that stands for calls with no reported usage


Charge = Response | BrokenCall
Record = (
    Header | Prefix | Message | Question | Attempt | Charge | Outcome | Failure | Guard | Repriced
)

_decoder = msgspec.json.Decoder(Record)


class TranscriptTail(Tail[Record]):
    def __init__(self, path: Path) -> None:
        super().__init__(path, _decoder, MAX_LINE_BYTES)

    def read(self) -> Iterator[Record]:
        for record in super().read():
            if isinstance(record, Header) and record.version != VERSION:
                raise BadInput(
                    f"{self.path} is in transcript format {record.version}; "
                    f"this version reads {VERSION}"
                )
            yield record


def read_transcript(path: Path) -> Iterator[Record]:
    """The whole lines of a transcript. A last line that was cut off by a crash is left out."""
    return TranscriptTail(path).read()


def charges(records: Iterable[Record]) -> Iterator[Charge]:
    """Every call that was paid for, or may have been, at its latest price."""
    paid: list[Charge] = []
    under_way: Attempt | None = None
    for record in records:
        if isinstance(record, Attempt):
            under_way = record
        elif isinstance(record, Charge):
            under_way = None
            if isinstance(record, Response) or record.usage != Usage():
                paid.append(record)
        elif isinstance(record, Repriced):
            costs = enumerate(record.costs[: len(paid)])
            paid[: len(record.costs)] = [replace(paid[n], cost=cost) for n, cost in costs]
    yield from paid
    if under_way:  # Only the last can be open, since a resumed run closes it first.
        yield under_way.lost()


class Seal:
    """Names each batch by a hash of the transcript so far, so the game log vouches for it."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()

    def add(self, record: Record) -> None:
        if not isinstance(record, Header):
            self._hash.update(_as_read_back(record))

    def batch_for(self, response: Response) -> str:
        digest = self._hash.copy()
        digest.update(_as_read_back(replace(response, batch="")))
        return digest.hexdigest()[:16]


def _as_read_back(record: Record) -> bytes:
    """A cost of 0 comes back from the file as 0.0, and must give the same hash."""
    return msgspec.json.encode(_decoder.decode(msgspec.json.encode(record)))


def is_sealed(records: Iterable[Record]) -> bool:
    """False if a line up to the last response is not as the reference client wrote it."""
    seal = Seal()
    for record in records:
        if isinstance(record, Response) and record.batch != seal.batch_for(record):
            return False
        seal.add(record)
    return True


def open_transcript(path: Path, run: str) -> LogWriter:
    """A writer that goes on after the last whole line, or starts the file."""
    if path.exists():
        return LogWriter(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    return LogWriter.create(path, Header(version=VERSION, run=run))
