"""`spire-mcp serve`"""

import asyncio
import gc
import os
import signal
import sys
from typing import Annotated, Any

import anyio
import typer

from spire_mcp.cli.options import shared_options
from spire_mcp.records.cohort import Cohort
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.plan import served_cohort
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import build_server
from spire_mcp.server.mcp.clients import HOSTS
from spire_mcp.server.mcp.stdio import serve_stdio


@shared_options
def command(
    options: dict[str, Any],
    http: Annotated[
        int | None,
        typer.Option(metavar="PORT", min=0, max=65535, help="Serve at /mcp instead of on stdio."),
    ] = None,
    bind: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="For --http. Off loopback, set SPIRE_MCP_TOKEN too."),
    ] = "127.0.0.1",
    host: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help=f"Treat the client as {', '.join(HOSTS)}, other or none."
        ),
    ] = None,
) -> None:
    """Serve the game over MCP."""
    if host not in (None, "other", "none", *HOSTS):
        raise typer.BadParameter(f"--host must be {', '.join(HOSTS)}, other or none")
    cohort = served_cohort(options)
    cohort.create()
    gc.freeze()  # Else each full collection walks all that was imported, and delays a call.
    anyio.run(_serve, cohort, http, bind, host)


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
