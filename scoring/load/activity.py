"""Whether an unfinished run is still being played and, if not, why it stopped."""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from spire_mcp.records.cohorts import locks
from spire_mcp.records.entries import Failure
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort

JUST_WRITTEN = 3  # seconds; the lock of such a run need not be tried
QUIET_WITHOUT_LOCKS = 120  # seconds after which a run counts as stopped if it has no lock to try
UNEXPLAINED = "The program that was playing it has ended."

Stopped = Mapping[str, str]  # why, by the run's path


def stopped_runs(cohorts: Iterable[ScoredCohort], watching: bool = False) -> dict[str, str]:
    """To a watcher, a log that has just grown is under way whoever writes it."""
    runs = (run for cohort in cohorts for run in cohort.unfinished)
    return {run.path: _reason(run) for run in runs if not _is_under_way(run, watching)}


def under_way(
    cohorts: Iterable[ScoredCohort], stopped: Stopped
) -> list[tuple[ScoredCohort, ScoredRun]]:
    """The runs that are being played, starting with the one that moved last."""
    runs = ((c, run) for c in cohorts for run in c.unfinished if run.path not in stopped)
    return sorted(runs, key=lambda pair: -pair[1].written)


def _is_under_way(run: ScoredRun, watching: bool) -> bool:
    if run.outcome == "failed":
        return False
    folder, quiet = run.setup.folder, time.time() - run.written
    if watching and quiet < (JUST_WRITTEN if locks.are_kept(folder) else QUIET_WITHOUT_LOCKS):
        return True
    return locks.is_held(folder, str(run.key))


def _reason(run: ScoredRun) -> str:
    if run.outcome == "failed":
        return f"Ended by the harness: {_failure(run.path, run.tool_calls)}"
    return locks.why_stopped(run.setup.folder, since=run.written) or UNEXPLAINED


@lru_cache(1024)
def _failure(path: str, _calls: int) -> str:
    with suppress(BadInput, StopIteration):
        records = reversed(read_log(Path(path)).records)
        return next(record.reason for record in records if isinstance(record, Failure))
    return "its log does not say why"
