"""The HTTP client under every provider's library. It sees each request as it really goes out."""

import json
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import httpx2

SECONDS_PER_CALL = 3600
SECONDS_TO_CONNECT = 10

# The probes stop a router from dropping a silent connection, and find a dead one in 90 seconds.
# macOS calls the idle time TCP_KEEPALIVE.
_KEEP_ALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPALIVE": 30, "TCP_KEEPINTVL": 15, "TCP_KEEPCNT": 4}
_LEVEL_FIELDS = ("effort", "reasoningeffort", "thinkinglevel")
_BUDGET_FIELDS = ("budgettokens", "thinkingbudget")


@dataclass
class Traffic:
    """One attempt's HTTP request: what to change in it, and what became of it."""

    extra_fields: Mapping[str, Any]
    seconds_of_silence: float
    effort: str = ""
    sent: bool = False
    status: int | None = None

    @contextmanager
    def followed(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    async def trace(self, event: str, details: Mapping[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            _keep_alive(details["return_value"].get_extra_info("socket"))
        elif event.endswith("send_request_body.started"):
            self.sent |= details["request"].method != b"CONNECT"  # That one is for a proxy.


_current: ContextVar[Traffic] = ContextVar("traffic")


class HttpClient(httpx2.AsyncClient):
    def __init__(self) -> None:
        super().__init__(timeout=SECONDS_PER_CALL, limits=httpx2.Limits(max_connections=None))

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        traffic, body = _current.get(), json.loads(request.content or b"{}")
        if traffic.extra_fields:
            body = merged(body, traffic.extra_fields)
            del request.headers["Content-Length"]
            request = httpx2.Request(
                request.method, request.url, headers=request.headers, json=body
            )
        traffic.effort = _effort_in(body)
        timeout = httpx2.Timeout(traffic.seconds_of_silence, connect=SECONDS_TO_CONNECT)
        request.extensions |= {"timeout": timeout.as_dict(), "trace": traffic.trace}
        response = await super().send(request, **options)
        traffic.status = response.status_code
        is_whole = response.is_success and "json" in response.headers.get("Content-Type", "")
        if is_whole and body.get("stream") and request.url.path.endswith("/chat/completions"):
            return _as_stream(await response.aread(), request)
        return response


def merged(base: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for name, value in extra.items():
        both = isinstance(value, dict) and isinstance(base.get(name), dict)
        result[name] = merged(base[name], value) if both else value
    return result


def _keep_alive(connection: socket.socket) -> None:
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEP_ALIVE.items():
        with suppress(AttributeError, OSError):  # Each system has only some of them.
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _effort_in(fields: Mapping[str, Any]) -> str:
    """The libraries change some levels into others, so only the request itself can tell."""
    for name, value in fields.items():
        plain = name.replace("_", "").lower()
        if plain in _LEVEL_FIELDS and value:
            return str(value).lower()
        if plain in _BUDGET_FIELDS:
            return f"{value} tokens"
        if isinstance(value, dict) and (effort := _effort_in(value)):
            return effort
    return ""


def _as_stream(content: bytes, request: httpx2.Request) -> httpx2.Response:
    """Some servers answer a streamed chat in one piece, and gateways send their errors so."""
    reply = json.loads(content)
    for choice in reply.get("choices") or ():
        choice["delta"] = choice.pop("message", None) or {}
        choice["finish_reason"] = choice.get("finish_reason") or "stop"
    events = f"data: {json.dumps(reply)}\n\ndata: [DONE]\n\n"
    headers = {"Content-Type": "text/event-stream"}
    return httpx2.Response(200, headers=headers, text=events, request=request)
