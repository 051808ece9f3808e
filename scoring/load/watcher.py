"""Following a folder of logs as they grow."""

import os
import time
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import anyio
import watchfiles

from spire_mcp.records.cohorts import locks
from spire_mcp.records.cohorts.cohort import MANIFEST, NAMES, RESKIN, TRANSCRIPT_SUFFIX
from spire_mcp.scoring.load.activity import Stopped, stopped_runs
from spire_mcp.scoring.load.library import Library, files_under, holds_runs
from spire_mcp.scoring.load.logs import game_log_of
from spire_mcp.scoring.load.runs import Setup
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.official import Verdict, Verifier
from spire_mcp.scoring.metrics.scores import Score, score
from spire_mcp.scoring.present import wording

GATHER_MS = 80  # Changes within this time are handled together.
QUIET_MS = 15
IDLE_MS = 200  # how often to check that the folder still exists
STOPPED_SECONDS = 2  # how often to check whether a quiet run is still being played


@dataclass(frozen=True)
class Snapshot:
    cohorts: list[ScoredCohort] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    stopped: Stopped = field(default_factory=dict)


class Watcher:
    def __init__(self, folder: Path, library: Library, verify: Verifier) -> None:
        self.folder = folder.resolve()
        self.library = library
        self.now = Snapshot()
        self._verify = verify
        self._verdicts: dict[Setup, Verdict] = {}
        self._changed = anyio.Event()
        self._checked_stopped = 0.0
        self._seen: dict[Path, tuple[int, int]] = {}  # each file's size and time when last read
        self._look_at([self.folder])

    def _verdict(self, cohort: ScoredCohort) -> Verdict:
        """A cohort is replayed again only after a file in its folder has changed."""
        if cohort.setup not in self._verdicts:
            self._verdicts[cohort.setup] = self._verify(cohort)
        return self._verdicts[cohort.setup]

    async def snapshots(self) -> AsyncIterator[Snapshot]:
        """The current snapshot, then each new one. A slow reader skips those in between."""
        while True:
            changed = self._changed
            yield self.now
            await changed.wait()

    async def run(self) -> None:
        """The folder may be made later, or be removed and made again."""
        while True:
            if (identity := self._identity()) is None:
                self._look_at([self.folder])
                await anyio.sleep(IDLE_MS / 1000)
                continue
            try:
                await self._follow(identity)
            except FileNotFoundError:
                continue

    async def _follow(self, identity: int) -> None:
        unseen = {self.folder}  # Files may have changed before the watch was in place.
        async for changes in watchfiles.awatch(
            self.folder,
            watch_filter=None,
            debounce=GATHER_MS,
            step=QUIET_MS,
            rust_timeout=IDLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            self._look_at(unseen | {Path(path) for _, path in changes})
            unseen = set()
            if time.monotonic() - self._checked_stopped > STOPPED_SECONDS:
                self._check_stopped()
            if (
                self._identity() != identity
                or (watchfiles.Change.deleted, str(self.folder)) in changes
            ):
                return

    def _identity(self) -> int | None:
        try:
            return self.folder.stat().st_ino
        except OSError:
            return None

    def _look_at(self, paths: Iterable[Path]) -> None:
        files: set[Path] = set()
        touched: set[Path] = set()  # folders
        for path in paths:
            if path.parent.name == locks.FOLDER and not holds_runs(path.name):
                continue
            if path.name in (MANIFEST, NAMES, RESKIN):
                touched.add(path.parent)
            elif holds_runs(path.name) and not path.is_dir():
                files.add(path)
            else:  # It may be a folder that came or went.
                inside = f"{path}{os.sep}"
                files.update(file for file in self._seen if str(file).startswith(inside))
                files.update(files_under(path) if path.is_dir() else ())
        changed = {_run_file(file) for file in files if self._has_changed(file)}
        for file in sorted(changed):
            if file.exists():
                self.library.read(file, follow=True)
            else:
                self.library.forget(file)
        if touched := touched | {file.parent for file in changed}:
            self._publish(touched)

    def _has_changed(self, file: Path) -> bool:
        before = self._seen.pop(file, None)
        try:
            stat = file.stat()
        except OSError:
            return before is not None
        self._seen[file] = stat.st_size, stat.st_mtime_ns
        return self._seen[file] != before

    def _publish(self, touched: set[Path]) -> None:
        self._verdicts = {s: v for s, v in self._verdicts.items() if s.folder not in touched}
        pairs = zip(self.now.cohorts, self.now.scores, strict=True)
        before = {c.name: (c, s) for c, s in pairs if c.setup.folder not in touched}
        cohorts = self.library.cohorts()
        scores = []
        for cohort in cohorts:
            known = before.get(cohort.name)
            scores.append(
                known[1] if known and known[0] == cohort else score(cohort, self._verdict)
            )
        notes = [f"Skipped: {reason}" for reason in self.library.skipped.values()]
        notes += filter(None, [wording.left_out_remark(self.library.left_out)])
        changed = [cohort for cohort in cohorts if cohort.setup.folder in touched]
        stopped = {
            path: why for path, why in self.now.stopped.items() if Path(path).parent not in touched
        }
        self._show(Snapshot(cohorts, scores, notes, stopped | stopped_runs(changed, watching=True)))

    def _check_stopped(self) -> None:
        """No file changes when a process is killed."""
        self._checked_stopped = time.monotonic()
        if (stopped := stopped_runs(self.now.cohorts, watching=True)) != self.now.stopped:
            self._show(replace(self.now, stopped=stopped))

    def _show(self, now: Snapshot) -> None:
        self.now = now
        self._changed.set()
        self._changed = anyio.Event()


def _run_file(file: Path) -> Path:
    return game_log_of(file) if file.name.endswith(TRANSCRIPT_SUFFIX) else file
