"""Worker processes, for work that needs a core of its own.

The pools of `multiprocessing` and anyio import the caller's script again in each worker. That
would start a second benchmark from any script that calls `bench` at its top level.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from typing import Self, TypeVar, TypeVarTuple, cast

import anyio
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream

from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.programs import end_program

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import work; work()"
_LENGTH_BYTES = 8


class Processes:
    """Starts workers as they are needed, up to a limit. Leaving the context ends them all."""

    def __init__(self, limit: int) -> None:
        self._room = anyio.Semaphore(limit)
        self._idle: list[Process] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        while self._idle:
            await end_program(self._idle.pop())

    async def run(self, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Call a module's function in a worker. Cancelling the call ends the worker."""
        async with self._room:
            return await self._run(function, *arguments)

    async def _run(self, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
        worker = self._idle.pop() if self._idle else await _new_worker()
        assert worker.stdin and worker.stdout
        replies = BufferedByteReceiveStream(worker.stdout)
        try:
            await worker.stdin.send(pickle.dumps((function, arguments)))
            length = int.from_bytes(await replies.receive_exactly(_LENGTH_BYTES))
            result, error = pickle.loads(await replies.receive_exactly(length))
        except BaseException as fault:
            await end_program(worker)
            if isinstance(fault, anyio.IncompleteRead | anyio.BrokenResourceError):
                raise RunFailed(f"a worker process ended with code {worker.returncode}") from None
            raise
        self._idle.append(worker)
        if error:
            raise error
        return cast(T, result)


async def _new_worker() -> Process:
    # In a session of its own, Ctrl-C reaches only the command, which then ends its workers.
    words = [sys.executable, "-c", _START, *sys.path]
    return await anyio.open_process(words, stderr=None, start_new_session=True)


def work() -> None:
    """A worker's life: it answers calls until its stdin is closed."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a call prints must not get in among the replies.
    calls = os.fdopen(0, "rb")
    while calls.peek():
        function, arguments = pickle.load(calls)
        try:
            reply = pickle.dumps((function(*arguments), None))
        except Exception as error:
            error.add_note(traceback.format_exc())
            reply = pickle.dumps((None, error))
        replies.write(len(reply).to_bytes(_LENGTH_BYTES) + reply)
        replies.flush()
