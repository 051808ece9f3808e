"""A cohort: the runs of one player under one set of settings, in one folder."""

import copy
import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from spire_mcp.records import bank
from spire_mcp.records.entries import VERSION, RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import read_yaml
from spire_mcp.records.log import SUFFIX, is_log_of, read_ends, read_summary, write_whole
from spire_mcp.records.settings import Settings
from spire_mcp.records.summary import Summary

MANIFEST = "cohort.json"
RESKIN = "reskin.json"  # the mapping that the server loads
NAMES = "names.json"  # {kind: {id: [real name, shown name]}}
TRANSCRIPT_SUFFIX = ".transcript.jsonl"
LADDER_ACTS = 3  # AgenticSTS's game ends there, so that is what wins a rung.
_RUN_NAME = re.compile(r"t(\d+)-e(\d+)-a(\d+)" + re.escape(SUFFIX))


class Manifest(msgspec.Struct, frozen=True):
    version: int
    name: str
    identity: dict[str, Any]  # all that affects play and is not at its default
    settings: dict[str, Any]
    planned: int  # runs; 0 if the cohort is open-ended


def read_manifest(folder: Path) -> Manifest:
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except (OSError, ValueError, RecursionError) as error:
        raise BadInput(f"{folder} is not a cohort's folder: {error}") from None


def transcript_path(out: Path, run_id: str) -> Path:
    return out / (run_id + TRANSCRIPT_SUFFIX)


def output_path(transcript: Path) -> Path:
    """Where the output of another program that plays the run is kept."""
    return transcript.with_suffix("").with_suffix(".output.txt")


def logged_runs(folder: Path) -> list[RunKey]:
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (Paths cost ten times more.)
    return sorted(filter(None, map(_key_of, names)), key=msgspec.structs.astuple)


@lru_cache(100_000)
def _key_of(file_name: str) -> RunKey | None:
    name = _RUN_NAME.fullmatch(file_name)
    return RunKey(*map(int, name.groups())) if name else None


def last_bank(folder: Path) -> dict[str, str]:
    """The bank that a cohort's first trial has reached."""
    read_manifest(folder)
    ends = (read_ends(folder / f"{key}{SUFFIX}") for key in logged_runs(folder) if key.trial == 1)
    memory: dict[str, str] | None = None
    for header, summary in ends:
        memory = dict(header.bank) if memory is None else memory  # It may have been given one.
        bank.apply_edits(memory, summary.memory if summary else {})
    return memory or {}


def given_bank(source: Path) -> dict[str, str]:
    """From a cohort's folder, or from a file of `key: text` lines."""
    if not source.is_file():
        return last_bank(source)
    memory = read_yaml(source)
    if not (isinstance(memory, dict) and all(isinstance(text, str) for text in memory.values())):
        raise BadInput(f"{source} must hold memories as `key: text` lines")
    if len(memory) > bank.MAX_ENTRIES or bank.size(memory) > bank.MAX_CHARS:
        limit = f"{bank.MAX_ENTRIES:,} entries or {bank.MAX_CHARS:,} characters"
        raise BadInput(f"{source} is over a bank's limit of {limit}")
    return memory


