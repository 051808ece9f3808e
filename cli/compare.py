"""`spire-mcp compare`: cohorts, or a sweep's arms, paired by seed."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import Ascension, AsJson, Character


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="A [B C...]", help="Cohorts' folders, the baseline first; or a sweep's --out."
        ),
    ],
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row per measure.")] = False,
    character: Character = None,
    ascension: Ascension = None,
) -> None:
    """Compare cohorts with the first, or each arm of a sweep with its baseline."""
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.present.comparisons import print_compared
    from spire_mcp.scoring.present.output import Form

    if as_json and as_csv:
        raise typer.BadParameter("give --json or --csv, not both")
    form: Form = "json" if as_json else "csv" if as_csv else "table"
    raise typer.Exit(0 if print_compared(paths, verify_cohort, form, character, ascension) else 1)
