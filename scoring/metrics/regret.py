"""A cohort's accuracy and regret, from its reviews. `review --json` prints these structures."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import asdict

from spire_mcp.records.review import (
    Fight,
    Kind,
    Mistake,
    Move,
    Rank,
    Review,
    Unjudged,
    read_review,
    review_path,
)
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.statistics import Interval, mean, student

WORST = 10
# The most HP that one turn counts for in a mean. Without a limit, a few turns on the edge of death
# outweigh the rest of a run.
TURN_LIMIT = 10.0


class Reviewed(NamedTuple):
    run: ScoredRun
    review: Review


class Means(Struct, kw_only=True):
    """An interval is None with fewer than two seeds."""

    turns: int
    accuracy: float | None  # from 0 to 100
    accuracy_interval: Interval | None
    regret_per_turn: float | None  # in HP
    regret_interval: Interval | None


class Summary(Means, kw_only=True):
    """What `score` shows."""

    judge: str | None  # None if no run could be reviewed
    runs: int


class Part(Means, kw_only=True):
    name: str


class KindCount(Struct, frozen=True):
    kind: Kind
    mistakes: int
    regret: float  # in all


class Decision(Struct, frozen=True):
    file: str
    floor: int
    turn: int | None  # None between fights
    regret: float
    error: float
    kind: Kind
    enemies: list[str]
    played: list[Move]
    better: list[Move]


class FightCost(Struct, frozen=True):
    """In HP, net of healing. Luck above zero saved HP."""

    file: str
    floor: int
    rank: Rank
    enemies: list[str]
    lost: int
    expected: float
    luck: float


class CohortReview(Summary, kw_only=True):
    name: str
    regret_without_limit: float | None  # per turn
    by_act: list[Part]
    by_fight: list[Part]
    kinds: list[KindCount]
    worst: list[Decision]
    fights: list[FightCost]
    luck_per_fight: float | None
    luck_interval: Interval | None
    choices_judged: int
    worst_choices: list[Decision]
    choices_not_judged: dict[Unjudged, int]
    stopped: dict[str, str]  # by file: why the engine could not follow the log to its end


def stored_review(game_log: Path) -> Review | None:
    """Kept in memory until either file changes, since a live page scores again and again."""
    try:
        stats = review_path(game_log).stat(), game_log.stat()
    except OSError:
        return None
    return _read(game_log, tuple((stat.st_mtime_ns, stat.st_size) for stat in stats))


@lru_cache(4096)
def _read(game_log: Path, _stamps: object) -> Review | None:
    return read_review(game_log)


def mistakes_in(review: Review | None) -> Iterator[tuple[Mistake, bool]]:
    """Each with whether it was made in a fight."""
    if review:
        yield from ((t.mistake, True) for fight in review.fights for t in fight.turns if t.mistake)
        yield from ((choice.mistake, False) for choice in review.choices if choice.mistake)


def reviewable(cohort: ScoredCohort) -> list[ScoredRun]:
    return [*cohort.runs, *cohort.unfinished] if cohort.setup.replays else []


def reviews_of(cohort: ScoredCohort) -> list[Reviewed]:
    """Those of the newest judge, if several have reviewed its runs."""
    stored = ((run, stored_review(Path(run.path))) for run in reviewable(cohort))
    found = [Reviewed(run, review) for run, review in stored if review]
    newest = max((review.judge for _, review in found), default=None)
    return [each for each in found if each.review.judge == newest]


def stored_summary(cohort: ScoredCohort) -> Summary | None:
    return _summary(reviewed) if (reviewed := reviews_of(cohort)) else None


def _summary(reviewed: Sequence[Reviewed]) -> Summary:
    judge = str(reviewed[0].review.judge) if reviewed else None
    return Summary(judge=judge, runs=len(reviewed), **asdict(_means(reviewed)))


def seed_totals(
    reviewed: Iterable[Reviewed], values: Callable[[Fight], Sequence[float]]
) -> dict[str, tuple[float, int]]:
    """The sum and the number of each seed's values. A run's turns are not independent."""
    by_seed: dict[str, list[float]] = defaultdict(list)
    for run, review in reviewed:
        by_seed[run.seed] += (value for fight in review.fights for value in values(fight))
    return {seed: (math.fsum(each), len(each)) for seed, each in by_seed.items() if each}


def turn_regrets(fight: Fight) -> list[float]:
    return [max(-TURN_LIMIT, min(TURN_LIMIT, turn.regret)) for turn in fight.turns]


def accuracies(fight: Fight) -> list[float]:
    """One for each turn. Its decisions' shortfalls add up, so easy ones cannot dilute a bad one."""
    judged = (turn.accuracies for turn in fight.turns if turn.accuracies)
    return [max(0, 100 - sum(100 - accuracy for accuracy in each)) for each in judged]


