"""Has Bottled AI, unchanged, play through `spire-mcp engine --stdio --dialect stock`.

The bot (github.com/xaved88/bottled_ai) chooses by names and labels, so a wrong one shows as weak
play. Its authors list the seed, floor and score of some 50 runs per character on the real game.
It plays those seeds here, and a run that ends on the same floor with the same score is `same`.
The bot can reach Act 3 too soon for Secret Portal, so a run that differs there is played again
without it. That is told, and not counted. With `--paths N` the bot searches less and plays
worse, so a run is quick and shows only hangs and refusals.

Usage: `python -m benchmarks.bottled_ai CHECKOUT [--seeds N] [--character ironclad]`, with the
checkout at commit 532f530, which has both the list and the code that produced it.
"""

import argparse
import json
import math
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from scipy import stats

STRATEGIES = {
    "ironclad": "requested_strike",
    "silent": "shivs_and_giggles",
    "defect": "pwnder_my_orbs",
    "watcher": "peaceful_pummeling",
}
RESULTS = "docs/winrate_details/release-03.md"
THIRD_ACT_FLOOR = 35
WINNING_FLOOR = 51
SPEED_BONUSES = (0, 25, 50)  # The real game adds one for a quick win. The engine has no clock.
LAUNCHER = """
import gc, importlib, sys
gc.set_threshold(100_000)  # The bot's search holds many objects.
from rs.api.client import Client
from rs.machine.game import Game
name, seed, paths = sys.argv[1:]
if int(paths):
    from rs.common.handlers.common_battle_handler import CommonBattleHandler as Handler
    Handler.__init__.__defaults__ = (*Handler.__init__.__defaults__[:-1], int(paths))
game = Game(Client(), getattr(importlib.import_module(f"rs.ai.{name}.{name}"), name.upper()))
game.start(seed)
game.run()
"""
ENGINE = ["spire-mcp", "engine", "--stdio", "--dialect", "stock"]
RUN_LIMIT_SECONDS = 3600


@dataclass
class Run:
    floor: int = 0
    score: int = 0
    fault: str | None = None

    def matches(self, real: "Run") -> bool:
        bonuses = SPEED_BONUSES if real.floor >= WINNING_FLOOR else (0,)
        return not self.fault and self.floor == real.floor and real.score - self.score in bonuses


def real_runs(checkout: Path, character: str) -> dict[str, Run]:
    """By seed, in an order that says nothing about the result, so that any prefix is a fair one."""
    sections = (checkout / RESULTS).read_text(encoding="utf-8").split("### ")
    table = next(each for each in sections if each.lower().startswith(character))
    rows = re.findall(r"^\| *(\w+) *\| *(\d+) *\| *(\d+) *\|", table, re.MULTILINE)
    return {seed: Run(int(floor), int(score)) for seed, floor, score in sorted(rows)}


def play(
    options: argparse.Namespace, checkout: Path, character: str, seed: str, *flags: str
) -> Run:
    """Pass lines between the bot and the engine. The first refusal ends the run as a fault."""
    run = Run(fault="the run did not end")
    launch = [options.python, "-c", LAUNCHER, STRATEGIES[character], seed, str(options.paths)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([*ENGINE, *flags], **pipes) as engine,
        subprocess.Popen(launch, cwd=checkout, **pipes) as bot,
    ):
        watchdog = threading.Timer(RUN_LIMIT_SECONDS, lambda: (bot.kill(), engine.kill()))
        watchdog.start()
        for command in bot.stdout:
            engine.stdin.write(command)
            engine.stdin.flush()
            reply = engine.stdout.readline()
            message = json.loads(reply) if reply else {"error": "the engine exited"}
            if "error" in message:
                run.fault = f"{command.decode().strip()}: {message['error']}"
                bot.kill()
                break
            if game := message.get("game_state"):
                run.floor = game["floor"]
                if game["screen_type"] == "GAME_OVER":
                    run.score, run.fault = game["screen_state"]["score"], None
            bot.stdin.write(reply)
            bot.stdin.flush()
        watchdog.cancel()
    return run


def summary(character: str, pairs: list[tuple[Run, Run]]) -> str:
    """Intervals are at 95 %: Wilson's for the win rate and Student's for the mean."""
    floors, real_floors = ([pair[side].floor for pair in pairs] for side in (0, 1))
    wins = stats.binomtest(sum(floor >= WINNING_FLOOR for floor in floors), len(pairs))
    low, high = wins.proportion_ci(method="wilson")
    margin = stats.t.ppf(0.975, len(pairs) - 1) * stats.sem(floors) if len(pairs) > 1 else math.inf
    real_rate = statistics.mean(floor >= WINNING_FLOOR for floor in real_floors)
    return (
        f"{character}: {len(pairs)} runs, {sum(bool(ours.fault) for ours, _ in pairs)} faults, "
        f"{sum(ours.matches(real) for ours, real in pairs)} same; "
        f"wins {wins.statistic:.0%} ({low:.0%} to {high:.0%}), real {real_rate:.0%}; mean floor "
        f"{statistics.mean(floors):.1f} +- {margin:.1f}, real {statistics.mean(real_floors):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seeds", type=int, help="at most this many for each character")
    parser.add_argument("--character", choices=STRATEGIES, action="append")
    parser.add_argument("--python", default=sys.executable, help="the interpreter for the bot")
    parser.add_argument("--paths", type=int, default=0, help="cut the bot's search to this many")
    options = parser.parse_args()
    characters = options.character or list(STRATEGIES)
    listed = [list(real_runs(options.checkout, name).items()) for name in characters]
    results: dict[str, list[tuple[Run, Run]]] = {name: [] for name in characters}
    with tempfile.TemporaryDirectory() as scratch:
        checkout = Path(scratch, "bot")  # A copy, because the bot writes logs beside its code.
        shutil.copytree(options.checkout, checkout, ignore=shutil.ignore_patterns(".git", "tests"))
        for turn in islice(zip_longest(*listed), options.seeds):
            for character, entry in zip(characters, turn, strict=True):
                if entry is None:
                    continue
                seed, real = entry
                run = play(options, checkout, character, seed)
                results[character].append((run, real))
                verdict = f"real game: floor {real.floor}, score {real.score}"
                if run.fault:
                    verdict = f"FAULT {run.fault}"
                elif options.paths:
                    verdict = "no fault"
                elif run.matches(real):
                    verdict = "same"
                elif min(run.floor, real.floor) >= THIRD_ACT_FLOOR:
                    quick = play(options, checkout, character, seed, "--no-portal")
                    verdict += f"; without the portal: {'same' if quick.matches(real) else quick}"
                print(
                    f"{character} {seed}: floor {run.floor}, score {run.score}; {verdict}",
                    flush=True,
                )
                for log in checkout.glob("logs/runs/*.log"):
                    log.unlink()
            print(*(f"  {summary(*each)}" for each in results.items()), sep="\n", flush=True)
    sys.exit(any(run.fault for pairs in results.values() for run, _ in pairs))


if __name__ == "__main__":
    main()
