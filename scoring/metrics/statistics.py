"""Intervals and tests. scipy takes most of a second to load, so plain `score` goes without it."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Z = 1.96  # of a 95 % interval
Z_POWER = 0.8416  # of 80 % power
LEVEL = 0.05
ENUMERATED = 20  # differences, up to which every way to flip their signs is listed
GRID = 200  # steps to the largest difference, for more fractional differences than that

Interval = tuple[float, float]


def ratio(part: float, whole: float, scale: float = 1) -> float | None:
    return scale * part / whole if whole else None


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return ratio(math.fsum(listed), len(listed))


def wilson(wins: int, runs: int) -> Interval:
    centre = (wins + Z**2 / 2) / (runs + Z**2)
    half = Z * math.sqrt(wins * (runs - wins) / runs + Z**2 / 4) / (runs + Z**2)
    return (centre - half if wins else 0.0, centre + half if wins < runs else 1.0)


def clopper_pearson(wins: int, runs: int) -> Interval:
    from scipy.stats import binomtest

    low, high = binomtest(wins, runs).proportion_ci()
    return float(low), float(high)


def fisher(wins_a: int, runs_a: int, wins_b: int, runs_b: int) -> float:
    """The two-sided p of Fisher's exact test."""
    from scipy.stats import fisher_exact

    table = np.array([[wins_a, runs_a - wins_a], [wins_b, runs_b - wins_b]])
    return float(fisher_exact(table).pvalue)


def mean_interval(values: Sequence[int], most: float = math.inf) -> Interval | None:
    """The percentile bootstrap of a mean, over every possible resample rather than a sample.

    Runs that all agree would give an interval of no width. Then it allows for as large a share of
    runs one step away as Wilson's interval does for something never seen.
    """
    runs = len(values)
    if runs < 2:
        return None
    least = min(values)
    if least == max(values):
        unseen = wilson(0, runs)[1]
        return max(least - unseen, 0), min(least + unseen, most)
    shares = np.bincount(np.array(values) - least) / runs
    below = np.cumsum(_sum_distribution([(shares, runs)]))
    low, high = np.searchsorted(below, [LEVEL / 2, 1 - LEVEL / 2])
    return least + int(low) / runs, least + int(high) / runs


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


def seeds_needed(differences: Sequence[float]) -> int | None:
    """How many seeds like these would show their mean difference four times in five."""
    if len(differences) < 2 or not (effect := round(float(np.mean(differences)), 12)):
        return None
    by_spread = ((Z + Z_POWER) * np.std(differences, ddof=1) / effect) ** 2 + Z**2 / 2
    # With fewer than six seeds that differ, no outcome of the test is below the level.
    by_ties = 6 * len(differences) / np.count_nonzero(differences)
    return max(math.ceil(by_spread), math.ceil(by_ties), len(differences) + 1)


def quartiles(counts: Mapping[int, int]) -> tuple[float, float, float]:
    low, middle, high = np.percentile(np.repeat(list(counts), list(counts.values())), [25, 50, 75])
    return float(low), float(middle), float(high)


def _sum_distribution(draws: Sequence[tuple[NDArray[np.float64], int]]) -> NDArray[np.float64]:
    """The chance of each total, given each kind of draw's chances and how often it is made."""
    totals = sum((len(chances) - 1) * times for chances, times in draws) + 1
    size = 1 << totals.bit_length()
    spectrum = np.ones(size // 2 + 1, dtype=np.complex128)
    for chances, times in draws:
        spectrum *= np.fft.rfft(chances, size) ** times
    return np.fft.irfft(spectrum, size)[:totals]
