"""Has Bottled AI, unchanged, play through `spire-mcp engine --stdio --dialect stock`.

The bot (github.com/xaved88/bottled_ai) chooses by names and labels, so a wrong one shows as weak
play. Usage: `python -m benchmarks.bottled_ai CHECKOUT [--seeds 50] [--character ironclad]`.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

from scipy import stats

from spire_mcp.bridge.seeds import seed_text

# Its strategy, then its win rate and mean floor on the real game, from its docs/winrates.md.
PUBLISHED = {
    "ironclad": ("requested_strike", 0.20, 32.7),
    "silent": ("shivs_and_giggles", 0.40, 38.5),
    "defect": ("pwnder_my_orbs", 0.33, 39.4),
    "watcher": ("peaceful_pummeling", 0.52, 45.9),
}
LAUNCHER = """
import gc, importlib, sys
gc.set_threshold(100_000)  # The bot's search holds many objects.
from rs.api.client import Client
from rs.machine.game import Game
name, seed = sys.argv[1:]
game = Game(Client(), getattr(importlib.import_module(f"rs.ai.{name}.{name}"), name.upper()))
game.start(seed)
game.run()
"""
ENGINE = ["spire-mcp", "engine", "--stdio", "--dialect", "stock"]
RUN_LIMIT_SECONDS = 3600


@dataclass
class Run:
    floor: int = 0
    won: bool = False
    fault: str | None = "the run did not end"


def play(checkout: Path, python: str, strategy: str, seed: str) -> Run:
    """Pass lines between the bot and the engine. The first refusal ends the run as a fault."""
    run = Run()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen(ENGINE, **pipes) as engine,
        subprocess.Popen([python, "-c", LAUNCHER, strategy, seed], cwd=checkout, **pipes) as bot,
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
                    run.won, run.fault = game["screen_state"]["victory"], None
            bot.stdin.write(reply)
            bot.stdin.flush()
        watchdog.cancel()
    return run


def summary(character: str, runs: list[Run]) -> str:
    _, real_rate, real_floor = PUBLISHED[character]
    floors, wins = [run.floor for run in runs], sum(run.won for run in runs)
    low, high = stats.binomtest(wins, len(runs)).proportion_ci(method="wilson")
    margin = stats.t.ppf(0.975, len(runs) - 1) * stats.sem(floors) if len(runs) > 1 else 0
    return (
        f"{character}: {len(runs)} runs, {sum(bool(run.fault) for run in runs)} faults; "
        f"wins {wins / len(runs):.0%} ({low:.0%} to {high:.0%}), real game {real_rate:.0%}; "
        f"mean floor {statistics.mean(floors):.1f} ± {margin:.1f}, real game {real_floor}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--character", choices=PUBLISHED, action="append")
    parser.add_argument("--python", default=sys.executable, help="the interpreter for the bot")
    options = parser.parse_args()
    results: dict[str, list[Run]] = {name: [] for name in options.character or PUBLISHED}
    with tempfile.TemporaryDirectory() as scratch:
        checkout = Path(scratch, "bot")  # A copy, because the bot writes logs beside its code.
        shutil.copytree(options.checkout, checkout, ignore=shutil.ignore_patterns(".git", "tests"))
        for number in range(options.seeds):
            seed = seed_text(random.Random(number).getrandbits(63))
            for character, runs in results.items():
                run = play(checkout, options.python, PUBLISHED[character][0], seed)
                runs.append(run)
                outcome = f"FAULT {run.fault}" if run.fault else "won" if run.won else "died"
                print(f"{character} {seed} floor {run.floor} {outcome}", flush=True)
                for log in checkout.glob("logs/runs/*.log"):
                    log.unlink()
            if number % 5 == 4 or number == options.seeds - 1:
                print(*(summary(*each) for each in results.items()), sep="\n", flush=True)
    sys.exit(any(run.fault for runs in results.values() for run in runs))


if __name__ == "__main__":
    main()
