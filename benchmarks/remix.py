"""The figures of docs/remix.md: `python -m benchmarks.remix soak|acts|floors|worth|recall|speed`.

The remixes are `PREFIX0`, `PREFIX1` and so on. Times are CPU time.
"""

import argparse
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import cycle, pairwise
from statistics import fmean, median, stdev, variance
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
    """The expert on each remix, and on other seeds under the standard rules."""
    found = []
    for remix, seeds in _with_seeds(remixes, options):
        found.append(own := [_floor(remix, seed, options) for seed in seeds])
        print(f"{remix}: {_summary(own)}", flush=True)
    remixed = [floor for own in found for floor in own]
    print(f"All remixes: {_summary(remixed)}")
    print(_spread(found))
    if options.standard:
        standard = [_floor("none", 5000 + number, options) for number in range(options.standard)]
        gap = fmean(remixed) - fmean(standard)
        error = 1.96 * (variance(map(fmean, found)) / len(found) + _error(standard) ** 2) ** 0.5
        print(f"Standard: {_summary(standard)}")
        print(f"Gap {gap:+.1f} ± {error:.1f} ({gap / fmean(standard):+.0%}).")


def _summary(floors):
    """A run that is past an act's boss has cleared the act."""
    past = [sum(floor > boss for floor in floors) for boss in (0, 16, 33, 51)]
    cleared = ", ".join(f"{after} of {before}" for before, after in pairwise(past))
    return f"floor {fmean(floors):.1f} ± {1.96 * _error(floors):.1f}, acts cleared {cleared}"


def _error(values):
    return stdev(values) / len(values) ** 0.5


def _spread(samples):
    """One-way analysis of variance: how far the remixes' true means lie apart."""
    seen, noise = variance(map(fmean, samples)), fmean(_error(own) ** 2 for own in samples)
    return (
        f"The remixes' means have a standard deviation of {seen**0.5:.1f}. Noise alone gives "
        f"{noise**0.5:.1f}, which leaves {max(0, seen - noise) ** 0.5:.1f}."
    )


def acts(remixes, options):
    """A quick stand-in for `floors`: drafted decks play the same fights under each ruleset."""

    def points(remix):
        ruleset, character, found = engine.remixed(remix), options.character, defaultdict(list)
        for seed in range(options.seeds):
            drafted = draft(character, seed, deck_strength(ruleset, character))
            for step, (deck, act, fight, _) in enumerate(drafted):
                game = trials.set_up_fight(
                    ruleset, character, options.ascension, deck, fight, 100 * seed + step
                )
                found[act].append(trials.points_for(trials.hp_lost(game)))
        return [fmean(found[act]) for act in (1, 2, 3)]

    by_remix = np.array(list(map(points, remixes)))
    for act, (standard, own) in enumerate(zip(points("none"), by_remix.T, strict=True), 1):
        print(
            f"Act {act}: {trials.loss_for(own.mean()):.0f} HP lost, standard "
            f"{trials.loss_for(standard):.0f}. By remix:",
            *(f"{trials.loss_for(each):.0f}" for each in own),
        )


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
    parser.add_argument("--standard", type=int, default=100, help="runs of the standard game")
    parser.add_argument("--fights", type=int, default=200, help="for each card's worth")
    parser.add_argument("--search", type=float, default=1.0, help="the expert's budget")
    parser.add_argument("--character", default="ironclad", choices=list(STANDARD.characters))
    parser.add_argument("--ascension", type=int, default=20)
    chosen = parser.parse_args()
    MEASURES[chosen.measure]([f"{chosen.prefix}{n}" for n in range(chosen.remixes)], chosen)
