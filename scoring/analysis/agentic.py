"""AgenticSTS's score. Its game ends with Act 3, so clearing Act 3 counts as its win."""

import random
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.metrics.statistics import (
    Interval,
    clopper_pearson,
    mean_interval,
    rate_interval,
    ratio,
    seed_means,
    seed_wins,
    wilson,
)

WIN = 100
BOSS_POINTS = 52 / 3
PAST_BOSS_FLOORS = (18, 34)
# The published bootstrap, which gives the published intervals. It is too slow for many runs.
SEED, RESAMPLES, LOW, HIGH = 42, 5000, 125, 4874
MOST_RESAMPLED = 100


class AgenticScore(Struct, frozen=True):
    score: float
    score_interval: Interval | None
    bosses: float
    wins: int
    wins_interval: Interval
    # By AgenticSTS's own methods, which reproduce its tables. The first two are too narrow.
    interval: Interval | None
    wilson: Interval
    clopper_pearson: Interval
    fresh_tokens_per_point: float | None  # input that was not cached


def won(run: ScoredRun) -> bool:
    return run.acts >= 3


def agentic_score(runs: Sequence[ScoredRun]) -> AgenticScore:
    bosses = [3 if won(r) else sum(r.floor >= past for past in PAST_BOSS_FLOORS) for r in runs]
    scores = [
        WIN if won(run) else run.floor + BOSS_POINTS * beaten
        for run, beaten in zip(runs, bosses, strict=True)
    ]
    wins, seeds = list(map(won, runs)), [run.seed for run in runs]
    spends = zip((run.spend for run in runs), scores, strict=True)
    paid = [(spend.input - spend.cached, score) for spend, score in spends if spend]
    return AgenticScore(
        score=fmean(scores),
        score_interval=mean_interval(scores, seeds, WIN),
        bosses=fmean(bosses),
        wins=sum(wins),
        wins_interval=rate_interval(wins, seeds),
        interval=_bootstrap([score for score, _ in seed_means(scores, seeds)]),
        wilson=wilson(*seed_wins(wins, seeds)),
        clopper_pearson=clopper_pearson(*seed_wins(wins, seeds)),
        fresh_tokens_per_point=ratio(sum(fresh for fresh, _ in paid), sum(s for _, s in paid)),
    )


def _bootstrap(scores: Sequence[float]) -> Interval | None:
    if not 1 < len(scores) <= MOST_RESAMPLED:
        return None
    means = np.sort(np.array(scores)[_resamples(len(scores))].mean(axis=1))
    return float(means[LOW]), float(means[HIGH])


@lru_cache(16)
def _resamples(count: int) -> NDArray[np.uint8]:
    """Drawing them is the slow part, and they are the same for all cohorts of one size."""
    draw = random.Random(SEED).randrange
    return np.array([draw(count) for _ in range(RESAMPLES * count)], np.uint8).reshape(-1, count)
