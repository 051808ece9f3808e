"""`spire-mcp score`: score run logs and the game's own `.run` files."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.records.errors import BadInput

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH", help="Run logs, .run files or their folders. By default, your own runs."
    ),
]
Character = Annotated[str | None, typer.Option(metavar="NAME", help="Only this character's runs.")]
Ascension = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=20, help="Only runs at this difficulty.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def command(
    paths: Paths = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row per cohort.")] = False,
    runs: Annotated[bool, typer.Option("--runs", help="List each run, also in CSV.")] = False,
    analyses: Annotated[
        bool, typer.Option("--analyses", help="Add the paper's analyses, which read whole logs.")
    ] = False,
    character: Character = None,
    ascension: Ascension = None,
) -> None:
    """Score run logs and the game's own .run files, cohort by cohort."""
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.present.output import print_scores

    if as_json and as_csv:
        raise typer.BadParameter("give --json or --csv, not both")
    collect_less_often()
    whole = print_scores(
        paths_or_own(paths),
        verify_cohort,
        "json" if as_json else "csv" if as_csv else "table",
        character=character,
        ascension=ascension,
        each_run=runs,
        analyse=analyses,
    )
    raise typer.Exit(0 if whole else 1)


def collect_less_often() -> None:
    """A log becomes many small objects with no cycles, which the collector would search in vain."""
    gc.set_threshold(100_000)


def paths_or_own(paths: list[Path] | None) -> list[Path]:
    if not paths and not own_runs().exists():
        raise BadInput(
            f"no run has been logged in {own_runs()} yet: name a folder, "
            "or play some with `spire-mcp bench --policy greedy`"
        )
    return paths or [own_runs()]


def own_runs() -> Path:
    from spire_mcp.records.settings import data_folder

    return data_folder()
