"""Running the work of `bench` so that Ctrl-C and SIGTERM waste no paid call."""

import math
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from typing import NoReturn

import anyio
from anyio.from_thread import start_blocking_portal

from spire_mcp.clients.budget import Budget, Spend

SECONDS_OF_GRACE = 8  # Docker kills a program ten seconds after its SIGTERM.


class _Terminated(KeyboardInterrupt):
    pass


def run_until_interrupted(
    work: Callable[[], Awaitable[None]], budget: Budget, say: Callable[[str], None]
) -> bool:
    """Run until done, Ctrl-C or SIGTERM. Returns whether it was interrupted.

    The work gets a thread and an event loop of its own, since the caller may be in a running loop.
    """
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            previous = signal.signal(signal.SIGTERM, _terminate)
            stack.callback(signal.signal, signal.SIGTERM, previous or signal.SIG_DFL)
        portal = stack.enter_context(start_blocking_portal())
        task = portal.start_task_soon(work)
        try:
            _wait_for(task)
        except KeyboardInterrupt as interrupt:
            stack.callback(task.cancel)
            # A person at a terminal can cut the wait short. Anyone else expects a prompt end.
            by_person = sys.stderr.isatty() and not isinstance(interrupt, _Terminated)
            seconds = math.inf if by_person else SECONDS_OF_GRACE
            with suppress(KeyboardInterrupt):
                finishing = portal.start_task_soon(_finish_calls, budget, seconds, say)
                stack.callback(finishing.cancel)
                _wait_for(finishing)
            return True
        task.result()
    return False


def _terminate(*_: object) -> NoReturn:
    raise _Terminated


def _wait_for(task: Future[None]) -> None:
    while not task.done():
        wait([task], timeout=0.5)  # On Windows, Ctrl-C cannot end an endless wait.


async def _finish_calls(budget: Budget, seconds: float, say: Callable[[str], None]) -> None:
    def announce(calls: int, worst_case: Spend) -> None:
        limit = "" if seconds == math.inf else f" up to {seconds:g} seconds"
        say(
            f"Waiting{limit} for the model calls in flight ({calls}), to keep their replies. "
            f"Ctrl-C drops them now, and they then count as {worst_case}."
        )

    with anyio.move_on_after(seconds):
        await budget.wind_down(announce)
