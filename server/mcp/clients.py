"""Who is calling, and what their `_meta` says of the batch that a call belongs to."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from spire_mcp.server import limits
from spire_mcp.server.request import Request

PREFIX = "spire-mcp/"
HOSTS = ("claude-code", "codex", "opencode")


@dataclass
class Callers:
    named_host: str | None = None  # from a flag; it stands for every client
    signalled: bool = False  # the host has shown that it marks the end of each response

    def host(self, client_name: str) -> str | None:
        if self.named_host:
            return self.named_host if self.named_host != "none" else None
        return next((host for host in HOSTS if client_name.lower().startswith(host)), None)

    def request(
        self, tool: str, arguments: dict[str, Any], meta: Mapping[str, Any], client_name: str
    ) -> Request:
        host = self.host(client_name)
        batch = _label(meta.get(PREFIX + "batch"))
        if host == "codex" and not batch and str(meta.get("callId")).startswith("exec-"):
            batch = _label(meta.get("itemId"))  # The calls of one script share it.
        return Request(
            tool=_label(tool),
            arguments=arguments,
            batch=batch,
            id=_label(meta.get(PREFIX + "call")),
            last=meta.get(PREFIX + "last") is True,
            source=_label(meta.get(PREFIX + "from")),
            extras=meta.get(PREFIX + "extras") is not False,
            hosted=host is not None,
            needs_ack=host is not None and not batch and not self.signalled,
        )


def _label(value: object) -> str:
    """Short text that can be logged. Two long values stay different."""
    text = "" if value is None else str(value).encode(errors="replace").decode()
    if len(text) <= limits.NAME_CHARS:
        return text
    return f"{text[:80]}#{hashlib.sha256(text.encode()).hexdigest()}"
