"""The harness as an MCP server."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast, get_args
from urllib.parse import unquote

import anyio
import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.session import ServerSession
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ResourceUpdated
from mcp.shared.exceptions import MCPError

from spire_mcp.games.spire import pages
from spire_mcp.games.spire.resources import ENTRY, RESOURCES, SCHEME
from spire_mcp.games.spire.tools.lookup import look_up
from spire_mcp.records.settings import package_version
from spire_mcp.server.harness import OUTAGES, Harness
from spire_mcp.server.mcp.clients import PREFIX, Callers
from spire_mcp.server.prompts import prompt
from spire_mcp.server.request import Texts
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools.matching import plain
from spire_mcp.server.tools.refusal import Refusal
from spire_mcp.server.tools.tool import TOOLS, Tool

Context = ServerRequestContext[Any]
OnCall = Callable[[Mapping[str, Any], dict[str, Any]], None]
T = TypeVar("T")

PROMPTS = {
    "play": "Start playing: the rules, the compendium and the game as it stands.",
    "compendium": "The rules and all that you may find, or one entry.",
    "system": "The system prompt, in its two parts.",
    "opening": "The first message of the current conversation.",
}
_ARGUMENTS = {
    "compendium": types.PromptArgument(name="name", description="Just this entry."),
    "system": types.PromptArgument(name="compendium", description="none leaves its entries out."),
}
_CHANGING = [SCHEME + name for name, resource in RESOURCES.items() if resource.changes]


def build_server(
    harness: Harness, on_call: OnCall | None = None, host: str | None = None
) -> Server[Any]:
    """`on_call` gets each call's `_meta` and progress. `host` overrides a client's own name."""
    surface = _Surface(harness, Callers(host), on_call)
    server: Server[Any] = Server(
        "game",
        version=package_version(),
        instructions=prompt("instructions"),
        on_list_tools=surface.list_tools,
        on_call_tool=surface.call_tool,
        on_list_resources=surface.list_resources,
        on_list_resource_templates=surface.list_templates,
        on_read_resource=surface.read_resource,
        on_subscribe_resource=surface.subscribe,
        on_unsubscribe_resource=surface.unsubscribe,
        on_subscriptions_listen=surface.listen,
        on_list_prompts=surface.list_prompts,
        on_get_prompt=surface.get_prompt,
        on_completion=surface.complete,
    )
    server.add_notification_handler(
        "notifications/cancelled", types.CancelledNotificationParams, surface.cancelled
    )
    server.middleware.clear()  # Tracing would cost each call more than the game does.
    return server


def declare(tool: Tool, with_ack: bool = False) -> types.Tool:
    read_only = tool.role == "read" and tool.name != "end_batch"
    return types.Tool(
        name=tool.name,
        description=tool.about,
        input_schema=tool.schema(with_ack),
        annotations=types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
        if read_only
        else types.ToolAnnotations(destructive_hint=False, open_world_hint=False),
        _meta={PREFIX + "extra": True} if tool.extra else None,
    )


class _Surface:
    def __init__(self, harness: Harness, callers: Callers, on_call: OnCall | None) -> None:
        self._harness = harness
        self._callers = callers
        self._on_call = on_call
        self._bus = InMemorySubscriptionBus()
        self._listen = ListenHandler(self._bus)
        self._listeners = 0
        self._subscribers: dict[tuple[str, str], ServerSession] = {}  # by URI and HTTP session

    async def list_tools(self, ctx: Context, _: object) -> types.ListToolsResult:
        host = self._callers.host(self._meet(ctx))
        tools = [declare(tool, with_ack=host is not None) for tool in self._harness.tools.values()]
        if host == "claude-code":
            tools.append(declare(TOOLS["end_batch"]))
            for tool in tools:
                tool.meta = (tool.meta or {}) | {"anthropic/alwaysLoad": True}
        return types.ListToolsResult(tools=tools)

    async def call_tool(self, ctx: Context, params: types.CallToolRequestParams) -> Any:
        """The result is a plain dict, which the SDK checks once instead of twice."""
        client, meta = self._meet(ctx), ctx.meta or {}
        if params.name == "end_batch" and self._callers.host(client):
            await self._end_batch()
            return {"content": [], "resultType": "complete"}
        request = self._callers.request(params.name, params.arguments or {}, meta, client)
        reply = await self._harness.call(request)
        if self._on_call:
            self._on_call(meta, reply.progress)
        watched = self._listeners or self._subscribers
        if watched and reply.status == "ok" and TOOLS[request.tool].role != "read":
            await self._announce()
        return {
            "content": [{"type": "text", "text": reply.text}],
            "isError": reply.status != "ok",
            "resultType": "complete",
            "_meta": {PREFIX + "progress": reply.progress},
        }

    async def cancelled(self, ctx: Context, _: object) -> None:
        # OpenCode cancels its answered requests when a response is over.
        if self._callers.host(self._meet(ctx)) == "opencode":
            await self._end_batch()

    async def list_resources(self, ctx: Context, _: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(
            resources=[
                types.Resource(
                    uri=SCHEME + name, name=name, description=r.about, mime_type=r.mime_type
                )
                for name, r in RESOURCES.items()
            ]
        )

    async def list_templates(self, ctx: Context, _: object) -> types.ListResourceTemplatesResult:
        entry = types.ResourceTemplate(
            uri_template=ENTRY + "{name}",
            name="entry",
            description="One entry of the compendium, by its shown name.",
            mime_type="text/plain",
        )
        return types.ListResourceTemplatesResult(resource_templates=[entry])

    async def read_resource(
        self, ctx: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        uri, mime_type = params.uri, "text/plain"
        if uri.startswith(ENTRY):
            text = await self._read(ctx, lambda run: _entry(run, unquote(uri.removeprefix(ENTRY))))
        elif uri.startswith(SCHEME) and (resource := RESOURCES.get(uri.removeprefix(SCHEME))):
            text, mime_type = await self._read(ctx, resource.text), resource.mime_type
        else:
            raise MCPError(types.INVALID_PARAMS, f"There is no resource {uri:.200}")
        content = types.TextResourceContents(uri=uri, text=text, mime_type=mime_type)
        return types.ReadResourceResult(contents=[content])

    async def list_prompts(self, ctx: Context, _: object) -> types.ListPromptsResult:
        return types.ListPromptsResult(
            prompts=[
                types.Prompt(
                    name=name,
                    description=about,
                    arguments=[_ARGUMENTS[name]] if name in _ARGUMENTS else None,
                )
                for name, about in PROMPTS.items()
            ]
        )

    async def get_prompt(
        self, ctx: Context, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        if params.name not in PROMPTS:
            raise MCPError(types.INVALID_PARAMS, f"There is no prompt {params.name:.200}")
        texts = await self._read(ctx, lambda run: _prompt(run, params.name, params.arguments or {}))
        return types.GetPromptResult(
            messages=[
                types.PromptMessage(role="user", content=types.TextContent(type="text", text=text))
                for text in texts
            ]
        )

    async def complete(
        self, ctx: Context, params: types.CompleteRequestParams
    ) -> types.CompleteResult:
        names = []
        if params.argument.name == "name":
            typed = plain(params.argument.value[:200])
            known = await self._read(ctx, lambda run: run.view.entry_names(run.settings.bestiary))
            names = sorted({name for name in known if f" {typed}" in f" {plain(name)}"})
        completion = types.Completion(
            values=names[:100], total=len(names), has_more=len(names) > 100
        )
        return types.CompleteResult(completion=completion)

    async def listen(
        self, ctx: Context, params: types.SubscriptionsListenRequestParams
    ) -> types.SubscriptionsListenResult:
        self._listeners += 1
        try:
            return await self._listen(ctx, params)
        finally:
            self._listeners -= 1

    async def subscribe(
        self, ctx: Context, params: types.SubscribeRequestParams
    ) -> types.EmptyResult:
        if params.uri in _CHANGING:
            self._subscribers[params.uri, _session_id(ctx)] = ctx.session
        return types.EmptyResult()

    async def unsubscribe(
        self, ctx: Context, params: types.UnsubscribeRequestParams
    ) -> types.EmptyResult:
        self._subscribers.pop((params.uri, _session_id(ctx)), None)
        return types.EmptyResult()

    async def _announce(self) -> None:
        for uri in _CHANGING if self._listeners else ():
            await self._bus.publish(ResourceUpdated(uri))
        for key, session in list(self._subscribers.items()):
            try:
                await session.send_resource_updated(key[0])
            except (anyio.ClosedResourceError, anyio.BrokenResourceError):
                self._subscribers.pop(key, None)

    async def _end_batch(self) -> None:
        self._callers.signalled = True
        await self._harness.end_batch()

    async def _read(self, ctx: Context, render: Callable[[ServedRun], T]) -> T:
        self._meet(ctx)
        try:
            return await self._harness.read(render)
        except OUTAGES as error:
            raise MCPError(types.INTERNAL_ERROR, self._harness.reword(error)) from None

    def _meet(self, ctx: Context) -> str:
        """Note what a request says of its client, and return the client's name."""
        if (texts := (ctx.meta or {}).get(PREFIX + "texts")) in get_args(Texts):
            self._harness.texts = cast(Texts, texts)
        if (params := ctx.session.client_params) is None:
            return ""
        self._harness.client = f"{params.client_info.name} {params.client_info.version}"[:200]
        return params.client_info.name


def _session_id(ctx: Context) -> str:
    return ctx.request.headers.get("mcp-session-id", "") if ctx.request else ""


def _entry(run: ServedRun, name: str) -> str:
    try:
        return look_up(run, name[:200])
    except Refusal as refusal:
        raise MCPError(types.INVALID_PARAMS, run.say(refusal.template, **refusal.values)) from None


def _prompt(run: ServedRun, name: str, arguments: Mapping[str, str]) -> list[str]:
    if name == "system":
        return pages.system(run, with_entries=arguments.get("compendium") != "none")
    if name == "opening":
        return [pages.opening(run)]
    if name == "play":
        return [prompt("instructions"), pages.compendium(run), pages.state(run)]
    return [_entry(run, arguments.get("name") or "compendium")]
