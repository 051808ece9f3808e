"""A game for each URL: `/mcp/NAME` beside `/mcp`."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import anyio

from spire_mcp.server import limits
from spire_mcp.server.harness import Harness

SCOPE_KEY = "spire_mcp.game"  # Under this, the HTTP app puts a request's NAME in its ASGI scope.


@dataclass
class NamedGame:
    harness: Harness
    handlers: Any = None  # the MCP server's, made at the first request
    requests: int = 0  # under way
    last_used: float = 0


class NamedGames:
    """A game that is put away loses nothing: its next request opens it again from its log."""

    def __init__(self, new_harness: Callable[[str], Harness]) -> None:
        self._new_harness = new_harness
        self._open: dict[str, NamedGame] = {}

    @asynccontextmanager
    async def use(self, name: str) -> AsyncIterator[NamedGame]:
        if name not in self._open:
            self._open[name] = NamedGame(self._new_harness(name))
        game = self._open[name]
        game.requests += 1
        try:
            if (surplus := len(self._open) - limits.OPEN_GAMES) > 0:
                await self._put_away(self._unused()[:surplus])
            yield game
        finally:
            game.requests -= 1
            game.last_used = time.monotonic()

    async def put_idle_ones_away(self) -> None:
        while True:
            await anyio.sleep(limits.IDLE_SECONDS / 10)
            since = time.monotonic() - limits.IDLE_SECONDS
            await self._put_away([n for n in self._unused() if self._open[n].last_used < since])

    async def aclose(self) -> None:
        await self._put_away(list(self._open))

    def _unused(self) -> list[str]:
        """The one that has waited longest comes first."""
        names = (name for name, game in self._open.items() if not game.requests)
        return sorted(names, key=lambda name: self._open[name].last_used)

    async def _put_away(self, names: list[str]) -> None:
        for name in names:
            if game := self._open.get(name):
                used = game.last_used
                await game.harness.aclose()
                if not game.requests and game.last_used == used:  # Else it has been opened again.
                    self._open.pop(name, None)
