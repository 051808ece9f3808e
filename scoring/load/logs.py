"""An agent's run, from its game log and the transcript beside it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from spire_mcp.records import log, transcript
from spire_mcp.records.cohorts.cohort import TRANSCRIPT_SUFFIX
from spire_mcp.records.entries import Header
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.jsonl import Tail
from spire_mcp.records.log import Log
from spire_mcp.records.options.identity import BASELINE
from spire_mcp.records.options.traits import FIRST_GAME
from spire_mcp.records.origin import Origin
from spire_mcp.records.summary import Summary
from spire_mcp.scoring.load.cache import Stamp, stamp_of
from spire_mcp.scoring.load.runs import ACTS, RunSpend, ScoredRun, Setup, shared

MAX_FLOOR = 1000
# A header leaves out the seed list, and the settings that its game has no use for.
_NEVER_IMPLIED = ("seeds", "character", "ascension", "reskin", "rng")
_UNSTATED = {name: value for name, value in BASELINE.items() if name not in _NEVER_IMPLIED}


class _AnyLine(msgspec.Struct, gc=False):
    """Skimming a line for its type alone finds damage at a fraction of the cost of reading it."""

    type: str


_HEADER = Header.__struct_config__.tag
_skimmer = msgspec.json.Decoder(_AnyLine)
_log_decoder = msgspec.json.Decoder(log.Record)


def transcript_of(game_log: Path) -> Path:
    return game_log.with_name(game_log.name.removesuffix(log.SUFFIX) + TRANSCRIPT_SUFFIX)


def game_log_of(transcript_path: Path) -> Path:
    stem = transcript_path.name.removesuffix(TRANSCRIPT_SUFFIX)
    return transcript_path.with_name(stem + log.SUFFIX)


def stamp_of_run(game_log: str) -> Stamp | None:
    return stamp_of(game_log, game_log.removesuffix(log.SUFFIX) + TRANSCRIPT_SUFFIX)


def has_floors(header: Header) -> bool:
    """A game that is measured by a score alone names the score that counts as 100 %."""
    return "reference_score" not in header.about


def is_first_game(header: Header) -> bool:
    """A log that names no game is damaged, which its replay will say."""
    return header.settings.get("game", "embedded") in FIRST_GAME


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Put the file's name in front of any `BadInput` that the block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


class GrowingLog:
    """A whole game log, kept up to date by reading what was appended."""

    def __init__(self, path: Path) -> None:
        self.tail: Tail[log.Record] = Tail(path, _log_decoder)
        self._log: Log | None = None

    def read(self) -> Log:
        path = self.tail.path
        known, self._log = self._log, None  # After an error, the next call starts again.
        if known is None or self.tail.was_replaced():
            self.tail = Tail(path, _log_decoder)
            known = Log(log.read_ends(path)[0])
        known.records += (record for record in self.tail.read() if not isinstance(record, Header))
        self._log = known
        return known


class GrowingTranscript:
    """A transcript's totals and, if asked for, its records."""

    def __init__(self, path: Path, keep_records: bool = False) -> None:
        self._keep_records = keep_records
        self._start(path)

    def _start(self, path: Path) -> None:
        self._tail = transcript.TranscriptTail(path)
        self.spend = RunSpend()
        self.records: list[transcript.Record] = []

    def read(self) -> None:
        if self._tail.was_replaced():
            self._start(self._tail.path)
        try:
            for record in self._tail.read() if self._tail.path.exists() else ():
                self.spend.add(record)
                if self._keep_records:
                    self.records.append(record)
        except BadInput:
            self._start(self._tail.path)
            raise


def transcript_records(run: ScoredRun) -> list[transcript.Record]:
    if run.spend is None:
        return []
    said = GrowingTranscript(transcript_of(Path(run.path)), keep_records=True)
    said.read()
    return said.records


