"""Reviewing every run under some paths, on all cores, and only once."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

import anyio
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from spire_mcp.clients.progress import PLAIN_EVERY_SECONDS
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import Processes
from spire_mcp.records.review import Review, read_review, write_review
from spire_mcp.runner.review.logs import review_log
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.regret import CohortReview, Reviewed, cohort_review, reviewable
from spire_mcp.scoring.present import terminal
from spire_mcp.search.review.runs import JUDGE

Done = Callable[[Path, Review | BadInput], None]


def review_cohorts(
    library: Library, cohorts: Sequence[ScoredCohort], jobs: int | None = None
) -> list[CohortReview]:
    """A log that cannot be reviewed joins the library's skipped files."""
    paths = [Path(run.path) for cohort in cohorts for run in reviewable(cohort)]
    stored = ((path, read_review(path)) for path in paths)
    reviews = {path: review for path, review in stored if review and review.judge == JUDGE}
    missing = [path for path in paths if path not in reviews]
    unwritable: set[Path] = set()

    def done(path: Path, review: Review | BadInput) -> None:
        advance()
        if isinstance(review, BadInput):
            library.skip(str(path), str(review))
            return
        reviews[path] = review
        try:
            write_review(path, review)  # At once, so that an interruption loses little.
        except OSError as error:
            if path.parent not in unwritable:
                terminal.complain(f"cannot keep reviews in {path.parent}: {error.strerror}")
            unwritable.add(path.parent)

    with _progress(len(missing)) as advance:
        _review_logs(missing, done, min(jobs or os.cpu_count() or 1, len(missing)))
    results = []
    for cohort in cohorts:
        runs = [(run, reviews.get(Path(run.path))) for run in reviewable(cohort)]
        if reviewed := [Reviewed(run, review) for run, review in runs if review]:
            results.append(cohort_review(cohort.name, reviewed))
    return results


def _review_logs(paths: Sequence[Path], done: Done, jobs: int) -> None:
    # The longest go first, so that no core is left alone with one at the end.
    waiting = sorted(paths, key=lambda path: path.stat().st_size)

    async def work(workers: Processes) -> None:
        while waiting:
            path = waiting.pop()
            done(path, await workers.run(_review_or_fault, path))

    async def work_together() -> None:
        async with Processes(jobs) as workers, anyio.create_task_group() as group:
            for _ in range(jobs):
                group.start_soon(work, workers)

    if jobs > 1:
        anyio.run(work_together)
    for path in waiting:
        done(path, _review_or_fault(path))


def _review_or_fault(path: Path) -> Review | BadInput:
    try:
        return review_log(path)
    except BadInput as error:
        return error


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and a plain line now and then anywhere else."""
    is_live, said_at = sys.stderr.isatty(), float("-inf")
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not is_live)
    task = bar.add_task("Reviewing runs", total=total)

    def advance(runs: int = 1) -> None:
        nonlocal said_at
        bar.advance(task, runs)
        if total and not is_live and time.monotonic() - said_at > PLAIN_EVERY_SECONDS:
            said_at = time.monotonic()
            print(f"Reviewed {bar.tasks[0].completed:,} of {total:,} runs", file=sys.stderr)

    advance(0)
    with bar if is_live else nullcontext():
        yield advance
