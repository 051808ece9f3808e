"""Following another program's calls: for progress, and to end the program when it must stop."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import anyio
import msgspec

from spire_mcp.clients.budget import Stop
from spire_mcp.clients.run_context import RunContext
from spire_mcp.records.log import flush_to_disk
from spire_mcp.records.payloads import CallProgress
from spire_mcp.records.transcript import Response

SECONDS_TO_LEAVE = 10  # for a program that is still running after its run has ended
SECONDS_OF_SILENCE = 3600


class Supervisor:
    def __init__(self, ctx: RunContext) -> None:
        self.ctx = ctx
        self.progress = CallProgress()
        self.calls = 0
        self._waiting = anyio.CancelScope()

    @property
    def done(self) -> bool:
        return self.progress.phase == "done"

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Cut short when the program falls silent, outstays its run or reaches the budget."""
        self._waiting = anyio.CancelScope(deadline=anyio.current_time() + SECONDS_OF_SILENCE)
        with self._waiting:
            yield

    def on_call(self, meta: Mapping[str, Any], progress: Mapping[str, Any]) -> None:
        self.calls += 1
        if self.calls > 1:  # A program that reports its usage has done so by now.
            self.ctx.budget.heard_from_program()
        was_done, self.progress = self.done, msgspec.convert(progress, CallProgress)
        self.ctx.show(self.progress)
        if not was_done:  # More calls after the end buy no more time, since each costs money.
            seconds = SECONDS_TO_LEAVE if self.done else SECONDS_OF_SILENCE
            self._waiting.deadline = anyio.current_time() + seconds
        self.keep_to_budget()

    def pay(self, response: Response) -> None:
        self.ctx.log(response)
        self.ctx.pay(response)
        # This is called within a tool call, which must not wait for the disk.
        asyncio.get_running_loop().run_in_executor(None, flush_to_disk, self.ctx.transcript)
        self.keep_to_budget()

    def keep_to_budget(self) -> None:
        try:
            self.ctx.budget.check()
        except Stop as stop:
            if not self.done:
                self.ctx.budget.stopped = str(stop)
                self._waiting.cancel()
