"""How often the 95 % intervals hold the true value: `python -m benchmarks.coverage`.

Each row of the paper's Table 1 stands for a player. Its act win rates give the act in which a run
ends. Within that act the run ends at the boss or on any other floor alike, with a share at the boss
that brings the mean floor as near to the row's as it can.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from spire_mcp.scoring.load.runs import ACTS, LAST_FLOOR
from spire_mcp.scoring.metrics.statistics import Interval, mean_interval, rate_interval
from spire_mcp.scoring.present.pages.paper import references

# The floors on which a run can end, by acts cleared. The last of each is the boss's.
FLOORS = [range(1, 17), range(18, 34), range(35, 52), range(54, 57), range(57, 58)]
ACTS_AT = np.array([sum(floor > each[-1] for each in FLOORS) for floor in range(LAST_FLOOR + 1)])
RESAMPLES = 1000


def chances_by_floor(act_percents: list[int], mean_floor: float) -> NDArray[np.float64]:
    even, boss = np.zeros((2, LAST_FLOOR + 1))
    for floors, share in zip(FLOORS, -np.diff([100, *act_percents, 0]) / 100, strict=True):
        even[floors], boss[floors[-1]] = share / len(floors), share
    least, most = (chances @ np.arange(LAST_FLOOR + 1) for chances in (even, boss))
    at_boss = float(np.clip((mean_floor - least) / (most - least), 0, 1))
    return at_boss * boss + (1 - at_boss) * even


def bootstrap(values: NDArray[np.int64], rng: np.random.Generator) -> Interval:
    low, high = np.quantile(rng.choice(values, (RESAMPLES, len(values))).mean(1), [0.025, 0.975])
    return low, high


def simulate(
    chances: NDArray[np.float64], seeds: int, cohorts: int, rng: np.random.Generator
) -> dict[str, tuple[float, float]]:
    """Each measure's coverage and mean width."""
    names = [str(seed) for seed in range(seeds)]
    floors = rng.choice(len(chances), (cohorts, seeds), p=chances)
    acts, true_floor, true_acts = ACTS_AT[floors], chances @ range(len(chances)), chances @ ACTS_AT
    found = {
        "Mean acts": (true_acts, [mean_interval(a.tolist(), names, ACTS) for a in acts]),
        "Mean floor": (true_floor, [mean_interval(f.tolist(), names, LAST_FLOOR) for f in floors]),
        "Act 1 win rate": (
            chances @ (ACTS_AT > 0),
            [rate_interval((a > 0).tolist(), names) for a in acts],
        ),
        "Mean floor, percentile bootstrap": (true_floor, [bootstrap(f, rng) for f in floors]),
    }
    results = {}
    for measure, (true, intervals) in found.items():
        low, high = np.array(intervals).T
        covered = (low - 1e-9 <= true) & (true <= high + 1e-9)
        results[measure] = float(covered.mean()), float((high - low).mean())
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[5, 10, 30])
    parser.add_argument("--cohorts", type=int, default=1000, help="simulated for each row")
    options, rng = parser.parse_args(), np.random.default_rng(20)
    rows = [row for group in references().values() for row in group.values()]
    players = [chances_by_floor(list(row.act_percents), row.floor) for row in rows]
    print("| Seeds | Interval | Worst row | Mean of rows | Mean width |\n|---|---|---|---|---|")
    for seeds in options.seeds:
        results = [simulate(chances, seeds, options.cohorts, rng) for chances in players]
        for measure in results[0]:
            covered, width = np.array([result[measure] for result in results]).T
            shares = f"{100 * covered.min():.1f} % | {100 * covered.mean():.1f} %"
            print(f"| {seeds} | {measure} | {shares} | {width.mean():.2f} |", flush=True)


if __name__ == "__main__":
    main()
