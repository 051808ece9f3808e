"""How a tool is declared, and what its handler returns.

The MCP schemas, the argument checks and docs/tools.md all derive from the declarations.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from spire_mcp.records.entries import Edits, Forecast, Status
from spire_mcp.records.payloads import Action
from spire_mcp.server.tools.refusal import ErrorKind

Kind = Literal["name", "text", "integer", "probability", "names", "actions"]
Role = Literal[
    "action",  # Acts in the game.
    "close",  # Ends a step of the protocol, or starts a run.
    "write",  # Writes something down. It runs even in a batch that has been stopped.
    "read",  # Changes nothing.
]

_SCHEMAS: dict[Kind, dict[str, Any]] = {
    "name": {"type": "string"},
    "text": {"type": "string"},
    "integer": {"type": "integer"},
    "probability": {"type": "number", "minimum": 0, "maximum": 1},
    "names": {"type": "array", "items": {"type": "string"}},
    "actions": {
        "type": "array",
        "items": {
            "type": "object",
            "properties": {"tool": {"type": "string"}, "arguments": {"type": "object"}},
            "required": ["tool"],
        },
    },
}


@dataclass(slots=True)
class Result:
    """What came of a call. A handler leaves out its moves, which the game reports afterwards."""

    text: str = ""
    notes: Edits = field(default_factory=dict)
    memory: Edits = field(default_factory=dict)
    forecasts: list[Forecast] = field(default_factory=list)
    show: Literal["update", "state"] | None = None  # The reply must end with the screen.
    idle: bool = False  # The game took the command, and nothing came of it.
    needless: bool = False  # What the call asks for had happened by itself.
    # The harness fills in the rest.
    status: Status = "ok"
    error: ErrorKind | None = None
    told: str = ""  # the report of the moves
    message: str | None = None  # `text` without the advice for models, if it has any


# It takes the run and the arguments by name. It raises `Refusal` before it changes anything.
Handler = Callable[..., Awaitable[Result]]


@dataclass(frozen=True)
class Param:
    name: str
    kind: Kind
    about: str = ""
    sample: Any = None  # A required argument has one, for examples.

    @property
    def required(self) -> bool:
        return self.sample is not None


@dataclass(frozen=True)
class Tool:
    name: str
    role: Role
    handler: Handler
    about: str
    params: tuple[Param, ...] = ()
    extra: bool = False  # Not one of the paper's.
    destructive: bool = False  # It may delete or replace something that the player has written.

    @cached_property
    def by_name(self) -> dict[str, Param]:
        return {param.name: param for param in self.params}

    @property
    def example(self) -> Action:
        return Action(self.name, {p.name: p.sample for p in self.params if p.required})

    @property
    def can_be_skipped(self) -> bool:
        return self.role in ("action", "close")

    def schema(self, with_ack: bool = False) -> dict[str, Any]:
        params = (*self.params, ACK) if with_ack and self.can_be_skipped else self.params
        properties = {
            p.name: _SCHEMAS[p.kind] | ({"description": p.about} if p.about else {}) for p in params
        }
        required = [p.name for p in params if p.required]
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )


def as_tool(
    role: Role, about: str, *params: Param, extra: bool = False, destructive: bool = False
) -> Callable[[Handler], Tool]:
    """Declare the tool that this function handles, under the function's name."""
    return lambda handler: Tool(handler.__name__, role, handler, about, params, extra, destructive)


ACK = Param("ack", "name", "The code, if a result gave one.")
