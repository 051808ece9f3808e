"""The runs under some paths: finding their files, reading them, and naming what was skipped."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from spire_mcp.records.cohorts.arms import Arm, read_arms
from spire_mcp.records.cohorts.cohort import MANIFEST, TRANSCRIPT_SUFFIX, Manifest, read_manifest
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import is_archive_litter
from spire_mcp.scoring.load import run_files
from spire_mcp.scoring.load.finished import Runs, finished_runs
from spire_mcp.scoring.load.logs import LoggedRun, game_log_of, transcript_of
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort, cohorts_of


def holds_runs(name: str) -> bool:
    """Whether a file of this name, met in a folder, is one to read."""
    suffixes = (run_files.SUFFIX, *run_files.JSON_SUFFIXES, ".jsonl")
    return name.lower().endswith(suffixes) and not is_archive_litter(name)


def files_in(folder: Path) -> Iterator[str]:
    for inner, subfolders, names in os.walk(folder):
        subfolders.sort()
        yield from (os.path.join(inner, name) for name in sorted(names) if holds_runs(name))  # noqa: PTH118


class Library:
    def __init__(self, character: str | None = None, ascension: int | None = None) -> None:
        self._character = character and run_files.character_named(character)
        self._ascension = ascension
        self.runs: dict[str, ScoredRun] = {}  # by path, as are the next three
        self.skipped: dict[str, str] = {}  # why, in words that name the file
        self._other_modes: dict[str, str] = {}
        self._open: dict[str, LoggedRun] = {}
        self._run_names: dict[Path, list[str]] = {}  # A file of human runs may hold many.

    @classmethod
    def load(
        cls,
        paths: Iterable[Path],
        character: str | None = None,
        ascension: int | None = None,
        keep: bool = True,
    ) -> "Library":
        """Without `keep`, nothing is written to the cache."""
        library = cls(character, ascension)
        for path in paths:
            if not path.exists():
                raise BadInput(f"{path} does not exist")
            if path.is_dir():  # A transcript is read with its log.
                found = files_in(path.resolve())
                files = [Path(file) for file in found if not file.endswith(TRANSCRIPT_SUFFIX)]
                library.read_all(files, finished_runs(files, keep))
            elif not is_archive_litter(path.name):
                library.read(path.resolve(), named=True)
        return library

    def read_all(self, files: Iterable[Path], finished: Runs, follow: bool = False) -> None:
        """`finished` are the runs among `files` that have been read already."""
        for path in files:
            if run := finished.get(str(path)):
                self.forget(path)
                if self._wanted(run):
                    self.runs[run.path] = run
            elif follow and not path.exists():
                self.forget(path)
            else:
                self.read(path, follow)

    def read(self, path: Path, follow: bool = False, named: bool = False) -> None:
        """Take in a new or changed file. With `follow`, an unfinished log's place is kept.

        JSON that holds no run is passed over, unless the user `named` that very file.
        """
        if path.name.endswith(TRANSCRIPT_SUFFIX):
            path = game_log_of(path)
        if run_files.is_json(path) and not (named or run_files.looks_like_runs(path)):
            return
        self._drop_runs(path)
        try:
            if path.suffix.lower() == run_files.SUFFIX or run_files.is_json(path):
                self._read_human(path)
            else:
                self._read_log(path, follow)
        except BadInput as error:
            self.skip(str(path), str(error))

    def skip(self, path: str, reason: str) -> None:
        self.runs.pop(path, None)
        self.skipped[path] = reason

    def forget(self, path: Path) -> None:
        self._drop_runs(path)
        self._open.pop(str(path), None)
        if self.skipped:
            self.skipped.pop(str(transcript_of(path)), None)

    @property
    def left_out(self) -> dict[str, int]:
        """Human runs that are not scored, by reason."""
        duplicates = len(self.runs) - sum(1 for _ in self._distinct_runs())
        return dict(Counter(self._other_modes.values()) + Counter(duplicate=duplicates))

    @property
    def filters(self) -> str:
        """The options that narrow it, as typed after a space; empty if none does."""
        given = {"character": self._character, "ascension": self._ascension}
        return "".join(f" --{name} {value}" for name, value in given.items() if value is not None)

    def cohorts(self) -> list[ScoredCohort]:
        return cohorts_of(self._distinct_runs(), self._stored)

    def _distinct_runs(self) -> Iterator[ScoredRun]:
        seen = set()
        for run in self.runs.values():
            if run.setup.game == HUMAN and run.play_id:
                if run.play_id in seen:
                    continue
                seen.add(run.play_id)
            yield run

    def _stored(self, folder: Path) -> tuple[Manifest | None, list[Arm]]:
        path, manifest = folder / MANIFEST, None
        self.skipped.pop(str(path), None)
        try:
            manifest = read_manifest(folder) if path.exists() else None
            return manifest, read_arms(folder)
        except BadInput as error:
            self.skipped[str(path)] = str(error) if manifest else f"{path} is damaged: {error}"
            return manifest, []

    def _drop_runs(self, path: Path) -> None:
        for name in (str(path), *self._run_names.pop(path, ())):
            for table in (self.runs, self.skipped, self._other_modes):
                table.pop(name, None)

    def _read_human(self, path: Path) -> None:
        self._run_names[path] = run_files.run_names(path)
        for name in self._run_names[path]:
            try:
                file = run_files.read_run_file(name)
            except BadInput as error:
                self.skip(name, str(error))
                continue
            if self._wanted(run := run_files.run_of(file, Path(name))):
                if file.left_out_as:
                    self._other_modes[name] = file.left_out_as
                else:
                    self.runs[name] = run

    def _read_log(self, path: Path, follow: bool) -> None:
        known = self._open.pop(str(path), None)
        logged = known or LoggedRun(path)
        self.skipped.pop(said := str(transcript_of(path)), None)
        try:
            logged.transcript.read()
        except BadInput as error:  # The score stands without it.
            self.skipped[said] = str(error)
        if self._wanted(run := logged.read()):
            self.runs[str(path)] = run
            if known or (follow and logged.growing):
                self._open[str(path)] = logged

    def _wanted(self, run: ScoredRun) -> bool:
        if self._character not in (None, run.setup.character):
            return False
        return self._ascension in (None, run.setup.ascension)
