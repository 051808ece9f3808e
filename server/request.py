"""A tool call as the harness receives it, and its reply. Neither knows of MCP."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spire_mcp.records.entries import Status
from spire_mcp.records.payloads import CallProgress, Texts


class Caller(NamedTuple):
    """The client that a request comes from."""

    id: str = ""  # tells it from the server's other clients
    title: str = ""  # its name and version, for the log
    texts: Texts | None = None  # what this request asks for in place of the default


@dataclass(slots=True)
class Request:
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)
    batch: str = ""  # the same for all the calls of one model response
    id: str = ""  # a repeat gets the logged reply
    last: bool = False  # of its batch
    source: str = ""
    extras: bool = True  # whether tools beyond the paper's may be used
    wants_message: bool = False
    hosted: bool = False  # from an agent host: with no batch id, calls run on until a signal
    needs_ack: bool = False  # from a host that has given no sign of where its responses end
    caller: Caller = field(default_factory=Caller)

    @property
    def alone(self) -> bool:
        return not self.batch and not self.hosted

    @property
    def ends_batch(self) -> bool:
        return self.last or self.alone


@dataclass(slots=True)
class Reply:
    text: str
    status: Status  # of this call; `progress` says "failed" for any call once the run has
    progress: CallProgress
