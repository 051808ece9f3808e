"""`spire-mcp export`: logs as a table, or as chats for fine-tuning."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import Paths, paths_or_own


def command(
    table: Annotated[
        str, typer.Option(metavar="NAME", help="runs, floors, turns, calls, forecasts or chat.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A .csv or .parquet file; for chat, .jsonl.")
    ],
    paths: Paths = None,
    won: Annotated[bool, typer.Option("--won", help="Only runs that were won.")] = False,
    min_floor: Annotated[
        int, typer.Option(metavar="N", min=0, help="Only runs that reached this floor.")
    ] = 0,
    max_regret: Annotated[
        float | None,
        typer.Option(metavar="HP", help="Only chats whose reviewed turns lost at most this much."),
    ] = None,
) -> None:
    """Write runs as a tidy table, or their conversations for fine-tuning."""
    from spire_mcp.envs.export.writing import Filters, export

    rows, whole = export(paths_or_own(paths), table, out, Filters(won, min_floor, max_regret))
    typer.echo(f"Wrote {rows:,} rows to {out}.")
    raise typer.Exit(0 if whole else 1)
