"""`spire-mcp play`: the same game, for a person."""

from typing import Any

import anyio
import typer

from spire_mcp.cli.options import shared_options
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import SUFFIX, read_ends
from spire_mcp.runner.options import FIRST_GAME, load_settings


@shared_options
def command(options: dict[str, Any]) -> None:
    """Play in the terminal. The first game is at Ascension 0, with real names."""
    defaults: dict[str, Any] = {"name": "human"}
    if not load_settings(options).protocol:
        defaults |= FIRST_GAME
    cohort = Cohort(load_settings(defaults, options))
    try:
        code = anyio.run(_play, cohort)
    except KeyboardInterrupt:
        code = 130
    if code != 1:
        typer.echo(
            "Saved. The same command goes on from here, and `spire-mcp score` has your runs."
        )
    raise typer.Exit(code)


async def _play(cohort: Cohort) -> int:
    """Returns the exit code."""
    from spire_mcp.clients.budget import Stop
    from spire_mcp.clients.game import GameClient, RunFailed, connect
    from spire_mcp.clients.run_context import ungrouped
    from spire_mcp.clients.terminal.session import Session
    from spire_mcp.runner.games import game_for, open_harness
    from spire_mcp.server.mcp.app import build_server

    def on_end(run: str) -> None:
        header, summary = read_ends(cohort.folder / (run.partition("/")[2] + SUFFIX))
        if summary:
            typer.secho(
                f"Seed {header.seed}: floor {summary.floor}, acts cleared {summary.acts}, "
                f"score {summary.score:g}.",
                bold=True,
            )

    outages: tuple[type[Exception], ...] = (
        OSError,
        RunFailed,
        Stop,
        *game_for(cohort.settings).outages,
    )
    try:
        with ungrouped():
            async with open_harness(cohort, shared=True) as harness:
                await harness.read(lambda run: None)  # A bad file is named before MCP wraps it.
                async with connect(build_server(harness), "play") as client:
                    try:
                        await Session(await GameClient.join(client), on_end).play()
                    except KeyboardInterrupt:
                        return 130
    except BadInput:
        raise
    except outages as error:
        typer.echo(f"spire-mcp: {error}", err=True)
        return 1
    return 0
