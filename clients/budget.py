"""What one command may spend, shared by all of its runs."""

import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

import anyio

from spire_mcp.records.transcript import Response, Usage


class Stop(Exception):
    """Every run of the command stops where it stands. The message says how to go on."""


@dataclass(frozen=True)
class Spend:
    calls: int = 0
    dollars: float = 0
    unpriced_tokens: int = 0

    @classmethod
    def of(cls, usage: Usage, cost: float | None, calls: int = 1) -> "Spend":
        return cls(calls, cost or 0, usage.input + usage.output if cost is None else 0)

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(
            self.calls + other.calls,
            self.dollars + other.dollars,
            self.unpriced_tokens + other.unpriced_tokens,
        )

    def __str__(self) -> str:
        dollars = f"${self.dollars:,.2f}" if self.dollars >= 0.1 else f"${self.dollars:.4f}"
        if not self.unpriced_tokens:
            return dollars
        unknown = f"{self.unpriced_tokens:,} tokens at an unknown price"
        return f"{dollars} and {unknown}" if self.dollars else unknown


def spend_of(response: Response) -> Spend:
    return Spend.of(response.usage, response.cost, response.model_calls)


class Budget:
    """Dollars for calls whose price is known, and a cap on the tokens of the others."""

    def __init__(self, dollars: float, token_cap: int) -> None:
        self.dollars = dollars
        self.token_cap = token_cap
        self.spent = Spend()
        self.stopped: str | None = None  # why the command is stopping, for whatever reason
        self.programs = 0  # other programs running, each with a call that cannot be held back
        self._dearest = Spend()
        self._in_flight: list[Spend] = []
        self._landed: anyio.Event | None = None

    def add(self, spend: Spend) -> None:
        self.spent += spend
        if spend.calls == 1:
            self._dearest = Spend(
                1,
                max(self._dearest.dollars, spend.dollars),
                max(self._dearest.unpriced_tokens, spend.unpriced_tokens),
            )

    def check(self) -> None:
        """Raise `Stop` if the command is stopping, or if the next calls may pass the budget."""
        next_calls = sum([self._dearest] * max(1, self.programs), Spend())
        if reason := self.stopped or self._overrun(next_calls):
            raise Stop(reason)

    @asynccontextmanager
    async def room_for(self, estimate: Callable[[], Spend]) -> AsyncIterator[None]:
        """Hold room for one call: as much as the dearest so far, or `estimate` before any."""
        while True:
            need = self._dearest if self._dearest.calls else estimate()
            reason = self.stopped or self._overrun(sum(self._in_flight, need))
            if reason is None:
                break
            if self.stopped or not self._in_flight:
                raise Stop(reason)
            self._landed = self._landed or anyio.Event()
            await self._landed.wait()
        self._in_flight.append(need)
        try:
            yield
        finally:
            self._in_flight.remove(need)
            if self._landed:
                self._landed.set()
                self._landed = None

    def _overrun(self, more: Spend) -> str | None:
        total = self.spent + more
        if total.dollars > self.dollars:
            limit = f"the budget of ${self.dollars:g}"
            option = f"--budget {math.ceil(2 * total.dollars)}"
        elif total.unpriced_tokens > self.token_cap:
            limit = f"the cap of {self.token_cap:,} tokens"
            option = f"--token-cap {2 * total.unpriced_tokens}, or with --price"
        else:
            return None
        return (
            f"another call could pass {limit} (spent so far: {self.spent}). "
            f"To go on, run the same command with {option}"
        )
