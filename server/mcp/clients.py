"""Who is calling, and what their `_meta` says of the batch that a call belongs to."""

import hashlib
from collections.abc import Mapping
from typing import Any, get_args

from mcp.server.context import ServerRequestContext

from spire_mcp.records.payloads import META_PREFIX, Texts
from spire_mcp.server import limits
from spire_mcp.server.request import Caller, Request

HOSTS = ("claude-code", "codex", "opencode")
_TEXTS = get_args(Texts)

Context = ServerRequestContext[Any]


def caller_of(ctx: Context) -> Caller:
    """Clients differ by connection, HTTP session or name. Stateless HTTP has only the name."""
    params = ctx.session.client_params
    title = _label(f"{params.client_info.name} {params.client_info.version}") if params else ""
    session = ctx.request.headers.get("mcp-session-id", "") if ctx.request else ""
    meta: Mapping[str, Any] = ctx.meta or {}
    texts = meta.get(META_PREFIX + "texts")
    id = f"{ctx.lifespan_context} {session} {title}"
    return Caller(id, title[:200], texts if texts in _TEXTS else None)


class Hosts:
    """Which clients are agent hosts, and which of those mark the end of each response."""

    def __init__(self, named: str | None) -> None:
        self._named = named  # from a flag; it stands for every client
        self.signalling: set[str] = set()  # by the caller's id

    def of(self, caller: Caller) -> str | None:
        if self._named:
            return self._named if self._named != "none" else None
        title = caller.title.lower()
        return next((host for host in HOSTS if title.startswith(host)), None)

    def request(
        self, tool: str, arguments: dict[str, Any], meta: Mapping[str, Any], caller: Caller
    ) -> Request:
        """A value of the wrong type in `_meta` is read as text, or else ignored."""
        host = self.of(caller)
        batch = _label(meta.get(META_PREFIX + "batch"))
        if host == "codex" and not batch and str(meta.get("callId")).startswith("exec-"):
            batch = _label(meta.get("itemId"))  # The calls of one script share it.
        return Request(
            tool=_label(tool),
            arguments=arguments,
            batch=batch,
            id=_label(meta.get(META_PREFIX + "call")),
            last=meta.get(META_PREFIX + "last") is True,
            source=_label(meta.get(META_PREFIX + "from")),
            extras=meta.get(META_PREFIX + "extras") is not False,
            wants_message=meta.get(META_PREFIX + "message") is True,
            hosted=host is not None,
            needs_ack=host is not None and not batch and caller.id not in self.signalling,
            caller=caller,
        )


def _label(value: object) -> str:
    """Short text that can be logged. Two long values stay different."""
    text = "" if value is None else str(value).encode(errors="replace").decode()
    if len(text) <= limits.NAME_CHARS:
        return text
    return f"{text[:80]}#{hashlib.sha256(text.encode()).hexdigest()}"
