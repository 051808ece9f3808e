"""A series of episodes as an MCP server, with the names and `_meta` keys of the first game."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import mcp_types as types
import msgspec
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.shared.exceptions import MCPError

from spire_mcp.games.learn2play.checkout import QUIT
from spire_mcp.games.learn2play.episode import Episode
from spire_mcp.games.learn2play.series import OUTAGES, Series
from spire_mcp.games.learn2play.tools import NAME_CHARS, loggable, prompts
from spire_mcp.records.bank import tagged
from spire_mcp.records.settings import package_version

Context = ServerRequestContext[Any]
OnCall = Callable[[Mapping[str, Any], dict[str, Any]], None]
T = TypeVar("T")

_LABELS = {"batch": "spire-mcp/batch", "id": "spire-mcp/call", "source": "spire-mcp/from"}


def _observation(episode: Episode) -> dict[str, Any]:
    screen = episode.screen
    return {
        "text": screen.observation,
        "score": screen.score,
        "episode": episode.header.key.episode,
        "phase": episode.place.phase,
        "over": screen.done,
    }


def _choices(episode: Episode) -> list[dict[str, Any]]:
    kinds = {None: "protocol", QUIT: "skip"}
    return [a | {"kind": kinds.get(a["arguments"].get("action"), "act")} for a in episode.actions()]


TEXTS: dict[str, Callable[[Episode], str]] = {
    "game://state": Episode.state,
    "game://memory": lambda episode: tagged("memory", episode.memory) or "Your memory is empty.",
}
DATA: dict[str, Callable[[Episode], Any]] = {
    "game://observation": _observation,
    "game://actions": Episode.actions,
    "game://choices": _choices,
    "game://progress": Episode.progress,
    "game://bank": lambda episode: {"start": episode.header.bank, "now": episode.memory},
}
PROMPTS: dict[str, Callable[[Episode], list[str]]] = {
    "play": lambda episode: [prompts()["instructions"], episode.state()],
    "system": Episode.system,
    "opening": lambda episode: [episode.view()],
}


def build_server(
    series: Series, on_call: OnCall | None = None, host: str | None = None
) -> Server[Any]:
    surface = _Surface(series, on_call, host)
    return Server(
        "game",
        version=package_version(),
        instructions=prompts()["instructions"],
        on_list_tools=surface.list_tools,
        on_call_tool=surface.call_tool,
        on_list_resources=surface.list_resources,
        on_read_resource=surface.read_resource,
        on_list_prompts=surface.list_prompts,
        on_get_prompt=surface.get_prompt,
    )


class _Surface:
    def __init__(self, series: Series, on_call: OnCall | None, host: str | None) -> None:
        self._series, self._on_call, self._host = series, on_call, host

    async def list_tools(self, ctx: Context, _: object) -> types.ListToolsResult:
        self._meet(ctx)
        tools = [
            types.Tool(
                name=name,
                description=tool.about,
                input_schema=tool.schema(),
                annotations=types.ToolAnnotations(destructive_hint=False, open_world_hint=False),
                _meta={"spire-mcp/extra": tool.extra, "anthropic/alwaysLoad": True},
            )
            for name, tool in self._series.tools.items()
        ]
        if (self._host or self._series.client).startswith("claude-code"):
            about = "For the host's hook only. Do not call it."
            tools.append(
                types.Tool(name="end_batch", description=about, input_schema={"type": "object"})
            )
        return types.ListToolsResult(tools=tools)

    async def call_tool(
        self, ctx: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        self._meet(ctx)
        if params.name == "end_batch":  # The hook is there for the first game.
            return types.CallToolResult(content=[])
        meta: Mapping[str, Any] = ctx.meta or {}
        labels = {name: _label(meta[key]) for name, key in _LABELS.items() if meta.get(key)}
        reply = await self._series.call(_label(params.name), params.arguments or {}, **labels)
        if self._on_call:
            self._on_call(meta, reply.progress)
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=reply.text)],
            is_error=reply.progress["status"] != "ok",
            _meta={"spire-mcp/progress": reply.progress},
        )

    async def list_resources(self, ctx: Context, _: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(
            resources=[
                types.Resource(uri=uri, name=uri.removeprefix("game://"), mime_type=_type_of(uri))
                for uri in (*TEXTS, *DATA)
            ]
        )

    async def read_resource(
        self, ctx: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        uri = params.uri
        content = await self._read(ctx, TEXTS | DATA, uri)
        text = content if uri in TEXTS else msgspec.json.encode(content).decode()
        found = types.TextResourceContents(uri=uri, text=text, mime_type=_type_of(uri))
        return types.ReadResourceResult(contents=[found])

    async def list_prompts(self, ctx: Context, _: object) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[types.Prompt(name=name) for name in PROMPTS])

    async def get_prompt(
        self, ctx: Context, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        return types.GetPromptResult(
            messages=[
                types.PromptMessage(role="user", content=types.TextContent(type="text", text=text))
                for text in await self._read(ctx, PROMPTS, params.name)
            ]
        )

    async def _read(self, ctx: Context, pages: dict[str, Callable[[Episode], T]], name: str) -> T:
        self._meet(ctx)
        if name not in pages:
            raise MCPError(types.INVALID_PARAMS, f"There is no {name:.200} in this game")
        try:
            return await self._series.read(pages[name])
        except OUTAGES as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None

    def _meet(self, ctx: Context) -> None:
        if params := ctx.session.client_params:
            self._series.client = _label(f"{params.client_info.name} {params.client_info.version}")


def _label(value: object) -> str:
    return loggable(value)[:NAME_CHARS]


def _type_of(uri: str) -> str:
    return "text/plain" if uri in TEXTS else "application/json"
