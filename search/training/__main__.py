"""Rebuild the expert's learned files: `python -m spire_mcp.search.training`.

It starts from the files that are there, or from nothing, and overwrites them.
"""

import argparse
from typing import get_args

import msgspec

from spire_mcp.bridge.commands import Character
from spire_mcp.search.fight import weights
from spire_mcp.search.fight.weights import FOLDER
from spire_mcp.search.run.strength import learned
from spire_mcp.search.training.fit import Result, fit, play_drafts
from spire_mcp.search.training.tuning import improved

_FIRST_TUNING_SEED = 1_000_000
_DRAFTS_PER_STEP = 40


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m spire_mcp.search.training", description=__doc__
    )
    parser.add_argument("--steps", type=int, default=12, help="of tuning the quick policy")
    parser.add_argument("--rounds", type=int, default=4, help="of drafting and fitting")
    parser.add_argument("--drafts", type=int, default=400, help="for each round and character")
    options = parser.parse_args()
    if all((FOLDER / f"{character}.json").exists() for character in get_args(Character)):
        _tune(options.steps)
    for character in get_args(Character):
        _learn(character, options.rounds, options.drafts)


def _tune(steps: int) -> None:
    now = weights.tuned_weights()
    for step in range(steps):
        first = _FIRST_TUNING_SEED + step * _DRAFTS_PER_STEP
        now = improved(now, range(first, first + _DRAFTS_PER_STEP))
        (FOLDER / "policy.json").write_bytes(msgspec.json.format(msgspec.json.encode(now)) + b"\n")
        print(now, flush=True)
    weights.tuned_weights.cache_clear()


def _learn(character: Character, rounds: int, drafts: int) -> None:
    """Each round drafts by the estimate of the one before, and fits to all the fights so far."""
    file = FOLDER / f"{character}.json"
    model = learned(character) if file.exists() else None
    results: list[Result] = []
    for first in range(0, rounds * drafts, drafts):
        results += play_drafts(character, range(first, first + drafts), model)
        model = fit(results)
        file.write_bytes(msgspec.json.encode(model) + b"\n")
        print(f"{character}: fitted to {len(results):,} fights", flush=True)


if __name__ == "__main__":
    main()
