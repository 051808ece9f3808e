"""Batches: which calls belong to one model response, and when the rest of them are skipped.

A game only says why a plan has gone stale (`Game.report`). All else about batches is here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from spire_mcp.records.entries import Call, Halt, Status, Step
from spire_mcp.server.prompts import prompt
from spire_mcp.server.request import Request
from spire_mcp.server.tools.tool import Tool

_FORESEEN: tuple[Halt, ...] = ("refused", "ended", "room", "turn", "single", "moved")


@dataclass
class Batch:
    # The screen that the numbers in its calls refer to. Reading a resource never changes it.
    shown: Any
    id: str = ""
    # All its calls were written before the first one ran, so `shown` holds to its end.
    planned: bool = False
    hosted: bool = False  # It runs on until the host's signal, or the model's `ack`.
    halt: Halt | None = None
    ack: str = ""  # what a host's model echoes to show that it has read the halt
    sent: int = 0  # game actions, the skipped ones included
    acted: bool = False
    lost_words: bool = False  # A call was refused that may have held a note or a forecast.
    steps: list[Step] = field(default_factory=list)  # since the last game action was sent
    began_conversation: bool = False
    reviewed: bool = False  # It has had its reminder, or needs none.

    @classmethod
    def starting_with(cls, request: Request, shown: Any, position: int) -> "Batch":
        """`position` is the number of entries in the log."""
        if request.batch:
            return cls(shown, request.batch, planned=True)
        return cls(shown, f"#{position}", hosted=True) if request.hosted else cls(shown)

    def restore(self, calls: list[Call], tools: Mapping[str, Tool]) -> None:
        """Go on with the batch that a log ends in."""
        for call in calls:
            self.id, self.planned, self.reviewed = call.batch, True, True
            self.note(tools.get(call.tool), call.status, call.halt, call.steps)
            self.began_conversation |= bool(call.told)

    def includes(self, request: Request) -> bool:
        if request.batch or not request.hosted:
            return bool(request.batch) and request.batch == self.id
        acknowledged = self.ack and str(request.arguments.get("ack")).strip().lower() == self.ack
        return self.hosted and not acknowledged

    def outlives(self, request: Request, tool: Tool | None) -> bool:
        """A call on its own that only reads does not end the batch that it comes in between."""
        return self.planned and request.alone and tool is not None and tool.role == "read"

    def end(self) -> None:
        """The host has signalled that the model's response is over."""
        self.hosted = False

    def skips(self, tool: Tool | None, has_forecast: bool) -> bool:
        if tool and tool.role == "close":
            # A host's model that reflects, or starts anew, has read of the end, with `ack` or not.
            if self.halt == "ended" and (self.hosted or has_forecast):
                return False
            # A refused move has no bearing on a reflection, but a refused note can be sent again.
            if self.halt == "refused" and has_forecast and not self.lost_words:
                return False
        return self.halt is not None and (tool is None or tool.can_be_skipped)

    def note(self, tool: Tool | None, status: Status, halt: Halt | None, steps: list[Step]) -> None:
        """Take in what came of one call. A refusal stops the batch, unless the call only read."""
        if status == "refused" and not (tool and tool.role == "read"):
            halt = "refused"
            self.lost_words |= tool is None or tool.role == "write"
        if halt:
            self.halt, self.ack = halt, ""  # An earlier code does not show that this was read.
        if tool and tool.role == "action":
            self.sent += 1
            self.acted |= status == "ok"
            self.steps = []
        self.steps += steps

    @property
    def was_surprised(self) -> bool:
        """Whether it stopped for a reason that the model could not have expected."""
        return self.halt is not None and self.halt not in _FORESEEN

    def ask_for_ack(self, request: Request, position: int) -> str:
        """The line with the code that lifts a halt. It differs with the `position` in the log."""
        if not (self.halt and request.needs_ack):
            return ""
        self.ack = self.ack or f"{'kmprtvwxz'[position * 7 % 9]}{position * 7919 % 900 + 100}"
        return prompt("ack").format(code=self.ack)
