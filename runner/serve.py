"""Serves a cohort over MCP until the process is ended."""

import asyncio
import gc
import os
import signal
import sys
from typing import Any

import anyio

from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.plan import served_cohort
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import build_server
from spire_mcp.server.mcp.clients import HOSTS
from spire_mcp.server.mcp.stdio import serve_stdio


def serve(options: dict[str, Any], port: int | None, address: str, host: str | None) -> None:
    """On stdio or, with a `port`, over HTTP. `host` overrides the name that a client gives."""
    if host not in (None, "other", "none", *HOSTS):
        raise BadInput(f"--host must be {', '.join(HOSTS)}, other or none")
    cohort = served_cohort(options)
    cohort.create()
    gc.freeze()  # Else each full collection walks all that was imported, and delays a call.
    anyio.run(_serve, cohort, port, address, host)


async def _serve(cohort: Cohort, port: int | None, address: str, host: str | None) -> None:
    async with open_harness(cohort, shared=port is not None) as harness:
        _stop_on_signals(harness)
        server = build_server(harness, host=host)
        if port is None:
            await serve_stdio(server)
            return
        from spire_mcp.server.mcp.http import TOKEN_VARIABLE, serving

        async with serving(server, port, address, os.environ.get(TOKEN_VARIABLE, "")) as url:
            print(f"Serving {url}, with logs in {cohort.folder}", file=sys.stderr, flush=True)
            await anyio.sleep_forever()


def _stop_on_signals(harness: Harness) -> None:
    """Finish the call under way, let go of the game, and exit."""
    loop = asyncio.get_running_loop()

    async def stop(number: int) -> None:
        try:
            await harness.aclose()
        finally:
            os._exit(128 + number)  # A thread that is reading stdin cannot be woken.

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda got, _: asyncio.run_coroutine_threadsafe(stop(got), loop))
