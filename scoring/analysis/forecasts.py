"""Appx. G: how well a player predicts its own game."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, median

import numpy as np
from msgspec import Struct

from spire_mcp.scoring.analysis.predictions import Kind, Prediction

BINS = 10
# Where each bin of distance from the outcome begins (Fig. 15).
DISTANCES: dict[Kind, tuple[int, ...]] = {
    "act_win": (2, 5, 9),
    "run_win": (5, 15, 30),
    "hp_after_turn": (),
    "hp_after_fight": (1, 2, 3, 5),
}
CHANCES: tuple[Kind, ...] = ("act_win", "run_win")

Pairs = Counter[tuple[float, float]]  # how often each (said, actual) came up
ByDistance = Mapping[int, Pairs]


class Bin(Struct, frozen=True):
    predicted: float
    observed: float
    count: int


class Chances(Struct, frozen=True):
    count: int
    predicted: float
    observed: float
    brier: float
    brier_adjusted: float
    reliability: float  # Murphy's term of the Brier score
    auc: float | None  # None if all outcomes were the same
    auc_adjusted: float | None
    bins: list[Bin]


class HitPoints(Struct, frozen=True):
    count: int
    error: float  # mean absolute
    error_adjusted: float
    bias: float  # Positive is optimistic.


class AtDistance(Struct, frozen=True):
    nearest: int  # floors, or turns, from the outcome; the next bin starts where this one ends
    count: int
    error: float  # the Brier score of chances, or the mean absolute error of HP


class Forecasts(Struct, frozen=True):
    chances: dict[Kind, Chances]
    hit_points: dict[Kind, HitPoints]
    calibration_error: float | None  # Fig. 14: the median over runs, in percentage points
    by_distance: dict[Kind, list[AtDistance]]  # Fig. 15


class ForecastTally:
    def __init__(self) -> None:
        self.pairs: dict[Kind, dict[int, Pairs]] = {k: defaultdict(Counter) for k in DISTANCES}
        self.calibration_errors: list[float] = []

    def add(self, run: Sequence[Prediction]) -> None:
        for kind, _, said, actual, distance in run:
            self.pairs[kind][bisect_right(DISTANCES[kind], distance)][said, actual] += 1
        by_kind = [Counter((p.said, p.actual) for p in run if p.kind == kind) for kind in CHANCES]
        if terms := [_reliability(_bins(pairs)) for pairs in by_kind if pairs]:
            self.calibration_errors.append(100 * fmean(map(math.sqrt, terms)))


def score_forecasts(tallies: Sequence[ForecastTally]) -> list[Forecasts]:
    """The adjusted figures score every one of these over their common mix of distances."""
    errors = [tally.calibration_errors for tally in tallies]
    scored = [Forecasts({}, {}, median(each) if each else None, {}) for each in errors]
    for kind in DISTANCES:
        given = [(s, t.pairs[kind]) for s, t in zip(scored, tallies, strict=True) if t.pairs[kind]]
        mix: Counter[int] = Counter()
        for _, own in given:
            mix.update({distance: pairs.total() for distance, pairs in own.items()})
        power = 2 if kind in CHANCES else 1
        adjusted = _adjusted([own for _, own in given], mix, power) if given else []
        for (forecasts, own), error in zip(given, adjusted, strict=True):
            pairs, starts = sum(own.values(), Counter()), (0, *DISTANCES[kind])
            forecasts.by_distance[kind] = [
                AtDistance(starts[at], own[at].total(), _loss(own[at], power)) for at in sorted(own)
            ]
            if kind in CHANCES:
                forecasts.chances[kind] = _chances(pairs, error, _adjusted_auc(own, mix))
            else:
                bias = _mean((said - actual, n) for (said, actual), n in pairs.items())
                forecasts.hit_points[kind] = HitPoints(pairs.total(), _loss(pairs, 1), error, bias)
    return scored


def _chances(pairs: Pairs, brier_adjusted: float, auc_adjusted: float | None) -> Chances:
    whole, bins = _bin(pairs), _bins(pairs)
    return Chances(
        count=whole.count,
        predicted=whole.predicted,
        observed=whole.observed,
        brier=_loss(pairs, 2),
        brier_adjusted=brier_adjusted,
        reliability=_reliability(bins),
        auc=_auc(pairs),
        auc_adjusted=auc_adjusted,
        bins=bins,
    )


def _mean(weighted: Iterable[tuple[float, int]]) -> float:
    return fmean(*zip(*weighted, strict=True))


def _loss(pairs: Pairs, power: int) -> float:
    return _mean((abs(said - actual) ** power, n) for (said, actual), n in pairs.items())


def _bin(pairs: Pairs) -> Bin:
    predicted = _mean((said, n) for (said, _), n in pairs.items())
    return Bin(predicted, _mean((actual, n) for (_, actual), n in pairs.items()), pairs.total())


def _bins(pairs: Pairs) -> list[Bin]:
    binned: dict[int, Pairs] = defaultdict(Counter)
    for pair, count in pairs.items():
        binned[min(int(pair[0] * BINS), BINS - 1)][pair] = count
    return [_bin(binned[number]) for number in sorted(binned)]


def _reliability(bins: Sequence[Bin]) -> float:
    return _mean(((each.predicted - each.observed) ** 2, each.count) for each in bins)


def _auc(pairs: Pairs) -> float | None:
    """The chance that what came true was rated above what did not; a tie counts half."""
    above = 0.0
    hits = misses = 0
    for said in sorted({said for said, _ in pairs}):
        above += pairs[said, 1] * (misses + pairs[said, 0] / 2)
        hits, misses = hits + pairs[said, 1], misses + pairs[said, 0]
    return above / (hits * misses) if hits and misses else None


def _adjusted_auc(own: ByDistance, mix: Counter[int]) -> float | None:
    known = [(auc, mix[at]) for at, pairs in own.items() if (auc := _auc(pairs)) is not None]
    return _mean(known) if known else None


def _adjusted(players: Sequence[ByDistance], mix: Counter[int], power: int) -> list[float]:
    """Fit each error as a player's effect plus a distance's, and average the fit over `mix`."""
    distances = list(mix)
    counts = np.array(
        [[own[at].total() if at in own else 0 for at in distances] for own in players]
    )
    losses = np.array(
        [[_loss(own[at], power) if at in own else 0 for at in distances] for own in players]
    )
    weights = counts / counts.sum(axis=1, keepdims=True)
    raw = (weights * losses).sum(axis=1)
    # Least squares, with the players' effects taken out by centring on each player's own mean.
    normal = np.diag(counts.sum(axis=0)) - counts.T @ weights
    effects = np.linalg.lstsq(normal, (counts * (losses - raw[:, None])).sum(axis=0), 1e-9)[0]
    common = counts.sum(axis=0) / counts.sum()
    return [max(float(value), 0) for value in raw + (common - weights) @ effects]
