"""A cohort: the runs of one player under one set of settings, in one folder."""

import copy
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec
from filelock import BaseFileLock

from spire_mcp.records import bank
from spire_mcp.records.cohorts import locks
from spire_mcp.records.cohorts.arms import Arm, store_arms
from spire_mcp.records.entries import VERSION, Call, Edits, RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole
from spire_mcp.records.log import SUFFIX, is_log_of, read_ends, read_summary
from spire_mcp.records.options import identity
from spire_mcp.records.options.traits import FIRST_GAME
from spire_mcp.records.origin import Origin
from spire_mcp.records.settings import Settings
from spire_mcp.records.summary import Summary

MANIFEST = "cohort.json"
RESKIN = "reskin.json"  # the mapping that the server loads
NAMES = "names.json"  # {kind: {id: [real name, shown name]}}
RULESET = "ruleset.json"  # of a remix
STORED_FILES = (MANIFEST, RESKIN, NAMES, RULESET)
TRANSCRIPT_SUFFIX = ".transcript.jsonl"
LADDER_ACTS = 3  # AgenticSTS's game ends there, so that is what wins a rung.
TO_PLAY_ANEW = "give a new --name or --out"
_RUN_NAME = re.compile(r"t(\d+)-e(\d+)-a(\d+)" + re.escape(SUFFIX))


class Manifest(msgspec.Struct, frozen=True):
    version: int
    name: str
    identity: dict[str, Any]  # all that affects play and differs from `identity.BASELINE`
    settings: dict[str, Any]
    planned: int  # runs; 0 if the cohort is open-ended


def read_manifest(folder: Path) -> Manifest:
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)
    except (OSError, ValueError, RecursionError) as error:
        raise BadInput(f"{folder} is not a cohort's folder: {error}") from None


# The cohorts of an output folder by `identity.command_key`, each with the folder that holds it.
Stored = Mapping[bytes, Mapping[Path, Manifest]]


def manifests_in(out: Path) -> dict[Path, Manifest]:
    """Each cohort of an output folder. The user may have renamed its folder."""
    found = {}
    for path in sorted(out.glob(f"*/{MANIFEST}")):
        with suppress(BadInput):
            found[path.parent] = read_manifest(path.parent)
    return found


def stored_in(out: Path) -> Stored:
    found: dict[bytes, dict[Path, Manifest]] = defaultdict(dict)
    for folder, manifest in manifests_in(out).items():
        found[identity.command_key(manifest.identity)][folder] = manifest
    return found


def folder_of(out: Path, name: str) -> Path:
    """Where the cohort of this name is kept."""
    if (out / name).exists():
        return out / name
    return next((path for path, it in manifests_in(out).items() if it.name == name), out / name)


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
    paths = {key: folder / f"{key}{SUFFIX}" for key in _in_order_of_play(folder, trial=1)}
    first = next(iter(paths.values()), None)
    memory = dict(read_ends(first)[0].bank) if first else {}  # It may have been given one.
    _apply_runs(memory, folder, {key: end for key in paths if (end := read_summary(paths[key]))})
    return memory


def _in_order_of_play(folder: Path, trial: int) -> list[RunKey]:
    runs = (run for run in logged_runs(folder) if run.trial == trial)
    return sorted(runs, key=lambda run: (run.attempt, run.episode))


def _apply_runs(memory: dict[str, str], folder: Path, runs: dict[RunKey, Summary]) -> None:
    """Apply the edits of finished runs, so that the latest edit of each memory wins."""
    edits = [summary.memory for summary in runs.values()]
    if any(one.bank_after != later.bank_before for one, later in pairwise(runs.values())):
        # Some runs were played side by side, so their order is not that of their edits.
        kept = (folder / f"{key}{SUFFIX}" for key, end in runs.items() if end.outcome != "failed")
        timed = (edit for path in kept for edit in _timed_edits(path, path.stat().st_size))
        edits += [edit for _, edit in sorted(timed, key=lambda pair: pair[0])]
    for edit in edits:
        bank.apply_edits(memory, edit)


