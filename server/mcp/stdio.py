"""The SDK's stdio transport, with a limit on a request's size and one thread switch less."""

import json
import os
import re
import sys
import threading
from contextlib import suppress
from typing import Any, BinaryIO

import anyio
import mcp_types as types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from spire_mcp.server.limits import REQUEST_BYTES

_ENDS = 200  # Clients put a request's id just inside one of its ends.
_ID = r'"id"\s*:\s*(0|[1-9]\d{0,17}|"[\w-]{0,100}")'
_FIRST_ID = re.compile(rf"^\s*\{{[^{{]*?{_ID}".encode())
_LAST_ID = re.compile(rf"{_ID}[^}}]*\}}\s*$".encode())


async def serve_stdio(server: Server[Any]) -> None:
    """Until the client leaves. What other code prints goes to stderr, so it harms no reply."""
    sys.stdout.flush()
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
    pipes = _Pipes(incoming, outgoing)
    async with stdio_server(pipes, pipes) as (requests, replies):
        await server.run(requests, replies, server.create_initialization_options())


class _Pipes(anyio.AsyncFile[str]):
    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.Lock()

    async def readline(self) -> str:
        return await anyio.to_thread.run_sync(self._receive)

    async def write(self, text: Any) -> int:
        await anyio.to_thread.run_sync(self._send, text)
        return len(text)

    async def flush(self) -> None:
        """`write` has done it."""

    def _receive(self) -> str:
        while _is_cut(line := self._incoming.readline(REQUEST_BYTES)):
            head, tail = line[:_ENDS], b""
            while _is_cut(line):
                tail, line = line[-_ENDS:], self._incoming.readline(REQUEST_BYTES)
            found = _FIRST_ID.search(head) or _LAST_ID.search((tail + line)[-_ENDS:])
            message = f"The request is over the limit of {REQUEST_BYTES:,} bytes."
            error = {"code": types.INVALID_REQUEST, "message": message}
            id = json.loads(found[1]) if found else None
            self._send(json.dumps({"jsonrpc": "2.0", "id": id, "error": error}) + "\n")
        return line.decode(errors="replace")

    def _send(self, text: str) -> None:
        # A client that has gone has closed stdin too, which ends the server in good order.
        with self._sending, suppress(OSError):
            self._outgoing.write(text.encode())
            self._outgoing.flush()


def _is_cut(line: bytes) -> bool:
    return len(line) == REQUEST_BYTES and not line.endswith(b"\n")
