"""A tool call as the harness receives it, and its reply. Neither knows of MCP."""

from dataclasses import dataclass, field
from typing import Any, Literal

from spire_mcp.records.entries import Status

Texts = Literal["always", "once", "never"]


@dataclass(slots=True)
class Request:
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)
    batch: str = ""  # the same for all the calls of one model response
    id: str = ""  # a repeat gets the logged reply
    last: bool = False  # of its batch
    source: str = ""
    extras: bool = True  # whether tools beyond the paper's may be used
    hosted: bool = False  # from an agent host: with no batch id, calls run on until a signal
    needs_ack: bool = False  # from a host that has given no sign of where its responses end

    @property
    def alone(self) -> bool:
        return not self.batch and not self.hosted

    @property
    def ends_batch(self) -> bool:
        return self.last or self.alone


@dataclass(slots=True)
class Reply:
    text: str
    status: Status
    progress: dict[str, Any]
