"""Following a folder of logs as they grow."""

import os
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import anyio
import watchfiles

from spire_mcp.records.cohorts import locks
from spire_mcp.records.cohorts.cohort import STORED_FILES, TRANSCRIPT_SUFFIX
from spire_mcp.records.io.processes import READERS, Readers
from spire_mcp.records.log import SUFFIX
from spire_mcp.scoring.load.activity import Stopped, stopped_runs
from spire_mcp.scoring.load.finished import Batch, Runs, batches_of
from spire_mcp.scoring.load.library import Library, files_in, holds_runs
from spire_mcp.scoring.load.runs import Setup
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.official import CHECKING, Verdict, Verifier
from spire_mcp.scoring.metrics.scores import Score, score
from spire_mcp.scoring.present import wording

GATHER_MS = 80  # Changes within this time are handled together.
QUIET_MS = 15
IDLE_MS = 200  # how often to check that the folder still exists
FEW_FILES = 40  # These are read at once. More wait their turn, so that the page keeps answering.
FEW_LOGS = 5  # of a waiting folder, which are not worth sending to a worker
PROGRESS_SECONDS = 1  # between two snapshots while folders wait
WORKERS_IDLE_SECONDS = 30
STOPPED_SECONDS = 2  # how often to check whether a quiet run is still being played


@dataclass(frozen=True)
class Snapshot:
    cohorts: list[ScoredCohort] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    stopped: Stopped = field(default_factory=dict)
    unread: int = 0  # files that wait to be read, whose cohorts are not among these yet


class Watcher:
    """Long jobs, which are reading many logs and replaying a cohort, are left to workers."""

    def __init__(self, folder: Path, library: Library, verify: Verifier) -> None:
        self.folder = folder.resolve()
        self.library = library
        self.workers = Readers()
        self.now = Snapshot()
        self._verify = verify
        self._verdicts: dict[Setup, Verdict] = {}
        self._changed = anyio.Event()
        self._checked_stopped = self._published = 0.0
        self._seen: dict[str, tuple[int, int]] = {}  # each file's size and time when last read
        self._unread: dict[Path, set[Path]] = {}  # by folder, in the order of reading
        self._reading: dict[Path, set[Path]] = {}  # by folder, the files that changed meanwhile
        self._unchecked: dict[Setup, ScoredCohort] = {}
        self._checking: set[Setup] = set()
        self._touched: set[Path] = set()  # folders whose scores are out of date
        self._look_at([self.folder])

    async def snapshots(self) -> AsyncIterator[Snapshot]:
        """The current snapshot, then each new one. A slow reader skips those in between."""
        while True:
            changed = self._changed
            yield self.now
            await changed.wait()

    async def run(self) -> None:
        async with self.workers, anyio.create_task_group() as tasks:
            for _ in range(READERS):
                tasks.start_soon(self._do_long_jobs)
            await self._follow_for_ever()

    async def _do_long_jobs(self) -> None:
        async for _ in self.snapshots():
            while True:
                await anyio.lowlevel.checkpoint()
                if folder := next((it for it in self._unread if it not in self._reading), None):
                    await self._read_folder(folder)
                elif waiting := [it for it in self._unchecked if it not in self._checking]:
                    await self._check(self._unchecked[waiting[0]])
                else:
                    break

    async def _read_folder(self, folder: Path) -> None:
        """Its runs show together, since a part of a cohort would have a false score."""
        changed_meanwhile = self._reading[folder] = set()
        finished: Runs = {}
        for batch in batches_of(self._unread[folder]):
            is_long = len(batch.unread) > FEW_LOGS
            finished |= await self.workers.run(Batch.read, batch) if is_long else batch.read()
        for file in changed_meanwhile:
            finished.pop(str(file), None)
        del self._reading[folder]
        self.library.read_all(sorted(self._unread.pop(folder) | changed_meanwhile), finished, True)
        self._outdate({folder})
        if not self._unread or time.monotonic() - self._published > PROGRESS_SECONDS:
            self._publish()

    async def _check(self, cohort: ScoredCohort) -> None:
        self._checking.add(setup := cohort.setup)
        verdict = await self.workers.run(self._verify, cohort)
        self._checking.remove(setup)
        if self._unchecked.get(setup) is cohort:  # Otherwise a file has changed meanwhile.
            del self._unchecked[setup]
            self._verdicts[setup] = verdict
            self._touched.add(setup.folder)
            self._publish()

    def _verdict(self, cohort: ScoredCohort) -> Verdict:
        """A cohort is replayed again only after a file in its folder has changed."""
        if cohort.setup not in self._verdicts:
            self._unchecked.setdefault(cohort.setup, cohort)
        return self._verdicts.get(cohort.setup, CHECKING)

    async def _follow_for_ever(self) -> None:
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
                await self.workers.end_idle(WORKERS_IDLE_SECONDS)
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
        files: set[str] = set()  # Strings are ten times quicker than paths.
        touched: set[Path] = set()  # folders
        for path in paths:
            if path.parent.name == locks.FOLDER and not holds_runs(path.name):
                continue
            if path.name in STORED_FILES:
                touched.add(path.parent)
            elif holds_runs(path.name) and not path.is_dir():
                files.add(str(path))
            else:  # It may be a folder that came or went.
                inside = f"{path}{os.sep}"
                files.update(file for file in self._seen if file.startswith(inside))
                files.update(files_in(path))
        written: dict[str, int] = {}  # when each changed run was written
        for file in filter(self._has_changed, files):
            written[_run_file(file)] = self._seen.get(file, (0, 0))[1]
        by_folder: dict[str, list[Path]] = defaultdict(list)
        for file in sorted(written, key=written.__getitem__, reverse=True):
            by_folder[file.rpartition(os.sep)[0]].append(Path(file))
        for changed in by_folder.values():  # The newest comes first, so a live run shows at once.
            folder = changed[0].parent
            if folder in self._reading:
                self._reading[folder].update(changed)
            elif folder in self._unread or len(written) > FEW_FILES:
                self._unread.setdefault(folder, set()).update(changed)
            else:
                self.library.read_all(sorted(changed), {}, follow=True)
                touched.add(folder)
        if touched or written:
            self._outdate(touched)
            self._publish()

    def _has_changed(self, file: str) -> bool:
        before = self._seen.pop(file, None)
        try:
            stat = os.stat(file)  # noqa: PTH116
        except OSError:
            return before is not None
        self._seen[file] = stat.st_size, stat.st_mtime_ns
        return self._seen[file] != before

    def _outdate(self, folders: set[Path]) -> None:
        self._touched |= folders
        self._verdicts = {s: v for s, v in self._verdicts.items() if s.folder not in folders}
        self._unchecked = {s: c for s, c in self._unchecked.items() if s.folder not in folders}

    def _publish(self) -> None:
        touched, self._touched = self._touched, set()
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
        stopped |= stopped_runs(changed, watching=True)
        self._show(Snapshot(cohorts, scores, notes, stopped, sum(map(len, self._unread.values()))))
        self._published = time.monotonic()

    def _check_stopped(self) -> None:
        """No file changes when a process is killed."""
        self._checked_stopped = time.monotonic()
        if (stopped := stopped_runs(self.now.cohorts, watching=True)) != self.now.stopped:
            self._show(replace(self.now, stopped=stopped))

    def _show(self, now: Snapshot) -> None:
        self.now = now
        self._changed.set()
        self._changed = anyio.Event()


def _run_file(file: str) -> str:
    stem = file.removesuffix(TRANSCRIPT_SUFFIX)
    return file if stem == file else stem + SUFFIX
