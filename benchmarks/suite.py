"""How many turns a suite needs to tell players apart: `python -m benchmarks.suite LADDER`.

`LADDER` is the folder of `benchmarks.ladder`, with whole runs by the same players. Here they play
the standard suite's fights on new seeds, which had no part in choosing the fights.
"""

import argparse
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from msgspec.structs import replace

from benchmarks import ladder
from spire_mcp import runner
from spire_mcp.bridge.seeds import seed_text
from spire_mcp.records.effects import FightEnded
from spire_mcp.records.log import SUFFIX, read_log
from spire_mcp.records.suite import Position, Suite
from spire_mcp.runner.suites.files import SHIPPED, read_suite
from spire_mcp.search.suite.pars import LEAST_GAP, par_of, result_of
from spire_mcp.search.suite.staging import started

POWER = (1.96 + 0.84) ** 2  # A two-sided test at 5 % finds the difference four times in five.
RESAMPLES = 2000


def reseeded(suite: Suite, copies: int, series: str) -> Suite:
    """Unlike `--renew` this keeps every seed, so that none is chosen for how its fight went."""
    dice, positions = Random(series), []
    for fight in (position.fight for position in suite.positions for _ in range(copies)):
        seed = seed_text(dice.getrandbits(62))
        par = par_of(started(suite, fight, seed))
        par = replace(par, expert=max(par.expert, par.random + LEAST_GAP))
        positions.append(Position(seed, par, fight))
    return replace(suite, positions=tuple(positions))


def play(suite: Suite, player: str) -> list[tuple[float, int, int]]:
    """Each position's result in HP, its turns, and how many plays might have been random."""
    if player not in ladder.RUNGS:
        return _through_bench(suite, player)
    played = []
    for position in suite.positions:
        start = started(suite, position.fight, position.seed)
        game, dice, plays = start.copy(), Random(f"{position.seed} {player}"), 0
        while not game.over:
            plays += game.screen is game.combat
            game.step(ladder.rung_action(game, ladder.RUNGS[player], dice))
        played.append((result_of(game, start), game.combat.turn, plays))
    return played


def _through_bench(suite: Suite, policy: str) -> list[tuple[float, int, int]]:
    with tempfile.TemporaryDirectory() as out:
        (path := Path(out, "suite.json")).write_bytes(suite.encoded())
        runner.bench(suite=path, policy=policy, out=out, jobs=1)
        played = []
        for log in map(read_log, sorted(Path(out).rglob(f"*{SUFFIX}"))):
            if not log.summary or log.summary.outcome not in ("won", "died"):
                raise RuntimeError(f"{policy} did not finish the fight on seed {log.header.seed}")
            effects = (it for entry in log.entries for step in entry.steps for it in step.effects)
            turns = sum(effect.turns for effect in effects if isinstance(effect, FightEnded))
            played.append((log.summary.score, turns, 0))
        return played


def turns_needed(rows: np.ndarray) -> float:
    """For each player, from rows of a paired difference and the pair's mean turns."""
    gaps, turns = rows.reshape(-1, 2).T
    return POWER * gaps.var(ddof=1) / max(gaps.mean() ** 2, 1e-12) * turns.mean()


def turns_knowing_all(a: str, b: str, fights: dict[str, np.ndarray]) -> float:
    """What a judge would need that was told which plays of two rungs were random."""
    p, q = ladder.RUNGS[a], ladder.RUNGS[b]
    _, turns, plays = (fights[a] + fights[b]).sum(axis=(0, 1))
    return POWER * (p * (1 - p) + q * (1 - q)) / (p - q) ** 2 * turns / plays


def paired(better: np.ndarray, worse: np.ndarray) -> np.ndarray:
    """Both have a result and its turns first on their last axis."""
    return np.stack([better[..., 0] - worse[..., 0], (better[..., 1] + worse[..., 1]) / 2], -1)


def resampled(rows: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """Over whole positions or seeds, which are the first axis."""
    picks = dice.integers(len(rows), size=(RESAMPLES, len(rows)))
    return np.array([turns_needed(rows[pick]) for pick in picks])


def with_error(values: np.ndarray) -> str:
    return f"{values.mean():.1f} ± {1.96 * values.std(ddof=1) / len(values) ** 0.5:.1f}"


def with_range(value: float, samples: np.ndarray) -> str:
    low, high = np.percentile(samples, [2.5, 97.5])
    return f"{value:,.0f} ({low:,.0f} to {high:,.0f})"


def measure(folder: Path, suite: Suite, copies: int, series: str) -> None:
    name = f"suite-{suite.label[-9:-1]}-{series}-{copies}.json"
    if not (folder / name).exists():
        (folder / name).write_bytes(reseeded(suite, copies, series).encoded())
    fresh = read_suite(folder / name)
    fights, runs = {}, {}
    for player in ladder.PLAYERS:
        kept = folder / f"{player}.{name}"
        if not kept.exists():
            kept.write_bytes(msgspec.json.encode(play(fresh, player)))
        played = np.array(msgspec.json.decode(kept.read_bytes()), dtype=float)
        played[:, 0] = [
            it.par.points(hp) for it, (hp, *_) in zip(fresh.positions, played, strict=True)
        ]
        fights[player] = played.reshape(len(suite.positions), copies, 3)
        runs[player] = {it.seed: (it.floor, it.turns) for it in ladder.games_of(folder, player)}
    floors = {player: np.array(list(own.values()))[:, 0] for player, own in runs.items() if own}
    order = sorted(floors, key=lambda player: -floors[player].mean())

    print("| Player | Runs | Mean floor | Suite score | Turns a suite |")
    for player in order:
        points, turns, _ = fights[player].mean(axis=1).T
        cells = len(floors[player]), with_error(floors[player]), with_error(points)
        print(f"| {player} |", *(f"{cell} |" for cell in cells), f"{turns.sum():.0f} |")
    print("| Pair | Floors apart | Points apart | Run turns | Fight turns | Factor | Least turns |")
    dice = np.random.default_rng(0)
    rungs = pairwise(player for player in order if player in ladder.RUNGS)
    for a, b in dict.fromkeys([*rungs, *pairwise(order), ("expert-10", "greedy")]):
        seeds = [seed for seed in runs[a] if seed in runs[b]]
        whole = paired(*(np.array([runs[each][seed] for seed in seeds]) for each in (a, b)))
        single = paired(fights[a], fights[b])
        of_runs, of_fights = resampled(whole, dice), resampled(single, dice)
        factor = with_range(turns_needed(whole) / turns_needed(single), of_runs / of_fights)
        # The turns needed ignore who is ahead, and a quick answer that disagrees saves nothing.
        agree = whole[:, 0].mean() * single[..., 0].mean() > 0
        cells = (
            with_error(whole[:, 0]),
            with_error(single[..., 0].mean(axis=1)),
            with_range(turns_needed(whole), of_runs),
            with_range(turns_needed(single), of_fights),
            factor if agree else "the opposite order",
            f"{turns_knowing_all(a, b, fights):.0f}" if {a, b} <= ladder.RUNGS.keys() else "",
        )
        print(f"| {a}, {b} |", *(f"{cell} |" for cell in cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ladder", type=Path)
    parser.add_argument("--suite", type=Path, default=SHIPPED / f"{ladder.CHARACTER}.json")
    parser.add_argument("--copies", type=int, default=10, help="new seeds for each position")
    parser.add_argument("--series", default="measure")
    options = parser.parse_args()
    measure(options.ladder, read_suite(options.suite), options.copies, options.series)


if __name__ == "__main__":
    main()
