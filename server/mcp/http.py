"""Streamable HTTP: open on loopback, with origin checks, and behind a bearer token elsewhere."""

import ipaddress
import re
import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from typing import Any

import anyio
import uvicorn
from mcp.server.lowlevel import Server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from spire_mcp.records.errors import BadInput
from spire_mcp.server.mcp.named_games import SCOPE_KEY

LOOPBACK = "127.0.0.1"
TOKEN_VARIABLE = "SPIRE_MCP_TOKEN"
MIN_TOKEN_CHARS = 16
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


def build_app(
    server: Server[Any], address: str = LOOPBACK, token: str = "", named: bool = False
) -> ASGIApp:
    if (token or not _is_loopback(address)) and len(token) < MIN_TOKEN_CHARS:
        raise BadInput(
            f"serving on {address} needs a bearer token: "
            f"set {TOKEN_VARIABLE} to a secret of at least {MIN_TOKEN_CHARS} characters"
        )
    names = [LOOPBACK, "localhost", "[::1]", _in_url(address)]
    # Elsewhere the server cannot know its own names, and a web page cannot know the token.
    security = TransportSecuritySettings(
        enable_dns_rebinding_protection=_is_loopback(address),
        allowed_hosts=[f"{name}:*" for name in names],
        allowed_origins=[f"http://{name}:*" for name in names],
    )
    app: ASGIApp = server.streamable_http_app(transport_security=security)
    app = _with_names(app) if named else app
    return _guarded(app, token) if token else app


@asynccontextmanager
async def serving(
    server: Server[Any], port: int, address: str = LOOPBACK, token: str = "", named: bool = False
) -> AsyncIterator[str]:
    """Serve in the background, and give the URL. Port 0 picks a free one."""
    app = build_app(server, address, token, named)
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family)
    except OSError as error:
        raise BadInput(f"cannot listen on {address}:{port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    web = _Uvicorn(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
    failure: Exception | None = None
    with listener:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(web.serve_until_told, listener)
            try:
                yield f"http://{_in_url(address)}:{listener.getsockname()[1]}/mcp"
            except Exception as error:  # Raised below, so that it is not wrapped in a group.
                failure = error
            finally:
                web.should_exit = True
    if failure:
        raise failure


def on_loopback(server: Server[Any]) -> AbstractAsyncContextManager[str]:
    return serving(server, 0)


class _Uvicorn(uvicorn.Server):
    async def serve_until_told(self, listener: socket.socket) -> None:
        with anyio.CancelScope(shield=True):
            await self.serve([listener])

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Signals belong to the command that runs this server.


def _with_names(app: ASGIApp) -> ASGIApp:
    """Serves `/mcp/NAME` as `/mcp`, with the name in the request's scope."""

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        name = scope.get("path", "").removeprefix("/mcp/").removesuffix("/")
        if scope["type"] == "http" and scope["path"].startswith("/mcp/") and name:
            if not _NAME.fullmatch(name):
                why = "A game's name is 1 to 64 letters, digits, hyphens or underscores."
                return await PlainTextResponse(why, 404)(scope, receive, send)
            scope = {**scope, "path": "/mcp", "raw_path": b"/mcp", SCOPE_KEY: name}
        return await app(scope, receive, send)

    return route


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            right = secrets.compare_digest(given.encode("latin-1"), token.encode())
            if scheme.lower() != "bearer" or not right:
                refusal = PlainTextResponse("Wrong token", 401, {"WWW-Authenticate": "Bearer"})
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guard


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"


def _in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address
