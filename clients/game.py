"""The game as every built-in player sees it: one MCP connection."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeVar, cast

import msgspec
from mcp import Client
from mcp.server.lowlevel import Server
from mcp_types import (
    Implementation,
    RequestParamsMeta,
    TextContent,
    TextResourceContents,
    Tool,
)

from spire_mcp.clients.budget import Stop
from spire_mcp.records.player import Part

T = TypeVar("T")

MAX_MISSES = 5


class RunFailed(Exception):
    """The harness could not go on with this run. The run is kept, and can be resumed."""


class Progress(msgspec.Struct, frozen=True):
    """`spire-mcp/progress`: where the run stands and, in a result, what came of the call."""

    run: str = ""
    phase: str = "play"
    conversation: str = ""
    step: int = 0
    floor: int = 0
    hp: int = 0
    max_hp: int = 0
    status: str = "ok"
    error: str | None = None
    acted: bool = False


class Action(msgspec.Struct, frozen=True):
    tool: str
    arguments: dict[str, Any]


class Choice(Action, frozen=True):
    """An entry of `game://choices`: an action, and what sort of thing it does."""

    kind: str
    area: Part | None = None
    screen: str = ""
    index: int | None = None  # in the hand, or among the screen's choices


class GameClient:
    """One run. A server that has moved on to its next run counts as done."""

    def __init__(self, client: Client, progress: Progress) -> None:
        self.client = client
        self.run = progress.run
        self.progress = progress
        self._misses = 0

    @classmethod
    async def join(cls, client: Client) -> "GameClient":
        game = cls(client, Progress())
        return cls(client, await game.read("game://progress", Progress))

    @property
    def done(self) -> bool:
        return self.progress.phase == "done" or self.progress.run != self.run

    async def call(self, tool: str, arguments: Mapping[str, Any], **meta: Any) -> str:
        """Call a tool, with each of `meta` as a `spire-mcp/` key, and keep `progress` current."""
        result = await self.client.call_tool(tool, dict(arguments), meta=_keyed(meta))
        text = "\n".join(part.text for part in result.content if isinstance(part, TextContent))
        self.progress = msgspec.convert((result.meta or {})["spire-mcp/progress"], Progress)
        if self.progress.status == "failed":
            # With no run open, the fault is in the surroundings: a full disk, or a lost game.
            raise RunFailed(text) if self.progress.run else Stop(text)
        return text

    async def take(self, action: Action, source: str) -> None:
        """Make a call that a program chose.

        The real game can crash or lose a command, so a call may fail now and then. The caller
        looks at the game again in any case.
        """
        text = await self.call(action.tool, action.arguments, **{"from": source})
        self._misses = 0 if self.progress.status == "ok" else self._misses + 1
        if self._misses >= MAX_MISSES:
            raise RunFailed(f"{MAX_MISSES} calls in a row by the {source} failed, the last: {text}")

    async def read(self, uri: str, type: type[T]) -> T:
        """A JSON resource."""
        contents = (await self.client.read_resource(uri)).contents[0]
        return msgspec.json.decode(cast(TextResourceContents, contents).text, type=type)

    async def prompt(
        self, name: str, arguments: dict[str, str] | None = None, **meta: Any
    ) -> list[str]:
        messages = (await self.client.get_prompt(name, arguments, meta=_keyed(meta))).messages
        return [cast(TextContent, message.content).text for message in messages]

    async def tools(self) -> list[Tool]:
        """The paper's tools, without the extras that agent hosts need."""
        listed = (await self.client.list_tools()).tools
        return [tool for tool in listed if not (tool.meta or {}).get("spire-mcp/extra")]


def _keyed(meta: Mapping[str, Any]) -> RequestParamsMeta:
    return cast(RequestParamsMeta, {f"spire-mcp/{key}": value for key, value in meta.items()})


@asynccontextmanager
async def connect(server: Server[Any] | str, name: str) -> AsyncIterator[Client]:
    """A client of a server in this process, or of one at a URL."""
    info = Implementation(name=f"spire-mcp/{name}", version="1")
    async with Client(server, client_info=info, cache=None, validate_tool_results=False) as client:
        yield client
