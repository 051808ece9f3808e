"""The harness as an MCP server."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from typing import Any, TypeVar
from urllib.parse import unquote

import anyio
import mcp_types as types
import msgspec
from mcp.server.lowlevel import Server
from mcp.server.session import ServerSession
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ResourceUpdated
from mcp.shared.exceptions import MCPError

from spire_mcp.records.payloads import EXTRA_KEY, PROGRESS_KEY
from spire_mcp.records.settings import package_version
from spire_mcp.server.game import Resource
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.clients import Context, Hosts, caller_of
from spire_mcp.server.mcp.named_games import SCOPE_KEY, NamedGames
from spire_mcp.server.mcp.resources import (
    ENTRY,
    SCHEME,
    SHOW_THE_SCREEN,
    messages,
    prompts_of,
    resources_of,
)
from spire_mcp.server.request import Caller
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools import common
from spire_mcp.server.tools.matching import plain
from spire_mcp.server.tools.refusal import Refusal
from spire_mcp.server.tools.tool import Tool

OnCall = Callable[[Mapping[str, Any], dict[str, Any]], None]
T = TypeVar("T")

_ARGUMENTS = {
    "compendium": types.PromptArgument(name="name", description="Just this entry."),
    "system": types.PromptArgument(name="compendium", description="none leaves its entries out."),
}
_connections = count()


def build_server(
    harness: Harness,
    on_call: OnCall | None = None,
    host: str | None = None,
    named: NamedGames | None = None,
) -> Server[Any]:
    """`on_call` gets each call's `_meta` and progress. `host` overrides a client's own name."""
    handlers = _Handlers(harness, Hosts(host), on_call)

    def routed(handle: Callable[[_Handlers, Context, Any], Awaitable[T]]) -> Any:
        """The handler of the game that a request's URL names."""

        async def route(ctx: Context, params: Any) -> T:
            if not (named and ctx.request and (name := ctx.request.scope.get(SCOPE_KEY))):
                return await handle(handlers, ctx, params)
            async with named.use(name) as game:
                game.handlers = game.handlers or _Handlers(game.harness, Hosts(host), on_call)
                return await handle(game.handlers, ctx, params)

        return route if named else partial(handle, handlers)

    server: Server[Any] = Server(
        "game",
        version=package_version(),
        instructions=harness.game.prompt("instructions"),
        lifespan=_number_connection,
        on_list_tools=routed(_Handlers.list_tools),
        on_call_tool=routed(_Handlers.call_tool),
        on_list_resources=routed(_Handlers.list_resources),
        on_list_resource_templates=routed(_Handlers.list_templates),
        on_read_resource=routed(_Handlers.read_resource),
        on_subscribe_resource=routed(_Handlers.subscribe),
        on_unsubscribe_resource=routed(_Handlers.unsubscribe),
        on_subscriptions_listen=routed(_Handlers.listen),
        on_list_prompts=routed(_Handlers.list_prompts),
        on_get_prompt=routed(_Handlers.get_prompt),
        on_completion=routed(_Handlers.complete),
    )
    server.add_notification_handler(
        "notifications/cancelled", types.CancelledNotificationParams, routed(_Handlers.cancelled)
    )
    server.middleware.clear()  # Tracing would cost each call more than the game does.
    return server


def declare(tool: Tool, with_ack: bool = False) -> types.Tool:
    hints = types.ToolAnnotations(read_only_hint=tool.role == "read", open_world_hint=False)
    if tool.role != "read":  # A move in the game only adds to the run's log.
        hints.destructive_hint = tool.destructive
    return types.Tool(
        name=tool.name,
        description=tool.about,
        input_schema=tool.schema(with_ack),
        annotations=hints,
        _meta={EXTRA_KEY: True} if tool.extra else None,
    )


@asynccontextmanager
async def _number_connection(_: Server[int]) -> AsyncIterator[int]:
    """The SDK enters this for each connection within the process, and once for all of HTTP."""
    yield next(_connections)


