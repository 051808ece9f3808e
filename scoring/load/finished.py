"""Many finished runs at once: from the cache where their files are unchanged, or else read."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import spread
from spire_mcp.records.log import SUFFIX, read_summary
from spire_mcp.scoring.load import cache
from spire_mcp.scoring.load.logs import LoggedRun, stamp_of_run
from spire_mcp.scoring.load.runs import ScoredRun

BATCH = 200  # logs of one folder, which are read by one worker and share an entry of the cache
WORTH_WORKERS = 2000  # unread logs, which take about three seconds

Runs = dict[str, ScoredRun]  # by path


class Batch:
    def __init__(self, logs: list[str], keep: bool) -> None:
        self._entry, self._keep = cache.Entry(f"runs {logs[0]}"), keep
        stored: Runs = self._entry.load() or {}
        known = (stored[log] for log in logs if log in stored)
        self.runs = {run.path: run for run in known if run.stamp == stamp_of_run(run.path)}
        self.unread = [log for log in logs if log not in self.runs]

    def read(self) -> Runs:
        """A log that is unfinished or damaged is left out, for the caller to read in full."""
        fresh: list[ScoredRun] = []
        for path in map(Path, self.unread):
            with suppress(BadInput):
                if read_summary(path):
                    (logged := LoggedRun(path)).transcript.read()
                    fresh += (run for run in [logged.read()] if run.closed)
        runs = self.runs | {run.path: run for run in fresh}
        if self._keep and any(run.stamp for run in fresh):
            settled = {path: run for path, run in runs.items() if run.stamp}
            if cache.worth_keeping(run.stamp for run in settled.values()):
                self._entry.save(settled)
        return runs


def batches_of(files: Iterable[Path], keep: bool = True) -> Iterator[Batch]:
    by_folder: dict[str, list[str]] = defaultdict(list)
    for path in sorted(map(str, files)):
        if path.endswith(SUFFIX):
            by_folder[path.rpartition(os.sep)[0]].append(path)
    for logs in by_folder.values():
        yield from (Batch(logs[at : at + BATCH], keep) for at in range(0, len(logs), BATCH))


def finished_runs(files: Iterable[Path], keep: bool) -> Runs:
    batches = list(batches_of(files, keep))
    heavy = sum(len(batch.unread) for batch in batches) >= WORTH_WORKERS
    found = spread(Batch.read, [(batch,) for batch in batches], heavy)
    return {path: run for runs in found for path, run in runs.items()}
