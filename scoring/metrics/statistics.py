"""Means and their intervals. scipy is slow to load, so plain `score` goes without it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import quantiles

import numpy as np
from numpy.typing import NDArray

Z = 1.96  # of a 95 % interval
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
    means = seed_means(values, seeds)
    most = max([most, *(mean for mean, _ in means)])
    ends = widened_interval(means, 0, most)
    return ends and (max(ends[0], 0.0), min(ends[1], float(most)))


def widened_interval(
    weighted: Sequence[tuple[float, int]], low: float, high: float
) -> Interval | None:
    """Student's interval, with a fraction of an observation added at the extreme of each end."""
    if len(weighted) < 2:
        return None
    means, weights = np.array(weighted, dtype=float).T
    count = _effective_count(weights)
    weights = np.append(weights * count / weights.sum(), UNSEEN)

    def end(extreme: float, side: int) -> float:
        sample, size = np.append(means, extreme), count + UNSEEN
        centre = weights @ sample / size
        variance = weights @ (sample - centre) ** 2 / (size - 1)
        return float(centre + side * student(round(count) - 1) * math.sqrt(variance / size))

    return end(low, -1), end(high, 1)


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
    from scipy.special import betaincinv  # It loads in a fraction of the time of `scipy.stats`.

    low = betaincinv(wins, runs - wins + 1, 0.025) if wins else 0
    high = betaincinv(wins + 1, runs - wins, 0.975) if wins < runs else 1
    return float(low), float(high)


def quartiles(counts: Mapping[int, int]) -> tuple[float, float, float]:
    values = list(Counter(counts).elements())
    low, middle, high = quantiles(values, method="inclusive") if values[1:] else values * 3
    return float(low), float(middle), float(high)
