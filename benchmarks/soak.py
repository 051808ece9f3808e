"""Random runs that must end cleanly and keep the engine's invariants.

python -m benchmarks.soak --runs 1000 --ascension 20
python -m benchmarks.soak --runs 10000 --character silent --extra-hp 3000
"""

import argparse
import sys
import traceback
from collections import Counter

from scaffolding.soak import play, unreached
from spire_mcp.compendium.ruleset import STANDARD


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--character", choices=[*STANDARD.characters], default="ironclad")
    parser.add_argument("--ascension", type=int, help="by default each in turn")
    parser.add_argument("--extra-hp", type=int, default=0)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seen, totals, failures = set(), Counter(), {}
    for seed in range(options.first_seed, options.first_seed + options.runs):
        ascension = seed % 21 if options.ascension is None else options.ascension
        try:
            game, actions = play(options.character, ascension, seed, options.extra_hp, seen)
        except Exception:
            failures.setdefault(traceback.format_exc(limit=-2), []).append(seed)
        else:
            totals.update(runs=1, steps=len(actions), floors=game.run.floor, wins=game.victory)
    print(f"{options.character}: {dict(totals)}; not reached: {unreached(seen) or 'nothing'}")
    for failure, seeds in failures.items():
        print(f"{len(seeds)} failed, such as seeds {seeds[:5]}:\n{failure}")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
