"""Tests the review on the ladder's games: `python -m benchmarks.review OUT [--seeds 40]`.

Fill OUT with `benchmarks.ladder` first. Floors come from all of its games and reviews from the
first `--seeds` of each player. Reviews are kept in OUT, under the judge's version.

For each pair of players it prints the runs that floors, regret and accuracy need to tell the two
apart four times in five, on paired seeds. The count includes the two runs that a t test spends on
estimating the spread. The signal ratio leaves those out, so it is what the factor tends to as two
players get closer. Both have a 90 % bootstrap interval over the seeds.
"""

import argparse
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean

import msgspec
import numpy as np

from benchmarks.ladder import Played, games_of
from spire_mcp import search
from spire_mcp.engine import Game
from spire_mcp.records.review import Fight, Review
from spire_mcp.scoring.metrics.regret import accuracies, pooled_mean, seed_values, turn_regrets
from spire_mcp.scoring.metrics.significance import Z_POWER
from spire_mcp.scoring.metrics.statistics import Z
from spire_mcp.search.review.fights import Taken, judge_fight
from spire_mcp.search.review.runs import JUDGE, judge_run

RESAMPLES = 2000
LARGE_BUDGET = 8
MEASURES = {"Regret": turn_regrets, "Accuracy": accuracies}
T_TEST_RUNS = Z**2 / 2

Totals = dict[str, tuple[float, int]]  # By seed, the sum and the number of its values.


class Judged(msgspec.Struct):
    seed: str
    review: Review
    seconds: float  # of CPU
    whole: bool  # with luck, the expert's fights and the choices between fights


def total(fights: Iterable[Fight], measure: Callable[[Fight], list[float]]) -> tuple[float, int]:
    values = [value for fight in fights for value in measure(fight)]
    return sum(values), len(values)


def judged(folder: Path, player: str, seeds: int, whole: int) -> list[Judged]:
    """The first `whole` games get all of a review, and the rest only their turns' verdicts."""
    path = folder / f"judge-{JUDGE}" / f"{player}.jsonl"
    path.parent.mkdir(exist_ok=True)
    with path.open("a+b", buffering=0) as file:
        done = msgspec.json.Decoder(Judged).decode_lines(path.read_bytes())
        for game in games_of(folder, player)[len(done) : seeds]:
            is_whole, began = len(done) < whole, time.process_time()
            review = judge_run(game.start(), [Taken(a, 0) for a in game.actions], not is_whole)
            done.append(Judged(game.seed, review, time.process_time() - began, is_whole))
            file.write(msgspec.json.encode(done[-1]) + b"\n")
    return done[:seeds]


def estimate(totals: Totals) -> str:
    mean, interval = pooled_mean(totals)
    return f"{mean:.2f}" + (" ({:.2f} to {:.2f})".format(*interval) if interval else "")


def runs_needed(rows: np.ndarray) -> tuple[float, float]:
    """With the difference. Each row is a seed: the sum and the count of values for both players."""
    sums, counts = rows[:, ::2], rows[:, 1::2]
    means = sums.sum(0) / counts.sum(0)
    shifts = (sums - means * counts) / counts.mean(0)
    difference = means[1] - means[0]
    spread = (shifts[:, 1] - shifts[:, 0]).std(ddof=1)
    return ((Z + Z_POWER) * spread / (abs(difference) + 1e-9)) ** 2 + T_TEST_RUNS, difference


def paired(a: Totals, b: Totals) -> np.ndarray:
    return np.array([(*a[seed], *b[seed]) for seed in a if seed in b], dtype=float)


