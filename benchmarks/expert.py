"""The expert's strength on the standard seeds, as a row of the table in docs/expert.md.

python -m benchmarks.expert --character ironclad --ascension 20 --seeds 100
"""

import argparse
import sys
import time
from collections import Counter
from statistics import fmean, stdev
from typing import NamedTuple

from spire_mcp import engine, search
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.options.minting import standard_seeds
from spire_mcp.scoring.metrics.statistics import student, wilson


class Result(NamedTuple):
    floor: int
    death: str | None  # None for a win.
    seconds: float


def play(character, ascension, budget, seed, compared=None):
    """One run. With `compared`, each choice is made again on a resampled copy, and counted."""
    game, start = engine.start(character, ascension, seed), time.process_time()
    while not game.over:
        action = search.best_action(game, budget)
        if compared is not None and len(game.legal_actions()) > 1:
            again = search.best_action(game.resampled(1 + compared.total()), budget)
            assert again == action, f"seed {seed}, floor {game.run.floor}: {action} or {again}"
            compared[game.screen.type] += 1
        game.step(action)
    place = f"{game.combat.rank}: {game.run.encounter}" if game.in_combat else "event"
    death = None if game.victory else f"Act {game.run.act} {place}"
    return Result(game.run.floor, death, round(time.process_time() - start, 1))


def row(setting, results):
    floors, deaths, seconds = zip(*results, strict=True)
    runs, wins = len(results), deaths.count(None)
    low, high = wilson(wins, runs)
    error = student(runs - 1) * stdev(floors) / runs**0.5 if runs > 1 else float("nan")
    return (
        f"| {' | '.join(map(str, setting))} | {runs} | {fmean(floors):.1f} ± {error:.1f} "
        f"| {wins}: {wins / runs:.0%}, {low:.0%} to {high:.0%} "
        f"| {fmean(seconds):.1f} s, {max(seconds):.1f} s |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--character", default="ironclad", choices=list(STANDARD.characters))
    parser.add_argument("--ascension", type=int, default=20)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--search", type=float, default=1.0)
    parser.add_argument("--honesty", action="store_true", help="repeat each choice on a copy")
    options = parser.parse_args()
    compared = Counter() if options.honesty else None
    setting = (options.character, options.ascension, options.search)
    results = []
    for seed in standard_seeds(options.seeds):
        results.append(play(*setting, seed, compared))
        print(seed, *results[-1], file=sys.stderr, flush=True)
    print("| Character | Ascension | Search | Seeds | Mean floor | Wins | CPU: mean, most |")
    print(row(setting, results))
    print("Deaths:", dict(Counter(each.death for each in results if each.death).most_common()))
    if compared:
        print(f"The same choice on a copy in all {compared.total():,} decisions:", dict(compared))


if __name__ == "__main__":
    main()