class LoggedRun:
    """A finished log is scored from its two ends, and an unfinished one from what is new."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of_run(str(path))
        self.transcript = GrowingTranscript(transcript_of(path))
        self._growing: GrowingLog | None = None
        self._checked: Tail[Any] = Tail(path, _skimmer)

    @property
    def growing(self) -> bool:
        return self._growing is not None

    def read(self) -> ScoredRun:
        if self._growing is None:
            header, summary = log.read_ends(self.path)
            if summary:
                if self._checked.was_replaced():
                    self._checked = Tail(self.path, _skimmer)
                self._skim()
                stamp, self._stamp = self._stamp, None  # It was taken before the first read only.
                return replace(self._run(header, summary), stamp=stamp)
            self._growing, self._stamp = GrowingLog(self.path), None
        whole = self._growing.read()
        if whole.summary:
            self._checked, self._growing = self._growing.tail, None
            return self._run(whole.header, whole.summary)
        with naming(self.path):
            standing = whole.summarize()
        run = self._run(whole.header, standing)
        return replace(run, closed=False, hp=_hp(whole), written=self._growing.tail.written)

    def _skim(self) -> None:
        """Check that the lines are whole and of one run, since the score reads only the ends."""
        allowed = self._checked.offset == 0
        if sum(getattr(line, "type", "") == _HEADER for line in self._checked.read()) > allowed:
            raise BadInput(f"{self.path} holds more than one run: keep each log in its own file")

    def _run(self, header: Header, summary: Summary) -> ScoredRun:
        if not (0 <= summary.acts <= ACTS and 0 <= summary.floor <= MAX_FLOOR):
            raise BadInput(f"{self.path} is damaged: {summary.acts} acts on floor {summary.floor}")
        origin = header.origin or Origin(act=1, floor=0)
        if header.settings.get("suite") and not (origin.fight and origin.par):
            raise BadInput(f"{self.path} is damaged: it names a suite, but no fight with a par")
        energy_errors = summary.errors.get("energy", 0)
        spend, setup = self.transcript.spend.so_far(), self._setup(header)
        return ScoredRun(
            path=str(self.path),
            setup=setup,
            key=header.key,
            seed=header.seed,
            started=header.started,
            outcome=summary.outcome,
            floor=summary.floor,
            acts=summary.acts,
            score=summary.score,
            seconds=summary.seconds,
            rung=int(header.settings["ascension"]) if header.settings.get("ladder") else None,
            first_floor=min(max(origin.floor, setup.first_floor), summary.floor),
            fight=origin.fight,
            par=origin.par,
            marks=summary.marks,
            not_set=tuple(header.not_set),
            tool_calls=summary.calls,
            refused=sum(summary.errors.values()) - energy_errors,
            energy_errors=energy_errors,
            spend=spend if spend.calls or spend.broken else None,
            bank_before=summary.bank_before,
            bank_after=summary.bank_after,
            bank_chars=summary.bank_chars,
        )

    def _setup(self, header: Header) -> Setup:
        # A setting that is newer than the log had the value that plays as the code did before it.
        settings = _UNSTATED | header.settings
        if not has_floors(header):
            settings = {"character": "", "ascension": 0} | settings
        elif settings["ladder"]:  # Its runs are one cohort, whatever their ascensions.
            settings["ascension"] = 0
        about = header.about
        try:
            reference = _positive(about["reference_score"]) if not has_floors(header) else None
            setup = Setup(
                folder=self.path.parent,
                name=header.cohort,
                player=header.player,
                game=str(settings["game"]),
                character=str(settings["character"]),
                ascension=int(settings["ascension"]),
                rules=header.rules,
                harness=header.harness,
                settings_json=msgspec.json.encode(settings, order="sorted"),
                reference_score=reference,
                weight=_positive(about.get("weight", "1")),
                instances=about.get("instances", ""),
                **_extent(header),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise BadInput(f"{self.path} has a damaged header: {error}") from None
        return shared(setup)


def _extent(header: Header) -> dict[str, Any]:
    """What the log of another game with floors says of that game."""
    if is_first_game(header) or not has_floors(header):
        return {}
    about = header.about
    sizes = {name: int(about[name]) for name in ("acts", "first_floor", "last_floor")}
    acts, first, last = sizes.values()
    if not (1 <= acts <= ACTS and 0 <= first < last <= MAX_FLOOR):
        raise ValueError(f"no game has {acts} acts over floors {first} to {last}")
    bosses = tuple(map(int, about["boss_floors"].split()))
    return sizes | {"title": about["title"], "boss_floors": bosses}


def _positive(text: str) -> float:
    if not 0 < (number := float(text)) < math.inf:
        raise ValueError(f"{text} is not a positive number")
    return number


def _hp(whole: Log) -> tuple[int, int]:
    def last(field: str) -> int:
        changes = (entry.changed for entry in reversed(whole.entries))
        value: int = next((changed[field] for changed in changes if field in changed), 0)
        return value

    return last("hp"), last("max_hp")
