"""The expert's strength on the standard seeds, as a row of the table in docs/expert.md.

python -m benchmarks.expert --character ironclad --ascension 20 --seeds 100
"""

import argparse
import sys
import time
from collections import Counter
from statistics import fmean, stdev

from spire_mcp import engine, search
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.options.minting import standard_seeds
from spire_mcp.scoring.metrics.statistics import student, wilson


def play(character, ascension, seed, budget, compared=None):
    """One run. With `compared`, each choice is made again on a resampled copy, and counted."""
    game = engine.start(character, ascension, seed)
    while not game.over:
        action = search.best_action(game, budget)
        if compared is not None and len(game.legal_actions()) > 1:
            again = search.best_action(game.resampled(1 + compared.total()), budget)
            assert again == action, f"seed {seed}, floor {game.run.floor}: {action} or {again}"
            compared[game.screen.type] += 1
        game.step(action)
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--character", default="ironclad", choices=list(STANDARD.characters))
    parser.add_argument("--ascension", type=int, default=20)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--search", type=float, default=1.0)
    parser.add_argument("--honesty", action="store_true", help="repeat each choice on a copy")
    options = parser.parse_args()
    compared = Counter() if options.honesty else None
    floors, seconds, deaths = [], [], Counter()
    for seed in standard_seeds(options.seeds):
        start = time.process_time()
        game = play(options.character, options.ascension, seed, options.search, compared)
        floors.append(game.run.floor)
        seconds.append(time.process_time() - start)
        if not game.victory:
            deaths[f"Act {game.run.act} {game.combat.rank}"] += 1
        end = "won" if game.victory else game.run.encounter
        print(seed, floors[-1], end, f"{seconds[-1]:.1f} s", file=sys.stderr, flush=True)

    runs = len(floors)
    wins = runs - deaths.total()
    low, high = wilson(wins, runs)
    error = student(runs - 1) * stdev(floors) / runs**0.5 if runs > 1 else float("nan")
    print("| Character | Ascension | Search | Seeds | Mean floor | Wins | CPU: mean, most |")
    print(
        f"| {options.character} | {options.ascension} | {options.search:g} | {runs} "
        f"| {fmean(floors):.1f} ± {error:.1f} | {wins}: {wins / runs:.0%}, {low:.0%} to {high:.0%} "
        f"| {fmean(seconds):.1f} s, {max(seconds):.1f} s |"
    )
    print("Deaths:", dict(sorted(deaths.items())))
    if compared:
        print(f"The same choice on a copy in all {compared.total():,} decisions:", dict(compared))


if __name__ == "__main__":
    main()
