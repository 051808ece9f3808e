"""Intervals and tests. scipy takes most of a second to load, so plain `score` goes without it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Z = 1.96  # of a 95 % interval
Z_POWER = 0.8416  # of 80 % power
LEVEL = 0.05
ENUMERATED = 20  # Up to this many differences, every way to flip their signs is listed.
GRID = 200  # Beyond that, differences are rounded to this many steps of the largest.
UNSEEN = 0.3  # The weight, in seeds, that `mean_interval` gives to an extreme not yet seen.

Interval = tuple[float, float]


def ratio(part: float, whole: float, scale: float = 1) -> float | None:
    return scale * part / whole if whole else None


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return ratio(math.fsum(listed), len(listed))


def seed_means(values: Iterable[float], seeds: Iterable[str]) -> list[tuple[float, int]]:
    """Each seed's mean and number of runs. Repeats of a seed are not independent of each other."""
    repeats: dict[str | int, list[float]] = defaultdict(list)
    for number, (value, seed) in enumerate(zip(values, seeds, strict=True)):
        repeats[seed or number].append(value)  # A person's run file may not give its seed.
    return [(sum(each) / len(each), len(each)) for each in repeats.values()]


def mean_interval(values: Sequence[float], seeds: Sequence[str], most: float) -> Interval | None:
    """A 95 % interval for the mean of values from 0 to `most`. One seed gives none.

    This is Student's interval over the seeds, widened for rare extremes: ten seeds often miss the
    one long run in twenty, and then look more alike than the player's runs are. So the upper end
    is worked out with a fraction of a seed added at `most`, and the lower end with one at 0.
    """
    means, weights = np.array(seed_means(values, seeds), dtype=float).reshape(-1, 2).T
    if len(means) < 2:
        return None
    count, most = _effective_count(weights), max(most, *means)
    weights = np.append(weights * count / weights.sum(), UNSEEN)

    def end(extreme: float, side: int) -> float:
        sample, size = np.append(means, extreme), count + UNSEEN
        centre = weights @ sample / size
        variance = weights @ (sample - centre) ** 2 / (size - 1)
        return float(centre + side * student(round(count) - 1) * math.sqrt(variance / size))

    return max(end(0, -1), 0.0), min(end(most, 1), float(most))


def rate_interval(wins: Sequence[bool], seeds: Sequence[str]) -> Interval:
    """A 95 % interval for a win rate: Wilson's over the seeds, with the continuity correction."""
    count = _effective_count(np.array([runs for _, runs in seed_means(wins, seeds)], dtype=float))
    won = count * sum(wins) / len(wins)
    return wilson(max(won - 0.5, 0), count)[0], wilson(min(won + 0.5, count), count)[1]


def seed_wins(wins: Sequence[bool], seeds: Sequence[str]) -> tuple[int, int]:
    """Wins and runs for a method that takes whole counts, with each seed counted once."""
    shares = [share for share, _ in seed_means(wins, seeds)]
    return round(sum(shares)), len(shares)


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series beyond a short table."""
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[max(freedom, 1) - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4


def _effective_count(weights: NDArray[np.float64]) -> float:
    """The number of seeds, or fewer if some were played more often than others (Kish)."""
    return float(weights.sum() ** 2 / (weights @ weights))


def wilson(wins: float, runs: float) -> Interval:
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
