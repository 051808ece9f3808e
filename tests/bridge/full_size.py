"""The real game's channel at full size, against stand-ins. It exits 1 if a part falls short.

python -m tests.bridge.full_size [hazards] [seeds] [kills] [states] [--scale 0.1]
"""

import argparse
import logging
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import anyio

from tests.bridge.frozen import real_states, way_forward
from tests.bridge.machine import COMMAND, STOCK_MODS, Machine, calls, moves, score
from tests.bridge.soak import soak
from tests.bridge.standin import REAL_POLL, StandIn

LANES = 4  # A soak mostly waits, so a few run side by side.
MISHAPS = ("kill before", "kill after", "crash", "hang")


def _soak_lane(folder, count, seed):
    standin = StandIn(folder / str(seed), rate=0.25, seed=seed, second_run=REAL_POLL)
    return soak(standin, count, seed), standin.injected


def hazards(folder, scale):
    lane = partial(_soak_lane, folder, round(10_000 * scale / LANES))
    with ProcessPoolExecutor(LANES) as pool:
        results = list(pool.map(lane, range(LANES)))
    tally, injected = (sum(each, Counter()) for each in zip(*results, strict=True))
    print(f"hazards: {tally.total()} commands: {dict(tally)}")
    print(f"  injected: {dict(injected)}")
    return not any(key.startswith("fault") for key in tally)


@contextmanager
def engine_at(machine, folder):
    arguments = ["engine", "--files", str(folder), "--rng", "rngfix", "--poll", "2"]
    with subprocess.Popen([*COMMAND, *arguments], env=machine.env) as engine:
        try:
            yield
        finally:
            engine.kill()


def seeds(folder, scale):
    count = max(1, round(20 * scale))
    machine = Machine(folder, STOCK_MODS, patience=0.3)

    def play(game):
        logs = machine.bench(game, "--seeds", count, policy="random", timeout=3000)
        return [(calls(log), score(log)) for log in logs]

    embedded = play("embedded")
    with engine_at(machine, machine.home / "channel"):
        through = {"files": play(f"files:{machine.home / 'channel'}")}
    through["the stock relay"] = play("steam")
    for name, runs in through.items():
        same = sum(ours == theirs for ours, theirs in zip(runs, embedded, strict=True))
        total = sum(len(actions) for actions, _ in runs)
        print(f"seeds: {same} of {count} runs through {name} equal embedded ({total} calls)")
    return all(runs == embedded for runs in through.values())


def kills(folder, scale):
    """One run for each point. The policy has no memory, so a replayed floor goes the same way."""
    options = ("--seed", "1")
    [expected] = Machine(folder / "embedded").bench("embedded", *options, policy="greedy")
    count, last, good = max(2, round(20 * scale)), len(moves(expected)), 0
    for number in range(count):
        point = 1 + number * (last - 1) // (count - 1)
        mishap = "kill after" if point == last else MISHAPS[number % len(MISHAPS)]
        machine = Machine(folder / str(point), patience=0.1)
        machine.plan({point: mishap})
        with closing(machine):
            [log] = machine.bench("steam", *options, policy="greedy", timeout=600)
        is_marked = "replayed" in log.summary.marks or point == 1  # No move precedes the first.
        if score(log) == score(expected) and is_marked and len(machine.launches()) == 2:
            good += 1
        else:
            print(f"  {mishap} at command {point}: {score(log)} {log.summary.marks}")
    print(f"kills: {good} of {count} runs finished with the score {score(expected)}")
    return good == count


def states(folder, scale):
    patterns = ("rare-states/*", "states/**/*.json", "recordings/*.xz")
    distinct = list(dict.fromkeys(data for each in patterns for data in real_states(each)))
    tally = Counter(
        anyio.run(way_forward, folder / str(number), data)
        for number, data in enumerate(distinct[: round(len(distinct) * scale)])
    )
    print(f"states: {tally.total()} served: {dict(tally)}")
    return tally.keys() <= {"can go on", "told what to do"}


PARTS = {part.__name__: part for part in (hazards, seeds, kills, states)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="a share of the full size")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    results = []
    for name in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            results.append(PARTS[name](Path(folder), arguments.scale))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
