"""Serves a cohort over MCP until the process is ended."""

import asyncio
import gc
import os
import signal
import sys
from functools import partial
from typing import Any

import anyio

from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.games import game_for, open_harness
from spire_mcp.runner.plan import served_cohort
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import build_server
from spire_mcp.server.mcp.clients import HOSTS
from spire_mcp.server.mcp.named_games import NamedGames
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
        named = NamedGames(partial(named_harness, cohort))
        _stop_on_signals(harness, named)
        if port is None:
            await serve_stdio(build_server(harness, host=host))
            return
        from spire_mcp.server.mcp.http import TOKEN_VARIABLE, serving

        has_names = not cohort.settings.traits.one_at_a_time
        server = build_server(harness, host=host, named=named)
        token = os.environ.get(TOKEN_VARIABLE, "")
        async with serving(server, port, address, token, has_names) as url:
            print(f"Serving {url}, with logs in {cohort.folder}", file=sys.stderr, flush=True)
            await named.put_idle_ones_away()


def named_harness(main: Cohort, name: str) -> Harness:
    """Each name is a player of its own, so it shares neither a run nor a memory with another."""
    # A folder for each keeps the cost of opening one apart from how many there are.
    own = {"name": name, "out": main.settings.out / "games" / f"game-{name}"}
    settings = main.settings.model_copy(update=own)
    return Harness(Cohort(settings), game_for(settings), shared=True)


def _stop_on_signals(harness: Harness, named: NamedGames) -> None:
    """Finish the calls under way, let go of the games, and exit."""
    loop = asyncio.get_running_loop()

    async def stop(number: int) -> None:
        try:
            await harness.aclose()
            await named.aclose()
        finally:
            os._exit(128 + number)  # A thread that is reading stdin cannot be woken.

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda got, _: asyncio.run_coroutine_threadsafe(stop(got), loop))
