"""Worker processes, for work that needs a core of its own.

The pools of `multiprocessing` and anyio import the caller's script again in each worker. That
would start a second benchmark from any script that calls `bench` at its top level.
"""

import gc
import os
import pickle
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar, TypeVarTuple, cast

import anyio
import psutil
from anyio.abc import Process
from anyio.from_thread import start_blocking_portal
from anyio.streams.buffered import BufferedByteReceiveStream

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import work; work()"
_LENGTH_BYTES = 8
SECONDS_TO_END = 3  # between asking a program to end and killing it
READERS = min(os.cpu_count() or 1, 8)  # The workers that read logs. Each takes about 70 MB.


class Processes:
    """Starts workers as they are needed, up to a limit. Leaving the context ends them all."""

    def __init__(self, limit: int, lost: type[Exception] = ChildProcessError) -> None:
        """`lost` is raised for a call whose worker dies."""
        self._lost = lost
        self._last_used = 0.0
        self._room = anyio.Semaphore(limit)
        self._idle: list[Process] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.end_idle()

    async def end_idle(self, seconds: float = 0) -> None:
        """Free the memory of the waiting workers, unless one was used within `seconds`."""
        while self._idle and time.monotonic() - self._last_used >= seconds:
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
                raise self._lost(f"a worker process ended with code {worker.returncode}") from None
            raise
        self._idle.append(worker)
        self._last_used = time.monotonic()
        if error:
            raise error
        return cast(T, result)


class Readers(Processes):
    """Workers for calls that are safe to make twice, such as reading logs."""

    def __init__(self) -> None:
        super().__init__(READERS)

    async def run(self, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
        try:
            return await super().run(function, *arguments)
        except ChildProcessError:  # The system may have ended the worker to free memory.
            return function(*arguments)


def spread(function: Callable[[*Ts], T], calls: Iterable[tuple[*Ts]], heavy: bool) -> Iterator[T]:
    """Each call's result, in order. Workers make the calls if the job is `heavy` enough to pay."""
    if not heavy or READERS == 1:
        yield from (function(*arguments) for arguments in calls)
        return
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Readers()) as workers,
    ):
        begun: deque[Future[T]] = deque()
        for arguments in calls:
            begun.append(portal.start_task_soon(partial(workers.run, function, *arguments)))
            if len(begun) > 2 * READERS:
                yield begun.popleft().result()
        yield from (call.result() for call in begun)


async def _new_worker() -> Process:
    # In a session of its own, Ctrl-C reaches only the command, which then ends its workers.
    words = [sys.executable, "-c", _START, *sys.path]
    return await anyio.open_process(words, stderr=None, start_new_session=True)


def work() -> None:
    """A worker's life: it answers calls until its stdin is closed."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a call prints must not get in among the replies.
    calls = os.fdopen(0, "rb")
    gc.set_threshold(100_000)  # Its calls make many small objects, and few cycles.
    while calls.peek():
        function, arguments = pickle.load(calls)
        try:
            reply = pickle.dumps((function(*arguments), None))
        except Exception as error:
            error.add_note(traceback.format_exc())
            reply = pickle.dumps((None, error))
        try:
            replies.write(len(reply).to_bytes(_LENGTH_BYTES) + reply)
            replies.flush()
        except BrokenPipeError:  # The command was killed. A normal exit would flush again.
            os._exit(1)


async def end_program(process: Process) -> None:
    """End a process and its children. They are asked first, so that they can finish saving."""
    family = []
    with suppress(psutil.NoSuchProcess):
        if process.returncode is None:
            parent = psutil.Process(process.pid)
            family = [parent, *parent.children(recursive=True)]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.terminate()
    with anyio.move_on_after(SECONDS_TO_END, shield=True):
        while any(map(_is_alive, family)):
            await anyio.sleep(0.01)
    for member in filter(_is_alive, family):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    with anyio.CancelScope(shield=True):
        await process.aclose()


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