def pair_row(names: Sequence[str], measures: Sequence[np.ndarray]) -> str:
    """The first measure is the floor, and the factor is that of the last."""
    dice, cells, needed = np.random.default_rng(0), [], []
    for rows in measures:
        runs, difference = runs_needed(rows)
        again = np.array([runs_needed(dice.choice(rows, len(rows))) for _ in range(RESAMPLES)])
        cells += [f"{difference:+.2f} ± {again[:, 1].std():.2f}", f"{runs:,.1f}"]
        needed.append(np.array([runs, *again[:, 0]]))
    for left_out in (0, T_TEST_RUNS):
        ratio, *resampled = (needed[0] - left_out) / (needed[-1] - left_out)
        cells.append("{:.1f} ({:.1f} to {:,.1f})".format(ratio, *np.percentile(resampled, [5, 95])))
    return f"| {', '.join(names)} | {' | '.join(cells)} |"


def fight_starts(game: Played) -> Iterator[Game]:
    run, last = game.start(), None
    for action in game.actions:
        if run.in_combat and run.combat is not last:
            last = run.combat
            yield run.copy()
        run.step(action)


def by_budget(games: Sequence[Played]) -> None:
    """The expert plays the same fights on the judge's budget and on a much larger one."""
    fights: dict[int, list[Fight]] = {1: [], LARGE_BUDGET: []}
    for start in (start for game in games for start in fight_starts(game)):
        for budget, played in fights.items():
            fight, taken = start.copy(), []
            combat = fight.combat
            while fight.in_combat and not fight.over and fight.combat is combat:
                taken.append(Taken(search.best_action(fight, budget), 0))
                fight.step(taken[-1].action)
            played.append(judge_fight(start, taken, with_luck=False))
    print(f"At budgets 1 and {LARGE_BUDGET}, over {len(fights[1])} fights:")
    for name, measure in MEASURES.items():
        sides = [
            {str(number): total([fight], measure) for number, fight in enumerate(played)}
            for played in fights.values()
        ]
        small, large = map(seed_values, sides)
        gain = estimate({number: (large[number] - small[number], 1) for number in small})
        print(f"{name}: {' and '.join(map(estimate, sides))}, a difference of {gain}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--whole", type=int, default=5, help="runs a player for luck and speed")
    parser.add_argument("--budget-seeds", type=int, default=0, help="runs for the budget's test")
    options = parser.parse_args()
    games = {path.stem: games_of(options.out, path.stem) for path in options.out.glob("*.jsonl")}
    ranked = sorted(games, key=lambda player: -fmean(game.floor for game in games[player]))
    reviews = {name: judged(options.out, name, options.seeds, options.whole) for name in ranked}
    floors = {name: {game.seed: (game.floor, 1) for game in games[name]} for name in ranked}
    columns = [floors] + [
        {name: {e.seed: total(e.review.fights, measure) for e in reviews[name]} for name in ranked}
        for measure in MEASURES.values()
    ]
    print("| Player | Runs | Reviewed | Floor | Regret | Accuracy |\n" + "|---" * 6 + "|")
    for name in ranked:
        means = " | ".join(estimate(column[name]) for column in columns)
        print(f"| {name} | {len(floors[name])} | {len(reviews[name])} | {means} |")
    print("\n| Pair | Floor | Runs | Regret | Runs | Accuracy | Runs | Factor | Signal ratio |")
    print("|---" * 9 + "|")
    for a, b in combinations(ranked, 2):
        print(pair_row((a, b), [paired(column[a], column[b]) for column in columns]))
    if whole := [(name, each) for name in ranked for each in reviews[name] if each.whole]:
        luck = {name + each.seed: [f.luck for f in each.review.fights] for name, each in whole}
        totals = {run: (sum(each), len(each)) for run, each in luck.items()}
        print(f"\nLuck: {estimate(totals)} HP a fight, over {sum(map(len, luck.values())):,}")
        seconds = sum(each.seconds for _, each in whole)
        turns = sum(len(fight.turns) for _, each in whole for fight in each.review.fights)
        print(f"CPU: {seconds / turns:.3f} s a turn, over {turns:,}")
    if options.budget_seeds:
        by_budget(games[ranked[0]][: options.budget_seeds])


if __name__ == "__main__":
    main()
