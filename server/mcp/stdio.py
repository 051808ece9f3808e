"""The SDK's stdio transport, with a limit on a request's size and fewer thread switches."""

import json
import os
import re
import select
import sys
from contextlib import suppress
from typing import Any, BinaryIO

import anyio
import mcp_types as types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from spire_mcp.server.limits import REQUEST_BYTES

_CHUNK_BYTES = 65_536
_ENDS = 200  # Clients put a request's id just inside one of its ends.
_ID = r'"id"\s*:\s*(0|[1-9]\d{0,17}|"[\w-]{0,100}")'
_FIRST_ID = re.compile(rf"^\s*\{{[^{{]*?{_ID}".encode())
_LAST_ID = re.compile(rf"{_ID}[^}}]*\}}\s*$".encode())


async def serve_stdio(server: Server[Any]) -> None:
    """Until the client leaves. What other code prints goes to stderr, so it harms no reply."""
    sys.stdout.flush()
    if sys.platform != "win32":
        os.set_blocking(1, True)  # Otherwise a reply that the pipe has no room for is cut short.
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        pipes = _Pipes(os.dup(0), os.fdopen(os.dup(1), "wb"))
        os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
    async with stdio_server(pipes, pipes) as (requests, replies):
        await server.run(requests, replies, server.create_initialization_options())


class _Pipes(anyio.AsyncFile[str]):
    """A switch to a thread costs as much as a move, so one is used only where a pipe may block."""

    def __init__(self, incoming: int, outgoing: BinaryIO) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._unread = b""
        self._sending = anyio.Lock(fast_acquire=True)

    async def readline(self) -> str:
        while _is_cut(line := await self._receive()):
            head, tail = line[:_ENDS], b""
            while _is_cut(line):
                tail, line = line[-_ENDS:], await self._receive()
            found = _FIRST_ID.search(head) or _LAST_ID.search((tail + line)[-_ENDS:])
            message = f"The request is over the limit of {REQUEST_BYTES:,} bytes."
            error = {"code": types.INVALID_REQUEST, "message": message}
            id = json.loads(found[1]) if found else None
            await self.write(json.dumps({"jsonrpc": "2.0", "id": id, "error": error}) + "\n")
        if not line:
            await self._finish_replies()
        return line.decode(errors="replace")

    async def write(self, text: Any) -> int:
        data = text.encode()
        async with self._sending:
            if _has_room(self._outgoing, len(data)):
                self._send(data)
            else:
                await anyio.to_thread.run_sync(self._send, data)
        return len(text)

    async def flush(self) -> None:
        """`write` has done it."""

    async def _receive(self) -> bytes:
        """A line, or as much of it as the limit allows."""
        line = bytearray()
        while len(line) < REQUEST_BYTES and not line.endswith(b"\n"):
            if not (chunk := self._unread or await _read(self._incoming)):
                break
            end = min(chunk.find(b"\n") + 1 or len(chunk), REQUEST_BYTES - len(line))
            line += chunk[:end]
            self._unread = chunk[end:]
        return bytes(line)

    async def _finish_replies(self) -> None:
        """The end of the input cancels every request, even in a script that waits for replies."""
        await anyio.wait_all_tasks_blocked()
        while self._sending.locked():
            async with self._sending:
                pass
            await anyio.wait_all_tasks_blocked()

    def _send(self, data: bytes) -> None:
        # A client that has gone has closed stdin too, which ends the server in good order.
        with suppress(OSError):
            self._outgoing.write(data)
            self._outgoing.flush()


async def _read(pipe: int) -> bytes:
    if sys.platform == "win32":  # There only a socket can be waited for.
        return await anyio.to_thread.run_sync(os.read, pipe, _CHUNK_BYTES)
    if not select.select([pipe], [], [], 0)[0]:  # A plain file is always ready, and has no events.
        await anyio.wait_readable(pipe)
    return os.read(pipe, _CHUNK_BYTES)


def _has_room(pipe: BinaryIO, size: int) -> bool:
    if sys.platform == "win32":
        return False
    return size <= select.PIPE_BUF and bool(select.select([], [pipe], [], 0)[1])


def _is_cut(line: bytes) -> bool:
    return len(line) == REQUEST_BYTES and not line.endswith(b"\n")