class _Handlers:
    def __init__(self, harness: Harness, hosts: Hosts, on_call: OnCall | None) -> None:
        self._harness = harness
        self._game = harness.game
        self._hosts = hosts
        self._on_call = on_call
        self._resources = {SCHEME + name: r for name, r in resources_of(harness.game).items()}
        self._changing = [uri for uri, resource in self._resources.items() if resource.changes]
        self._prompts = prompts_of(harness.game)
        self._bus = InMemorySubscriptionBus()
        self._listen = ListenHandler(self._bus)
        self._listeners = 0
        self._subscribers: dict[tuple[str, str], ServerSession] = {}  # by URI and caller

    async def list_tools(self, ctx: Context, _: object) -> types.ListToolsResult:
        host = self._hosts.of(caller_of(ctx))
        tools = [declare(tool, with_ack=host is not None) for tool in self._harness.tools.values()]
        if host == "claude-code":
            tools.append(declare(common.end_batch))
            for tool in tools:
                tool.meta = (tool.meta or {}) | {"anthropic/alwaysLoad": True}
        return types.ListToolsResult(tools=tools)

    async def call_tool(self, ctx: Context, params: types.CallToolRequestParams) -> Any:
        """The result is a plain dict, which the SDK checks once instead of twice."""
        caller, meta = caller_of(ctx), ctx.meta or {}
        if params.name == "end_batch" and self._hosts.of(caller):
            await self._end_batch(caller)
            return {"content": [], "resultType": "complete"}
        request = self._hosts.request(params.name, params.arguments or {}, meta, caller)
        reply = await self._harness.call(request)
        progress = msgspec.structs.asdict(reply.progress)
        if self._on_call:
            self._on_call(meta, progress)
        tool = self._harness.tools.get(request.tool)
        watched = self._listeners or self._subscribers
        if watched and reply.status == "ok" and tool and tool.role != "read":
            await self._announce()
        return {
            "content": [{"type": "text", "text": reply.text}],
            "isError": reply.status != "ok",
            "resultType": "complete",
            "_meta": {PROGRESS_KEY: progress},
        }

    async def cancelled(self, ctx: Context, _: object) -> None:
        # OpenCode cancels its answered requests when a response is over.
        if self._hosts.of(caller := caller_of(ctx)) == "opencode":
            await self._end_batch(caller)

    async def list_resources(self, ctx: Context, _: object) -> types.ListResourcesResult:
        return types.ListResourcesResult(
            resources=[
                types.Resource(
                    uri=uri,
                    name=uri.removeprefix(SCHEME),
                    description=resource.about,
                    mime_type=_mime_type(resource),
                )
                for uri, resource in self._resources.items()
            ]
        )

    async def list_templates(self, ctx: Context, _: object) -> types.ListResourceTemplatesResult:
        entry = types.ResourceTemplate(
            uri_template=ENTRY + "{name}",
            name="entry",
            description="One entry of the compendium, by its shown name.",
            mime_type="text/plain",
        )
        return types.ListResourceTemplatesResult(
            resource_templates=[entry] if self._game.has_compendium else []
        )

    async def read_resource(
        self, ctx: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        uri, mime_type = params.uri, "text/plain"
        if resource := self._resources.get(uri):
            mime_type = _mime_type(resource)
            text = await self._read(ctx, lambda run: _text(resource, run), resource.shows_screen)
        elif uri.startswith(ENTRY) and self._game.has_compendium:
            name = unquote(uri.removeprefix(ENTRY))[:200]
            text = await self._read(ctx, lambda run: self._game.look_up(run, name))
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
                for name, about in self._prompts.items()
            ]
        )

    async def get_prompt(
        self, ctx: Context, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        if params.name not in self._prompts:
            raise MCPError(types.INVALID_PARAMS, f"There is no prompt {params.name:.200}")
        texts = await self._read(
            ctx,
            lambda run: messages(self._game, run, params.name, params.arguments or {}),
            params.name in SHOW_THE_SCREEN,
        )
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
            known = await self._read(ctx, self._game.entry_names)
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
        if params.uri in self._changing:
            self._subscribers[params.uri, caller_of(ctx).id] = ctx.session
        return types.EmptyResult()

    async def unsubscribe(
        self, ctx: Context, params: types.UnsubscribeRequestParams
    ) -> types.EmptyResult:
        self._subscribers.pop((params.uri, caller_of(ctx).id), None)
        return types.EmptyResult()

    async def _announce(self) -> None:
        for uri in self._changing if self._listeners else ():
            await self._bus.publish(ResourceUpdated(uri))
        for key, session in list(self._subscribers.items()):
            try:
                await session.send_resource_updated(key[0])
            except (anyio.ClosedResourceError, anyio.BrokenResourceError):
                self._subscribers.pop(key, None)

    async def _end_batch(self, caller: Caller) -> None:
        self._hosts.signalling.add(caller.id)
        await self._harness.end_batch(caller)

    async def _read(
        self, ctx: Context, render: Callable[[ServedRun[Any]], T], shows_screen: bool = False
    ) -> T:
        def read(run: ServedRun[Any]) -> T:
            try:
                return run.read(render, shows_screen)
            except Refusal as refusal:
                message = run.say(refusal.template, **refusal.values)
                raise MCPError(types.INVALID_PARAMS, message) from None

        try:
            return await self._harness.read(read, caller_of(ctx))
        except self._harness.outages as error:
            message = self._game.reword(self._harness.cohort, str(error))
            raise MCPError(types.INTERNAL_ERROR, message) from None


def _mime_type(resource: Resource) -> str:
    return "application/json" if resource.is_json else "text/plain"


def _text(resource: Resource, run: ServedRun[Any]) -> str:
    content = resource.render(run)
    return msgspec.json.encode(content).decode() if resource.is_json else str(content)
