"""What one command may spend, shared by all of its runs."""

import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import anyio

from spire_mcp.records.transcript import Charge, Response, Usage

INTERRUPTED = "it was interrupted. To go on, run the same command"


class Stop(Exception):
    """Every run of the command stops where it stands. The message says how to go on."""


@dataclass(frozen=True)
class Spend:
    calls: int = 0
    dollars: float = 0
    unpriced_tokens: int = 0
    estimated_dollars: float = 0  # the part of `dollars` that stands for calls that broke off
    alone: bool = False  # Its price is known only afterwards, so no other call may go with it.

    @classmethod
    def of(cls, usage: Usage, cost: float | None, calls: int = 1) -> "Spend":
        return cls(calls, cost or 0, usage.input + usage.output if cost is None else 0)

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(
            self.calls + other.calls,
            self.dollars + other.dollars,
            self.unpriced_tokens + other.unpriced_tokens,
            self.estimated_dollars + other.estimated_dollars,
        )

    def __str__(self) -> str:
        dollars = _dollars(self.dollars)
        if self.estimated_dollars:
            dollars += f" (with {_dollars(self.estimated_dollars)} allowed for broken calls)"
        if not self.unpriced_tokens:
            return dollars
        unknown = f"{self.unpriced_tokens:,} tokens at an unknown price"
        return f"{dollars} and {unknown}" if self.dollars else unknown


def _dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 else f"${amount:.4f}"


def spend_of(charge: Charge) -> Spend:
    if isinstance(charge, Response):
        return Spend.of(charge.usage, charge.cost, charge.model_calls)
    spend = Spend.of(charge.usage, charge.cost, calls=0)
    return replace(spend, estimated_dollars=spend.dollars * charge.estimated)


class Budget:
    """Dollars for calls whose price is known, and a cap on the tokens of the others."""

    def __init__(self, dollars: float, token_cap: int) -> None:
        self.dollars = dollars
        self.token_cap = token_cap
        self.spent = Spend()
        self.stopped: str | None = None  # why the command is stopping, for whatever reason
        self._in_flight: list[Spend] = []  # the worst case of each of our own calls
        self._changed: anyio.Event | None = None
        # Agents and hosts make their own calls, so those can only be allowed for.
        self._program_calls = 0
        self._costliest_call = Spend()
        self._heard_from_program = False

    def add(self, spend: Spend) -> None:
        self.spent += spend
        if spend.calls == 1:
            self._costliest_call = Spend(
                1,
                max(self._costliest_call.dollars, spend.dollars),
                max(self._costliest_call.unpriced_tokens, spend.unpriced_tokens),
            )
            self.heard_from_program()

    @asynccontextmanager
    async def room_for(self, worst_case: Callable[[], Spend]) -> AsyncIterator[None]:
        """Hold room for one call. If other calls hold what it needs, wait for them to end."""
        while True:
            need = worst_case()
            if not self._in_flight or self.stopped:
                self._require(need)
                break
            if not need.alone and not self._overrun(sum(self._in_flight, need)):
                break
            await self._next_change()
        self._in_flight.append(need)
        try:
            yield
        finally:
            self._in_flight.remove(need)
            self._wake()

    async def wind_down(self, say: Callable[[int, Spend], None]) -> None:
        """Send no more calls, and wait for those in flight. `say` is told their worst case."""
        self.stopped = self.stopped or INTERRUPTED
        if self._in_flight:
            say(len(self._in_flight), sum(self._in_flight, Spend()))
        while self._in_flight:
            await self._next_change()

    async def logs_stored(self) -> None:
        """Wait until the command has this run's logs, which takes time only on a cluster."""

    @asynccontextmanager
    async def room_for_program(self, calls: int = 1) -> AsyncIterator[None]:
        """Hold room for an agent or a host, which may make `calls` before it can be stopped.

        The first one runs alone until it has shown what a call costs.
        """
        while self._program_calls and not self.stopped:
            if self._heard_from_program and not self._overrun(self._allowance(calls)):
                break
            await self._next_change()
        self._program_calls += calls
        try:
            self.check()
            yield
        finally:
            self._program_calls -= calls
            self._wake()

    def heard_from_program(self) -> None:
        if not self._heard_from_program:
            self._heard_from_program = True
            self._wake()

    def check(self) -> None:
        """Raise `Stop` if the command is stopping, or the programs' next calls may not fit."""
        self._require(self._allowance(0 if self._program_calls else 1))

    def _allowance(self, more_calls: int) -> Spend:
        return sum([self._costliest_call] * (self._program_calls + more_calls), Spend())

    def _require(self, need: Spend) -> None:
        if reason := self.stopped or self._overrun(need):
            raise Stop(reason)

    async def _next_change(self) -> None:
        self._changed = self._changed or anyio.Event()
        await self._changed.wait()

    def _wake(self) -> None:
        if self._changed:
            self._changed.set()
            self._changed = None

    def _overrun(self, more: Spend) -> str | None:
        total = self.spent + more
        if total.dollars > self.dollars:
            limit = f"the budget of ${self.dollars:g}"
            needed = f"${math.ceil(100 * total.dollars) / 100:,.2f}"
            option = f"--budget {math.ceil(2 * total.dollars)}"
        elif total.unpriced_tokens > self.token_cap:
            limit, needed = f"the cap of {self.token_cap:,} tokens", f"{total.unpriced_tokens:,}"
            option = f"--token-cap {2 * total.unpriced_tokens}, or with --price"
        else:
            return None
        return (
            f"another call could pass {limit}: it may take up to {more}, and needs at least "
            f"{needed} (spent so far: {self.spent}). To go on, run the same command with {option}"
        )