@lru_cache(10_000)
def _timed_edits(path: Path, size: int) -> list[tuple[float, Edits]]:
    """Each edit that a run made to the bank, with its Unix time. `size` keeps the cache fresh."""
    started, edits = read_ends(path)[0].started, []
    for line in path.read_bytes().splitlines():
        if b'"memory":{' in line:  # Decoding every line would take ten times as long.
            with suppress(msgspec.DecodeError):  # Such as the summary, which is no call.
                call = msgspec.json.decode(line, type=Call)
                edits.append((started + call.seconds, call.memory))
    return edits


def given_bank(source: Path, settings: Settings) -> dict[str, str]:
    """From a cohort's folder, or from a file of `key: text` lines."""
    if source.is_file():
        return bank.read_bank_file(source)
    theirs = read_manifest(source).settings
    games = {"" if each in FIRST_GAME else each for each in (settings.backend, theirs.get("game"))}
    if len(games) > 1 and "character" in theirs and settings.traits.has_floors:
        # Games with floors share names, but not what the named things do.
        raise BadInput(
            f"the bank in {source} was learned in another game ({theirs.get('game')}), and its "
            "facts would be read as this one's. To carry some over, give them in a file"
        )
    return last_bank(source)


class Cohort:
    keeps_logs = True  # An environment may play its runs in memory alone.

    def __init__(self, settings: Settings, stored: Callable[[Path], Stored] = stored_in) -> None:
        """A sweep passes a cached `stored`, so that the output folder is read only once."""
        self.settings = settings
        self.identity = settings.identity()
        self._given_bank = None if settings.bank is None else given_bank(settings.bank, settings)
        if self._given_bank is not None:
            self.identity["bank"] = bank.digest(self._given_bank)
        self.player = settings.name or settings.label or "player"
        prefix = re.sub(r"[^a-z0-9]+", "-", self.player.lower()).strip("-")[:48] or "player"
        # Players see this name, so it cannot hold the character's.
        level = "" if "ascension" in settings.traits.unused else f"-a{settings.ascension}"
        self.name = f"{prefix}{level}-{identity.digest(self.identity)}"
        self.folder = settings.out / self.name
        self.arms: list[Arm] = []  # its places in the sweep that is being played
        self.upgraded: list[str] = []  # the versions that have changed since it was begun
        self._summaries: dict[RunKey, tuple[int, Summary | None]] = {}  # with the log's size
        if not os.path.exists(self.folder):  # noqa: PTH110 (Path's form can raise.)
            self._adopt(stored(settings.out).get(identity.command_key(self.identity), {}))

    def _adopt(self, alike: Mapping[Path, Manifest]) -> None:
        """Take over what the same command left in a renamed folder, or before an upgrade."""
        folders = [path for path in alike if alike[path].identity == self.identity]
        if not folders and not self.settings.policy:  # A policy costs nothing to play anew.
            folders = [path for path in alike if logged_runs(path)]
        if folders:
            self.folder = max(folders, key=lambda path: len(logged_runs(path)))
            self.name = alike[self.folder].name
            self.upgraded = identity.differences(self.identity, alike[self.folder].identity)

    def check_versions(self) -> None:
        """Refuse to add runs to a benchmark that other versions began. Free play goes on."""
        settings = self.settings
        benchmark = settings.player_kind or settings.protocol
        if self.upgraded and benchmark and (left := len(self.pending())):
            raise BadInput(
                f"the cohort in {self.folder} cannot go on, with {left} of {settings.planned} runs "
                f"unfinished: an earlier version began it (now {'; '.join(self.upgraded)}), and "
                "unlike runs never share a score. Nothing was changed. Finish it with the earlier "
                f"version or, to play all runs anew, {TO_PLAY_ANEW}"
            )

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
        logged = set(logged_runs(self.folder))
        return [key for key in self.runs() if not (key in logged and self.is_finished(key))]

    def seed_of(self, key: RunKey) -> str | None:
        seeds = self.settings.seeds
        return seeds[(key.episode - 1) % len(seeds)] if seeds else None

    def origin_of(self, key: RunKey) -> Origin | None:
        origins = self.settings.origins
        return origins[(key.episode - 1) % len(origins)] if origins else None

    def ascension_of(self, key: RunKey) -> int:
        """On the ladder, one level above the highest that the trial has won."""
        level = self.settings.ascension
        for run in logged_runs(self.folder) if self.settings.ladder else ():
            summary = self._summary_for_bank(run) if run.trial == key.trial and run != key else None
            if summary and summary.acts >= LADDER_ACTS:  # It may not have had the level asked for.
                level = max(level, read_ends(self.log_path(run))[0].settings["ascension"] + 1)
        return min(level, self.settings.traits.top_ascension)

    def run_id(self, key: RunKey) -> str:
        return f"{self.name}/{key}"

    def log_path(self, key: RunKey) -> Path:
        return self.folder / f"{key}{SUFFIX}"

    def transcript_path(self, key: RunKey) -> Path:
        return self.folder / f"{key}{TRANSCRIPT_SUFFIX}"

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
            others = (run for run in _in_order_of_play(self.folder, key.trial) if run != key)
            ends = {run: end for run in others if (end := self._summary_for_bank(run))}
            _apply_runs(memory, self.folder, ends)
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
        names = manifests_in(self.settings.out).items()
        prefix = self.name.rsplit("-", 2)[0]
        folders = [folder for folder, manifest in names if manifest.name.startswith(prefix)]
        for path in (path for folder in folders for path in folder.glob(f"*{SUFFIX}")):
            with suppress(BadInput):  # Another run's unreadable log is no reason to stop this one.
                if is_log_of(path, seed, self.player):
                    return True
        return False

    def differences(self, others: Iterable[Manifest]) -> list[str]:
        """How it differs from the most alike of other cohorts."""
        found = (identity.differences(self.identity, other.identity) for other in others)
        return min(found, key=len, default=[])

    def stored(self, file_name: str, make: Callable[[], str]) -> Path:
        """A file that is made once and kept with the cohort, such as its name mapping."""
        path = self.folder / file_name
        if not path.exists():
            with self._writing():
                write_whole(path, make().encode())
        return path

    def stored_files(self) -> list[Path]:
        return [path for name in STORED_FILES if (path := self.folder / name).exists()]

    def moved(self, settings: Settings, memory: dict[str, str]) -> "Cohort":
        """A stand-in on another machine, with the paths of `settings` and this bank for any run."""
        other = copy.copy(self)
        other.settings, other.folder = settings, settings.out / self.name
        other._given_bank, other._summaries = memory, {}
        return other

    def create(self) -> None:
        self.check_versions()
        settings = self.settings
        manifest = Manifest(VERSION, self.name, self.identity, settings.for_log(), settings.planned)
        self.stored(MANIFEST, lambda: msgspec.json.format(msgspec.json.encode(manifest)).decode())

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Held by the one command that is working through the planned runs."""
        lock = self._try_lock("cohort")
        if lock is None:
            raise BadInput(f"another process is playing the cohort in {self.folder}")
        try:
            if self.arms:
                with self._writing():
                    store_arms(self.folder, self.arms)
            yield
        finally:
            lock.release()

    def claim(self, key: RunKey) -> BaseFileLock | None:
        """The lock on one run's log, or None if another server holds it."""
        return self._try_lock(str(key))

    def _try_lock(self, name: str) -> BaseFileLock | None:
        self.create()
        with self._writing():
            return locks.take(self.folder, name)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise BadInput(f"cannot write in {self.folder}: {error.strerror}") from None
