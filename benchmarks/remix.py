"""The figures of docs/remix.md: `python -m benchmarks.remix soak|acts|floors|worth|recall|speed`.

The remixes are `PREFIX0`, `PREFIX1` and so on. Times are CPU time.
"""

import argparse
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import cycle
from statistics import fmean, median, stdev
from unittest.mock import patch

import numpy as np

from scaffolding import soak as soaking
from spire_mcp import engine, search
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.search.fight import rates
from spire_mcp.search.run import trials, worth
from spire_mcp.search.run.loadout import DeckCard
from spire_mcp.search.run.strength import deck_strength
from spire_mcp.search.training.drafts import draft


def soak(remixes, options):
    """One random run of each remix, with enough HP to get far and the invariants checked."""
    floors = []
    for number, (remix, character) in enumerate(zip(remixes, cycle(STANDARD.characters))):
        game, _ = soaking.play(character, number % 21, number, extra_hp=2000, remix=remix)
        floors.append(game.run.floor)
        print(f"{remix}: {character}, floor {game.run.floor}", flush=True)
    print(f"{len(floors)} runs ended with no fault, on a mean floor of {fmean(floors):.1f}.")


def speed(remixes, options):
    """The first time includes reading the standard tables."""
    times = []
    for remix in remixes:
        began = time.process_time()
        engine.remixed(remix)
        times.append(time.process_time() - began)
    print(f"The first took {times[0]:.3f} s, and the median {median(times):.3f} s.")


def floors(remixes, options):
    """The expert on each remix, and on the same seeds under the standard rules."""
    standard, remixed = [], []
    for remix, seeds in _with_seeds(remixes, options):
        standard += (_floor("none", seed, options) for seed in seeds)
        remixed += (own := [_floor(remix, seed, options) for seed in seeds])
        print(f"{remix}: {own}, standard {standard[-len(seeds) :]}", flush=True)
    _print_gap("remixed", remixed, "standard", standard)


def acts(remixes, options):
    """A quick stand-in for `floors`: the HP that drafted decks lose in each act's fights."""
    losses = defaultdict(list)
    for remix, seeds in _with_seeds(remixes, options):
        for name in ("none", remix):
            ruleset, character = engine.remixed(name), options.character
            for seed in seeds:
                for deck, act, fight, _ in draft(
                    character, seed, deck_strength(ruleset, character)
                ):
                    game = trials.set_up_fight(
                        ruleset, character, options.ascension, deck, fight, seed + len(losses[name])
                    )
                    lost = trials.hp_lost(game)
                    losses[name].append(lost)
                    losses[act, name == remix].append(lost)
    for act in (1, 2, 3):
        before, after = losses[act, False], losses[act, True]
        print(
            f"Act {act}, {len(after)} fights: {fmean(after):.1f} HP, standard {fmean(before):.1f}"
        )
    print("By remix:", *(f"{fmean(losses[name]):.0f}" for name in remixes))


def recall(remixes, options):
    """The expert that knows each remix, against one that trusts the standard game."""
    knowing, recalling = [], []
    for remix, seeds in _with_seeds(remixes, options):
        knowing += (_floor(remix, seed, options) for seed in seeds)
        with ExitStack() as stack:
            for module, name in (
                (worth, "deck_strength"),
                (trials, "_recent_losses"),
                (rates, "enemy_threats"),
            ):
                stack.enter_context(patch.object(module, name, _standard(getattr(module, name))))
            recalling += (_floor(remix, seed, options, _with_standard_enemies) for seed in seeds)
        print(
            f"{remix}: {knowing[-len(seeds) :]}, recalling {recalling[-len(seeds) :]}", flush=True
        )
    _print_gap("recalling", recalling, "knowing", knowing)


def _standard(of_ruleset):
    return lambda ruleset, *rest: of_ruleset(STANDARD, *rest)


def _with_standard_enemies(game):
    """It sees the cards in its hand and the intents, but expects the standard moves to follow."""
    believed = game.copy()
    for monster in believed.combat.monsters if game.in_combat else ():
        monster.facts = STANDARD.monsters(game.ascension)[monster.id]
    return believed


def _with_seeds(remixes, options):
    """Each remix has seeds of its own."""
    for number, remix in enumerate(remixes):
        yield remix, range(7000 + 1000 * number, 7000 + 1000 * number + options.seeds)


def _floor(remix, seed, options, believed=lambda game: game):
    game = engine.start(options.character, options.ascension, seed, "rngfix", remix=remix)
    while not game.over:
        game.step(search.best_action(believed(game), options.search))
    return game.run.floor


def _print_gap(name, floors, base_name, base):
    gaps = [a - b for a, b in zip(floors, base, strict=True)]
    gap, error = fmean(gaps), 1.96 * stdev(gaps) / len(gaps) ** 0.5
    print(
        f"Mean floor of {len(gaps)} runs each: {name} {fmean(floors):.1f}, {base_name} "
        f"{fmean(base):.1f}. Gap {gap:+.1f} ± {error:.1f} ({gap / fmean(base):+.0%})."
    )


def card_worth(remixes, options):
    """The rank correlation of what each class card adds to drafted decks, in simulated fights.

    Noise alone lowers a correlation, so the standard game is also measured a second time. Each
    figure is then corrected by that, as if the remixes were measured just as reliably.
    """
    standard, again = (_worths(STANDARD, sample, options) for sample in (0, 1))
    reliability = _rank_correlation(standard, again)
    print(f"standard, on other decks and fights: {reliability:.2f}, mean {fmean(again):.1f} points")
    found = []
    for remix in remixes:
        worths = _worths(engine.remixed(remix), 1, options)
        found.append(_rank_correlation(standard, worths))
        print(f"{remix}: {found[-1]:.2f}, mean {fmean(worths):.1f} points", flush=True)
    print(f"Mean {fmean(found):.2f}, or {fmean(found) / reliability:.2f} corrected for noise.")


def _worths(ruleset, sample, options):
    character, ids = options.character, STANDARD.class_cards(options.character)
    gains = np.zeros(len(ids))
    for number in range(options.fights):
        seed = 100_000 * (sample + 1) + number
        drafted = draft(character, seed, deck_strength(ruleset, character))
        deck, _, fight, _ = next(each for step, each in enumerate(drafted) if step == number % 14)

        def points(deck, fight=fight, seed=seed):
            game = trials.set_up_fight(ruleset, character, options.ascension, deck, fight, seed)
            return trials.points_for(trials.hp_lost(game))

        larger = (deck._replace(cards=(*deck.cards, DeckCard(0, id, 0))) for id in ids)
        gains += np.array(list(map(points, larger))) - points(deck)
    return gains / options.fights


def _rank_correlation(a, b):
    return np.corrcoef(a.argsort().argsort(), b.argsort().argsort())[0, 1]


MEASURES = {
    "soak": soak,
    "acts": acts,
    "floors": floors,
    "worth": card_worth,
    "recall": recall,
    "speed": speed,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--remixes", type=int, default=10)
    parser.add_argument("--prefix", default="check")
    parser.add_argument("--seeds", type=int, default=20, help="runs of each remix")
    parser.add_argument("--fights", type=int, default=200, help="for each card's worth")
    parser.add_argument("--search", type=float, default=1.0, help="the expert's budget")
    parser.add_argument("--character", default="ironclad", choices=list(STANDARD.characters))
    parser.add_argument("--ascension", type=int, default=20)
    chosen = parser.parse_args()
    MEASURES[chosen.measure]([f"{chosen.prefix}{n}" for n in range(chosen.remixes)], chosen)
