"""`spire-mcp review`: have the expert judge each decision of logged runs."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import AsJson, paths_or_own
from spire_mcp.records.errors import BadInput


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH", help="Run logs or their folders. By default, your own runs."
        ),
    ] = None,
    as_json: AsJson = False,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Runs to review at once. By default, one a core."),
    ] = None,
) -> None:
    """Find each run's mistakes, and how accurately each cohort plays its fights."""
    from spire_mcp.runner.review.cohorts import review_cohorts
    from spire_mcp.scoring.load.library import Library
    from spire_mcp.scoring.metrics.regret import reviewable
    from spire_mcp.scoring.present import output, terminal
    from spire_mcp.scoring.present.reviews import print_reviews

    library = Library.load(paths := paths_or_own(paths))
    cohorts = output.cohorts_in(library, paths)
    why = "only a game log of the first Slay the Spire replays on our engine, as the expert needs"
    if not any(map(reviewable, cohorts)):
        raise BadInput(f"no run to review in {', '.join(map(str, paths))}: {why}")
    for cohort in cohorts:
        if not reviewable(cohort):
            terminal.complain(f"{cohort.name} is left out: {why}")
    reviews = review_cohorts(library, cohorts, jobs)
    if as_json:
        output.print_json({"cohorts": reviews, "skipped": list(library.skipped.values())})
    else:
        print_reviews(reviews, {cohort.name: cohort.setup for cohort in cohorts})
    raise typer.Exit(0 if output.name_skipped(library) else 1)
