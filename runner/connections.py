"""Wires a player to the server of one run."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from mcp import MCPError
from mcp.server.lowlevel import Server

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.clients.budget import Stop
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.run_context import OnCall, ungrouped
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.servers import AnyHarness, any_harness, run_harness, server_for
from spire_mcp.server.harness import Harness

H = TypeVar("H", bound=AnyHarness)


@dataclass
class LocalConnection:
    cohort: Cohort
    key: RunKey

    def harness(self, raw: bool = False) -> AbstractAsyncContextManager[Harness]:
        return self._held(run_harness(self.cohort, self.key, raw=raw))

    def _either_game(self) -> AbstractAsyncContextManager[AnyHarness]:
        return self._held(aclosing(any_harness(self.cohort, self.key)))

    @asynccontextmanager
    async def _held(self, opening: AbstractAsyncContextManager[H]) -> AsyncIterator[H]:
        try:
            with ungrouped():
                async with opening as harness:
                    await harness.read(lambda run: None)  # A bad file is named before MCP wraps it.
                    try:
                        with ungrouped():
                            yield harness
                    except RunFailed as failure:
                        await harness.give_up(str(failure))
                        raise
        except (ChannelError, OSError, MCPError) as outage:
            raise Stop(f"{outage}. Fix that, then run the same command") from None

    @asynccontextmanager
    async def server(self) -> AsyncIterator[Server[Any]]:
        async with self._either_game() as harness:
            yield server_for(harness)

    @asynccontextmanager
    async def url(self, on_call: OnCall, host: str | None = None) -> AsyncIterator[str]:
        from spire_mcp.server.mcp.http import on_loopback

        async with (
            self._either_game() as harness,
            on_loopback(server_for(harness, on_call, host)) as url,
        ):
            yield url


@dataclass
class RemoteConnection:
    address: str

    @asynccontextmanager
    async def server(self) -> AsyncIterator[str]:
        yield self.address

    def url(self, on_call: OnCall, host: str | None = None) -> NoReturn:
        raise BadInput("--server takes --model or --policy; give your own agent the URL itself")
