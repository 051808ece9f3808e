"""`spire-mcp play`: the same game, for a person."""

from typing import Any

import anyio
import typer

from spire_mcp.cli.options import shared_options
from spire_mcp.records.entries import Header
from spire_mcp.records.summary import Summary


@shared_options
def command(options: dict[str, Any]) -> None:
    """Play in the terminal. The first game is at Ascension 0, with real names."""
    from spire_mcp.clients.budget import Stop
    from spire_mcp.runner.players.human import play_in_terminal

    try:
        interrupted = anyio.run(play_in_terminal, options, _show_result)
    except KeyboardInterrupt:
        interrupted = True
    except Stop as reason:
        typer.echo(f"spire-mcp: {reason}", err=True)
        raise typer.Exit(1) from None
    typer.echo("Saved. The same command goes on from here, and `spire-mcp score` has your runs.")
    raise typer.Exit(130 if interrupted else 0)


def _show_result(header: Header, summary: Summary) -> None:
    if header.origin and (par := header.origin.par):
        typer.secho(
            f"Result {summary.score:zg} HP: {par.points(summary.score):z.0f} points. "
            f"The expert had {par.expert:zg} HP, and random play {par.random:zg}.",
            bold=True,
        )
        return
    typer.secho(
        f"Seed {header.seed or 'unknown'}: floor {summary.floor}, acts cleared {summary.acts}, "
        f"score {summary.score:g}.",
        bold=True,
    )
