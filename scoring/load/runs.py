"""What scoring keeps of one run, whether an agent's log or a person's `.run` file held it."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from spire_mcp.records import transcript
from spire_mcp.records.entries import RunKey
from spire_mcp.records.options.traits import FIRST_GAME
from spire_mcp.records.origin import Par, SetFight
from spire_mcp.records.summary import Outcome
from spire_mcp.scoring.load.cache import Stamp

ACTS = 4
LAST_FLOOR = 57
BOSS_FLOORS = (16, 33, 50)
HUMAN = "human"


class Setup(Struct, frozen=True, cache_hash=True):
    """Runs are pooled only if all of this is the same."""

    folder: Path
    name: str
    player: str
    game: str  # embedded, real, human, or the name of another game
    character: str
    ascension: int
    rules: int = 0
    harness: int = 0
    settings_json: bytes = b"{}"
    # Of a game with floors. The defaults are the first game's.
    title: str = ""
    acts: int = ACTS
    first_floor: int = 0
    last_floor: int = LAST_FLOOR
    boss_floors: tuple[int, ...] = BOSS_FLOORS
    # Of a game that has a numeric score and no floors:
    reference_score: float | None = None
    weight: float = 1
    instances: str = ""  # `fixed` or `reshuffled`: whether each episode is laid out anew

    @property
    def settings(self) -> dict[str, Any]:
        return _decoded(self.settings_json)

    @property
    def has_floors(self) -> bool:
        return self.reference_score is None

    @property
    def other_game(self) -> str:
        """Empty for the first game, on any back end. Results of two games never mix."""
        return "" if self.game in (*FIRST_GAME, HUMAN) else self.game

    @property
    def replays(self) -> bool:
        """Whether our engine can play its logs again."""
        return self.game in FIRST_GAME

    @property
    def suite(self) -> str:
        """The label of the suite that it plays, in place of whole runs."""
        return str(self.settings.get("suite") or "")

    @property
    def has_words(self) -> bool:
        """A policy or a bot writes no notes and makes no forecasts."""
        return not (self.settings.get("policy") or self.settings.get("bot"))

    @property
    def by_reference_client(self) -> bool:
        return bool(self.settings.get("model")) and not self.settings.get("host")

    @property
    def chained(self) -> bool:
        """Whether each run should start from the bank that the one before it left."""
        return self.settings.get("memory", "none") != "none" and not self.settings.get("bank")


@cache
def shared(setup: Setup) -> Setup:
    """The first equal `Setup` seen, so that a cohort's runs share one object."""
    return setup


@cache
def _decoded(settings: bytes) -> dict[str, Any]:
    return msgspec.json.decode(settings, type=dict[str, Any])


class RunSpend(Struct, gc=False):
    """The totals of a transcript, or of a part of one."""

    calls: int = 0
    input: int = 0
    cached: int = 0
    output: int = 0
    thinking: int = 0
    cost: float | None = 0  # None once a call had no price
    errors_counted: bool = False  # Only the reference client counts tool errors.
    no_call: int = 0
    refused: int = 0
    energy: int = 0
    prose: int = 0
    models: Counter[str] = msgspec.field(default_factory=Counter)  # calls by version that answered
    # Each effort that was sent, and whether it is the highest that the model takes.
    efforts: frozenset[tuple[str, bool]] = frozenset()
    broken: int = 0  # calls that were billed, or may have been, but gave no response
    estimated_cost: float = 0  # the part of `cost` that is an upper bound for such calls
    under_way: transcript.Attempt | None = None
    settled_cost: float | None = 0  # without the call under way, for those who watch live

    def so_far(self) -> "RunSpend":
        """A copy that counts the call under way, since the command may have been killed in it."""
        copy = msgspec.structs.replace(self, models=self.models.copy())
        if self.under_way:
            copy.add(self.under_way.lost())
        copy.settled_cost = self.cost
        return copy

    def add(self, record: transcript.Record) -> None:
        if isinstance(record, transcript.Outcome):
            errors, self.errors_counted = record.errors, True
            self.no_call += errors.no_call
            self.refused += errors.refused
            self.energy += errors.energy
            self.prose += errors.prose
        elif isinstance(record, transcript.Response):
            self._charge(record.usage, record.cost)
            self.calls += record.model_calls
            if not record.fast:
                self.models[record.model] += 1
                if (effort := (record.effort, record.top_effort)) not in self.efforts:
                    self.efforts |= {effort}
        elif isinstance(record, transcript.Attempt):
            self.under_way = record
        elif isinstance(record, transcript.BrokenCall):
            self._charge(transcript.Usage() if record.estimated else record.usage, record.cost)
            self.broken += record.usage != transcript.Usage()
            self.estimated_cost += (record.cost or 0) * record.estimated
        elif isinstance(record, transcript.Repriced):
            self.cost = None if None in record.costs else sum(filter(None, record.costs))
            self.estimated_cost = record.estimated_cost

    def _charge(self, usage: transcript.Usage, cost: float | None) -> None:
        self.under_way = None
        self.input += usage.input
        self.cached += usage.cached
        self.output += usage.output
        self.thinking += usage.thinking
        self.cost = None if self.cost is None or cost is None else self.cost + cost


class ScoredRun(Struct, frozen=True, kw_only=True, gc=False):
    path: str
    setup: Setup
    key: RunKey = RunKey()
    play_id: str = ""  # the game's own, in a `.run` file
    seed: str
    started: float
    outcome: Outcome
    floor: int
    acts: int
    score: float = 0
    seconds: float = 0
    stamp: Stamp | None = None  # of its log and transcript, if they were at rest when read
    # While a run goes on:
    closed: bool = True  # False until its log ends in a summary
    hp: tuple[int, int] | None = None  # now and at most
    written: float = 0  # when its log last grew
    # Of an agent's run:
    rung: int | None = None  # its ascension, on the ladder
    first_floor: int = 0
    fight: SetFight | None = None  # if the run is one set fight, whose result is its `score`
    par: Par | None = None
    marks: tuple[str, ...] = ()
    not_set: tuple[str, ...] = ()  # the seed, or settings, that were asked for in vain
    tool_calls: int = 0
    refused: int = 0
    energy_errors: int = 0
    spend: RunSpend | None = None
    bank_before: str = ""
    bank_after: str = ""
    bank_chars: int = 0

    @property
    def chosen_seed(self) -> str:
        """Empty if the game drew its own, so that no other run is meant to share it."""
        return "" if "seed" in self.not_set else self.seed

    @property
    def ended(self) -> bool:
        """Whether it was won or lost. A run that the harness gave up can still be resumed."""
        return self.outcome in ("won", "died")
