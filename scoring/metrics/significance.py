"""Whether two players differ: intervals and tests for a difference, and the seeds that it needs."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, variance
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from spire_mcp.scoring.metrics.statistics import Interval, Z, widened_interval

LEVEL = 0.05
Z_POWER = 0.8416  # of 80 % power
FEWEST_SEEDS = 6  # With fewer that differ, no outcome of the sign-flip test is below the level.
ENUMERATED = 20  # Up to this many differences, every way to flip their signs is listed.
GRID = 200  # Beyond that, differences are rounded to this many steps of the largest.


class Contrast(Struct, kw_only=True):
    a: float
    b: float
    difference: float  # b less a
    interval: Interval | None  # 95 %, of the difference
    p: float  # two-sided
    p_adjusted: float = 1  # by Holm's method, over the arms that were compared together
    over: Literal["seeds", "trials", "runs"]  # what counts as independent
    seeds: int
    trials: int | None = None  # the fewest trials, or runs, that a cohort has
    seeds_needed: int | None = None  # if these seeds cannot tell, and the means differ at all
    p_over_players: float | None = None  # the paper's test of a sweep, on each player's mean


def over_seeds(values: Sequence[tuple[float, float]], unseen: float = 0) -> Contrast:
    """From each seed's value on both sides, by the exact sign-flip test.

    A few seeds can miss a rare large difference, so the interval allows for one of `unseen`.
    """
    differences = [b - a for a, b in values]
    a, b = (fmean(side) for side in zip(*values, strict=True))
    p, extremes = sign_flip(differences), (b - a - unseen, b - a + unseen)
    ends = widened_interval([(each, 1) for each in differences], *extremes)
    return Contrast(
        a=a,
        b=b,
        difference=b - a,
        # Seeds that all differ by the same amount tell nothing of the spread.
        interval=ends if ends and not math.isclose(*ends, abs_tol=1e-12) else None,
        p=p,
        over="seeds",
        seeds=len(values),
        seeds_needed=seeds_like_these(differences) if p >= LEVEL else None,
    )


def over_trials(
    strata: Sequence[tuple[float, Sequence[float], Sequence[float]]], seeds: int
) -> Contrast:
    """From the weight of each game or player and its trials on both sides, by Welch's test."""
    from scipy.stats import t

    total = sum(weight for weight, _, _ in strata)
    sides = [(w / total, a) for w, a, _ in strata], [(w / total, b) for w, _, b in strata]
    a, b = (sum(share * fmean(trials) for share, trials in side) for side in sides)
    groups = [*sides[0], *sides[1]]
    fewest = min(len(trials) for _, trials in groups)
    found = Contrast(
        a=a, b=b, difference=b - a, interval=None, p=1, over="trials", seeds=seeds, trials=fewest
    )
    if fewest < 2:
        return found
    parts = [(share**2 * variance(trials) / len(trials), len(trials)) for share, trials in groups]
    # Trials that are all alike are copies of one game, and say nothing about chance.
    if error := math.sqrt(sum(part for part, _ in parts)):
        freedom = error**4 / sum(part**2 / (count - 1) for part, count in parts)
        half = float(t.ppf(1 - LEVEL / 2, freedom)) * error
        found.interval = b - a - half, b - a + half
        found.p = 2 * float(t.sf(abs(b - a) / error, freedom))
    return found


def over_runs(sides: Sequence[tuple[Sequence[float], Sequence[float]]]) -> Contrast:
    """From each player's runs on both sides, where every run had a seed of its own."""
    found = over_trials([(1, a, b) for a, b in sides], seeds=0)
    found.over = "runs"
    return found


def adjust(family: Sequence[Contrast]) -> None:
    """Holm's correction: with it, the chance of any false finding in the family is `LEVEL`."""
    floor = 0.0
    for rank, contrast in enumerate(sorted(family, key=lambda each: each.p)):
        contrast.p_adjusted = floor = min(1, max(floor, (len(family) - rank) * contrast.p))


def seeds_needed(difference: float, spread: float) -> int:
    """The seeds that show a difference four times in five, if it varies by `spread` over seeds."""
    return max(math.ceil(((Z + Z_POWER) * spread / difference) ** 2 + Z**2 / 2), FEWEST_SEEDS)


def seeds_like_these(differences: Sequence[float]) -> int | None:
    if len(differences) < 2 or not (effect := round(fmean(differences), 12)):
        return None
    by_spread = seeds_needed(effect, math.sqrt(variance(differences)))
    by_ties = math.ceil(FEWEST_SEEDS * len(differences) / np.count_nonzero(differences))
    return max(by_spread, by_ties, len(differences) + 1)


def sign_flip(differences: Sequence[float]) -> float:
    """The two-sided p of paired differences, over every way to flip their signs."""
    moved = np.array([difference for difference in differences if difference], dtype=float)
    if len(moved) <= ENUMERATED:
        sums = np.zeros(1)
        for difference in moved:
            sums = np.concatenate([sums + difference, sums - difference])
        return float(np.mean(np.abs(sums) >= abs(moved.sum()) - 1e-9 * np.abs(moved).sum()))
    largest = np.abs(moved).max()
    if largest > GRID or not np.array_equal(moved, moved.round()):
        moved = (moved * GRID / largest).round()
    sizes = Counter(int(size) for size in np.abs(moved) if size)
    # Each difference adds either nothing or its size to the sum of the positive ones.
    positive = _sum_distribution([(np.bincount([0, size]) / 2, n) for size, n in sizes.items()])
    signed = 2 * np.arange(len(positive)) - (len(positive) - 1)
    return float(np.clip(positive[np.abs(signed) >= abs(moved.sum())].sum(), 0, 1))


def fisher(wins_a: int, runs_a: int, wins_b: int, runs_b: int) -> float:
    """The two-sided p of Fisher's exact test."""
    from scipy.stats import fisher_exact

    table = np.array([[wins_a, runs_a - wins_a], [wins_b, runs_b - wins_b]])
    return float(fisher_exact(table).pvalue)


def _sum_distribution(draws: Sequence[tuple[NDArray[np.float64], int]]) -> NDArray[np.float64]:
    """The chance of each total, given each kind of draw's chances and how often it is made."""
    totals = sum((len(chances) - 1) * times for chances, times in draws) + 1
    size = 1 << totals.bit_length()
    spectrum = np.ones(size // 2 + 1, dtype=np.complex128)
    for chances, times in draws:
        spectrum *= np.fft.rfft(chances, size) ** times
    return np.fft.irfft(spectrum, size)[:totals]
