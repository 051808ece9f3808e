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
from spire_mcp.records.payloads import (
    EXTRA_KEY,
    PROGRESS_KEY,
    Action,
    CallProgress,
    RequestMeta,
    Texts,
)

T = TypeVar("T")

MAX_MISSES = 5
NO_META = RequestMeta()


class RunFailed(Exception):
    """The harness could not go on with this run. The run is kept, and can be resumed."""


class GameClient:
    """One run. A server that has moved on to its next run counts as done."""

    def __init__(self, client: Client, progress: CallProgress) -> None:
        self.client = client
        self.run = progress.run
        self.episode = progress.episode
        self.progress = progress
        self._misses = 0
        self._texts: Texts | None = None  # sent with every request, once a prompt has asked

    @classmethod
    async def join(cls, client: Client) -> "GameClient":
        game = cls(client, CallProgress())
        return cls(client, await game.read("game://progress", CallProgress))

    @property
    def done(self) -> bool:
        return self.progress.phase == "done" or self.progress.run != self.run

    async def call(
        self, tool: str, arguments: Mapping[str, Any], meta: RequestMeta = NO_META
    ) -> str:
        """Call a tool, and keep `progress` current."""
        result = await self.client.call_tool(tool, dict(arguments), meta=self._encoded(meta))
        text = "\n".join(part.text for part in result.content if isinstance(part, TextContent))
        self.progress = msgspec.convert((result.meta or {})[PROGRESS_KEY], CallProgress)
        if self.progress.status == "failed":
            # With no run open, the fault is in the surroundings: a full disk, or a lost game.
            raise RunFailed(text) if self.progress.run else Stop(text)
        return text

    async def take(self, action: Action, source: str) -> None:
        """Make a call that a program chose.

        The real game can crash or lose a command, so a call may fail now and then. The caller
        looks at the game again in any case.
        """
        text = await self.call(action.tool, action.arguments, RequestMeta(source=source))
        self._misses = 0 if self.progress.status == "ok" else self._misses + 1
        if self._misses >= MAX_MISSES:
            raise RunFailed(f"{MAX_MISSES} calls in a row by the {source} failed, the last: {text}")

    async def read(self, uri: str, type: type[T]) -> T:
        """A JSON resource."""
        contents = (await self.client.read_resource(uri, meta=self._encoded(NO_META))).contents[0]
        return msgspec.json.decode(cast(TextResourceContents, contents).text, type=type)

    async def prompt(
        self, name: str, arguments: dict[str, str] | None = None, texts: Texts | None = None
    ) -> list[str]:
        self._texts = texts or self._texts
        meta = self._encoded(NO_META)
        messages = (await self.client.get_prompt(name, arguments, meta=meta)).messages
        return [cast(TextContent, message.content).text for message in messages]

    async def tools(self) -> list[Tool]:
        """The paper's tools, without the extras that agent hosts need."""
        listed = (await self.client.list_tools()).tools
        return [tool for tool in listed if not (tool.meta or {}).get(EXTRA_KEY)]

    def _encoded(self, meta: RequestMeta) -> RequestParamsMeta:
        meta = msgspec.structs.replace(meta, texts=meta.texts or self._texts)
        return cast(RequestParamsMeta, msgspec.to_builtins(meta))


@asynccontextmanager
async def connect(server: Server[Any] | str, name: str) -> AsyncIterator[Client]:
    """A client of a server in this process, or of one at a URL."""
    info = Implementation(name=f"spire-mcp/{name}", version="1")
    async with Client(server, client_info=info, cache=None, validate_tool_results=False) as client:
        yield client
