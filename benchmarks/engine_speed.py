"""Random legal play on the engine's own API, beside two other Python engines if they are at hand.

Usage: `python -m benchmarks.engine_speed [--peers DIR]`, where DIR holds checkouts named
`decapitate-the-spire` and `MiniSTS`. A step is listing the legal actions and taking one; setting up
each run or fight is inside the timing.
"""

import argparse
import copy
import itertools
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.table import Row, show
from spire_mcp import engine
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.monsters.encounters import spawn

Job = Callable[[int], int]  # Does one piece of work for a seed, and says how many steps it was.

ROUNDS = 5
SECONDS_PER_ROUND = 0.5


def rates(*jobs: Job) -> list[float]:
    """Median steps per CPU second of each job. They take turns, so that drift hits them alike."""
    seeds = itertools.count(1)
    samples: list[list[float]] = [[] for _ in jobs]
    for job in jobs:
        job(0)
    for _ in range(ROUNDS):
        for job, sample in zip(jobs, samples, strict=True):
            steps, start = 0, time.process_time()
            while (spent := time.process_time() - start) < SECONDS_PER_ROUND:
                steps += job(next(seeds))
            sample.append(steps / spent)
    return [statistics.median(sample) for sample in samples]


def play(game: engine.Game, fight_only: bool = False) -> int:
    steps = 0
    while not game.over and (game.in_combat or not fight_only):
        game.step(random.choice(game.legal_actions()))
        steps += 1
    return steps


def whole_run(seed: int) -> int:
    return play(engine.start("ironclad", 0, seed))


def long_run(seed: int) -> int:
    game = engine.start(random.choice(list(STANDARD.characters)), 20, seed)
    game.player.gain_max_hp(5000)
    return play(game)


def starter_fight(seed: int) -> int:
    game = engine.Game("ironclad", 0, seed, "vanilla")
    deck = STANDARD.characters["ironclad"].deck
    game.deck = [game.new_card(id) for id, copies in deck.items() for _ in range(copies)]
    Combat(game).start(spawn(game, "Jaw Worm"))
    game.settle()
    return play(game, fight_only=True)


def copier(floor: int) -> Job:
    game, dice = engine.start("ironclad", 0, 1), random.Random(0)
    game.player.gain_max_hp(50_000)
    while not (game.in_combat and game.run.floor >= floor):
        game.player.hp = game.player.max_hp  # Random play can lose even that much on the way.
        game.step(dice.choice(game.legal_actions()))
    return lambda seed: len([game.copy() for _ in range(20)])


def peer_jobs(peers: Path) -> tuple[Job, Job, Job]:
    sys.path += [str(peers / "decapitate-the-spire"), str(peers / "MiniSTS")]
    from agent import JawWorm
    from battle import BattleState
    from config import Character, Verbose
    from decapitate_the_spire import game as decapitate
    from game import GameState
    from ggpa.random_bot import RandomBot

    # decapitate-the-spire passes a second argument that Python 3.11 dropped.
    shuffle = random.shuffle
    random.shuffle = lambda items, source=None: shuffle(items)

    class CountingBot(RandomBot):
        steps = 0

        def choose_card(self, *state):
            self.steps += 1
            return super().choose_card(*state)

    def run(seed: int) -> int:
        game, steps = decapitate.Game(decapitate.TheSilent, decapitate.Exordium), 0
        while not game.game_over:
            mask = game.generate_action_mask()
            legal = [(a, b) for a, row in enumerate(mask) for b, ok in enumerate(row) if ok]
            game.step(random.choice(legal))
            steps += 1
        return steps

    def battle(bot: RandomBot) -> BattleState:
        state = GameState(Character.IRON_CLAD, bot, 0)
        return BattleState(state, JawWorm(state), verbose=Verbose.NO_LOG)

    def fight(seed: int) -> int:
        battle(bot := CountingBot()).run()
        return bot.steps

    model = battle(RandomBot())
    return run, fight, lambda seed: len([copy.deepcopy(model)])


def rows(peers: Path | None = None) -> Iterator[Row]:
    random.seed(0)
    run, fight, copying = [[job] for job in peer_jobs(peers)] if peers else ([], [], [])
    ours, *theirs = rates(whole_run, *run)
    yield _row("Whole random runs, Ascension 0", ours, "steps/s", theirs, "decapitate-the-spire")
    yield Row("Random runs through all acts, all characters", *rates(long_run), "steps/s")
    ours, *theirs = rates(starter_fight, *fight)
    yield _row("Starter-deck fights", ours, "steps/s", theirs, "MiniSTS")
    ours, *theirs = [1e6 / rate for rate in rates(copier(1), *copying)]
    yield _row("Copy of a game in its first fight", ours, "µs", theirs, "MiniSTS")
    yield Row("Copy of a game in a fight in Act 3", 1e6 / rates(copier(40))[0], "µs")


def _row(what: str, ours: float, unit: str, theirs: list[float], name: str) -> Row:
    return Row(what, ours, unit, theirs[0] if theirs else None, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path)
    show(rows(parser.parse_args().peers))