class Cohort:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.identity = settings.identity()
        self._given_bank = None if settings.bank is None else given_bank(settings.bank)
        if self._given_bank is not None:
            self.identity["bank"] = bank.digest(self._given_bank)
        self.player = settings.name or settings.label or "player"
        digest = hashlib.sha256(msgspec.json.encode(self.identity, order="sorted")).hexdigest()
        self._prefix = re.sub(r"[^a-z0-9]+", "-", self.player.lower()).strip("-")[:48] or "player"
        # Players see this name, so it cannot hold the character's.
        self.name = f"{self._prefix}-a{settings.ascension}-{digest[:8]}"
        self.folder = settings.out / self.name
        self._summaries: dict[RunKey, tuple[int, Summary | None]] = {}  # with the log's size

    @property
    def chained(self) -> bool:
        """Whether each run of a trial starts from what the one before it left."""
        return self.settings.writes_memory or self.settings.ladder

    def runs(self) -> list[RunKey]:
        """The planned runs, in order. Free play with no seeds has none."""
        episodes = range(1, (self.settings.episodes or len(self.settings.seeds)) + 1)
        trials = range(1, self.settings.trials + 1)
        return [RunKey(trial, episode) for trial in trials for episode in episodes]

    def pending(self) -> list[RunKey]:
        """Planned runs still to be played. One that the harness failed is taken up again."""
        return [key for key in self.runs() if not self.is_finished(key)]

    def seed_of(self, key: RunKey) -> str | None:
        seeds = self.settings.seeds
        return seeds[(key.episode - 1) % len(seeds)] if seeds else None

    def ascension_of(self, key: RunKey) -> int:
        """On the ladder, each run that is won puts the trial's later runs one level higher."""
        level = self.settings.ascension
        for run in logged_runs(self.folder) if self.settings.ladder else ():
            if run.trial == key.trial and run != key and (summary := self._summary_for_bank(run)):
                level += summary.acts >= LADDER_ACTS
        return min(level, 20)

    def run_id(self, key: RunKey) -> str:
        return f"{self.name}/{key}"

    def log_path(self, key: RunKey) -> Path:
        return self.folder / f"{key}{SUFFIX}"

    def transcript_path(self, key: RunKey) -> Path:
        return transcript_path(self.settings.out, self.run_id(key))

    def summary(self, key: RunKey) -> Summary | None:
        try:
            size = os.stat(f"{self.folder}/{key}{SUFFIX}").st_size  # noqa: PTH116
        except OSError:  # If the folder is at fault, the first write says so.
            return None
        if self._summaries.get(key, (None,))[0] != size:
            self._summaries[key] = size, read_summary(self.log_path(key))
        return self._summaries[key][1]

    def is_finished(self, key: RunKey) -> bool:
        summary = self.summary(key)
        return summary is not None and summary.outcome != "failed"

    def bank_for(self, key: RunKey) -> dict[str, str]:
        """The bank that a new run starts from, which follows from the finished logs alone."""
        memory = dict(self._given_bank or {})
        if self.settings.writes_memory:
            earlier = [run for run in logged_runs(self.folder) if run.trial == key.trial]
            for run in sorted(earlier, key=lambda run: (run.attempt, run.episode)):
                if run != key and (summary := self._summary_for_bank(run)):
                    bank.apply_edits(memory, summary.memory)
        return memory

    def _summary_for_bank(self, key: RunKey) -> Summary | None:
        try:
            return self.summary(key)
        except BadInput:
            if self.settings.protocol:  # A chain with a gap would be scored as if it had none.
                raise
            return None

    def has_played(self, seed: str) -> bool:
        """Whether this player has met the seed in any cohort of the output folder."""
        for path in self.settings.out.glob(f"{self._prefix}-*/*{SUFFIX}"):
            with suppress(BadInput):  # Another run's unreadable log is no reason to stop this one.
                if is_log_of(path, seed, self.player):
                    return True
        return False

    def differences(self) -> list[str]:
        """For a cohort that is new, how it differs from the most alike one in the output folder."""
        if self.folder.exists():
            return []
        found = []
        for path in self.settings.out.glob(f"*/{MANIFEST}"):
            with suppress(BadInput):
                found.append(self._differences_from(read_manifest(path.parent).identity))
        return min(found, key=len, default=[])

    def stored(self, file_name: str, make: Callable[[], str]) -> Path:
        """A file that is made once and kept with the cohort, such as its name mapping."""
        path = self.folder / file_name
        if not path.exists():
            with self._writing():
                write_whole(path, make().encode())
        return path

    def stored_files(self) -> list[Path]:
        return [path for name in (MANIFEST, RESKIN, NAMES) if (path := self.folder / name).exists()]

    def moved(self, settings: Settings, memory: dict[str, str]) -> "Cohort":
        """A stand-in on another machine, with the paths of `settings` and this bank for any run."""
        other = copy.copy(self)
        other.settings, other.folder = settings, settings.out / self.name
        other._given_bank, other._summaries = memory, {}
        return other

    def create(self) -> None:
        manifest = Manifest(
            VERSION, self.name, self.identity, self.settings.for_log(), len(self.runs())
        )
        self.stored(MANIFEST, lambda: msgspec.json.format(msgspec.json.encode(manifest)).decode())

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Held by the one command that is working through the planned runs."""
        lock = self._try_lock("cohort")
        if lock is None:
            raise BadInput(f"another process is playing the cohort in {self.folder}")
        try:
            yield
        finally:
            lock.release()

    def claim(self, key: RunKey) -> BaseFileLock | None:
        """The lock on one run's log, or None if another server holds it."""
        return self._try_lock(str(key))

    def _try_lock(self, name: str) -> BaseFileLock | None:
        self.create()
        lock = FileLock(self.folder / "locks" / name, blocking=False, thread_local=False)
        with self._writing():
            try:
                lock.acquire()
            except Timeout:
                return None
        return lock

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise BadInput(f"cannot write in {self.folder}: {error.strerror}") from None

    def _differences_from(self, other: dict[str, Any]) -> list[str]:
        def shown(identity: dict[str, Any], key: str) -> str:
            field = Settings.model_fields.get(key)
            value = identity.get(key, field and field.default)
            if isinstance(value, list) and len(value) > 3:
                return f"{len(value)} from {value[0]} to {value[-1]}"
            return f"{value!s:.60}"

        return [
            f"{key} is {shown(self.identity, key)}, not {shown(other, key)}"
            for key in sorted(self.identity.keys() | other.keys())
            if self.identity.get(key) != other.get(key)
        ]
