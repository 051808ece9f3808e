"""Wires a player to the server of one run."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NoReturn

from mcp import MCPError
from mcp.server.lowlevel import Server

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.clients.budget import Stop
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.run_context import OnCall, ungrouped
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.games import open_harness
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import build_server


@dataclass
class LocalConnection:
    cohort: Cohort
    key: RunKey

    @asynccontextmanager
    async def harness(self, raw: bool = False) -> AsyncIterator[Harness]:
        try:
            with ungrouped():
                async with open_harness(self.cohort, self.key, raw=raw) as harness:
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
        async with self.harness() as harness:
            yield build_server(harness)

    @asynccontextmanager
    async def url(self, on_call: OnCall, host: str | None = None) -> AsyncIterator[str]:
        from spire_mcp.server.mcp.http import on_loopback

        async with (
            self.harness() as harness,
            on_loopback(build_server(harness, on_call, host)) as url,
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