def pooled_mean(totals: Mapping[str, tuple[float, int]]) -> tuple[float | None, Interval | None]:
    """The mean of all values, with a 95 % interval from how much the seeds differ."""
    if not totals:
        return None, None
    values = list(seed_values(totals).values())
    centre, seeds = fmean(values), len(values)
    if seeds < 2:
        return centre, None
    half = student(seeds - 1) * stdev(values) / math.sqrt(seeds)
    return centre, (centre - half, centre + half)


def seed_values(totals: Mapping[str, tuple[float, int]]) -> dict[str, float]:
    """One value for each seed, such that their plain mean and its error are the pooled mean's.

    This is the delta method for a ratio. It lets a long run weigh more than a short one.
    """
    total, count = map(fmean, zip(*totals.values(), strict=True))
    centre = total / count
    return {seed: centre + (part - centre * n) / count for seed, (part, n) in totals.items()}


def cohort_review(name: str, reviewed: Sequence[Reviewed]) -> CohortReview:
    fights = [(run.path, fight) for run, review in reviewed for fight in review.fights]
    mistakes = [
        _decision(file, fight.floor, turn.number, turn.mistake, fight.enemies)
        for file, fight in fights
        for turn in fight.turns
        if turn.mistake
    ]
    choices = [(run.path, choice) for run, review in reviewed for choice in review.choices]
    wrong = [_decision(file, c.floor, None, c.mistake, []) for file, c in choices if c.mistake]
    acts = sorted({fight.act for _, fight in fights})
    by_act = [_part(f"Act {act}", reviewed, act=act) for act in acts]
    by_fight = [_part(rank, reviewed, rank=rank) for rank in get_args(Rank)]
    luck = pooled_mean(seed_totals(reviewed, lambda f: [] if f.luck is None else [f.luck]))
    return CohortReview(
        name=name,
        **asdict(_summary(reviewed)),
        regret_without_limit=mean(turn.regret for _, fight in fights for turn in fight.turns),
        by_act=by_act,
        by_fight=[part for part in by_fight if part.turns],
        kinds=_kinds(mistakes),
        worst=_worst(mistakes),
        fights=[
            FightCost(file, f.floor, f.rank, f.enemies, f.lost, f.expected, f.luck)
            for file, f in fights
            if f.lost is not None and f.expected is not None and f.luck is not None
        ],
        luck_per_fight=luck[0],
        luck_interval=luck[1],
        choices_judged=len(choices),
        worst_choices=_worst(wrong),
        choices_not_judged=dict(sum((Counter(r.unjudged) for _, r in reviewed), Counter())),
        stopped={run.path: review.stopped for run, review in reviewed if review.stopped},
    )


def _part(name: str, reviewed: Sequence[Reviewed], act: int = 0, rank: str = "") -> Part:
    def is_in(fight: Fight) -> bool:
        return act in (0, fight.act) and rank in ("", fight.rank)

    return Part(name=name, **asdict(_means(reviewed, is_in)))


def _means(reviewed: Sequence[Reviewed], is_in: Callable[[Fight], bool] = lambda _: True) -> Means:
    regrets = seed_totals(reviewed, lambda fight: turn_regrets(fight) if is_in(fight) else [])
    regret, regret_interval = pooled_mean(regrets)
    accuracy, interval = pooled_mean(
        seed_totals(reviewed, lambda fight: accuracies(fight) if is_in(fight) else [])
    )
    return Means(
        turns=sum(turns for _, turns in regrets.values()),
        accuracy=accuracy,
        accuracy_interval=interval and (max(0, interval[0]), min(100, interval[1])),
        regret_per_turn=regret,
        regret_interval=regret_interval,
    )


def _decision(file: str, floor: int, turn: int | None, m: Mistake, enemies: list[str]) -> Decision:
    return Decision(file, floor, turn, m.regret, m.error, m.kind, enemies, m.played, m.better)


def _worst(decisions: Iterable[Decision]) -> list[Decision]:
    return sorted(decisions, key=lambda decision: -decision.regret)[:WORST]


def _kinds(mistakes: Iterable[Decision]) -> list[KindCount]:
    by_kind: dict[Kind, list[float]] = defaultdict(list)
    for mistake in mistakes:
        by_kind[mistake.kind].append(mistake.regret)
    counts = (KindCount(kind, len(each), round(sum(each), 2)) for kind, each in by_kind.items())
    return sorted(counts, key=lambda count: -count.regret)
