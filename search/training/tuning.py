"""Tuning the quick policy's weights on fixed fights, by simultaneous perturbation (SPSA)."""

from collections.abc import Iterator
from math import exp
from random import Random
from statistics import fmean

from msgspec.structs import astuple

from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine import Game
from spire_mcp.search.fight.weights import Weights
from spire_mcp.search.run.strength import deck_strength
from spire_mcp.search.run.trials import hp_lost, points_for, set_up_fight
from spire_mcp.search.training.drafts import ASCENSION, draft

_NUDGE = 0.4  # Of the logarithm of each weight.
_STEP = 0.35
_LARGEST_STEP = 0.3


def fights(seeds: range) -> Iterator[Game]:
    """The starts of fights, for each character in turn."""
    characters = list(STANDARD.characters)
    for seed in seeds:
        character = characters[seed % len(characters)]
        positions = draft(character, seed, deck_strength(STANDARD, character))  # type: ignore[arg-type]
        for step, (loadout, _, fight, _) in enumerate(positions):
            yield set_up_fight(STANDARD, character, ASCENSION, loadout, fight, 100 * seed + step)  # type: ignore[arg-type]


def improved(weights: Weights, seeds: range) -> Weights:
    """One step. Each fight is played twice, with all weights nudged at random in opposite ways."""
    luck, now = Random(seeds.start), astuple(weights)
    slopes = []
    for game in fights(seeds):
        signs = [luck.choice((-1, 1)) for _ in now]
        up, down = (
            points_for(hp_lost(game.copy(), _moved(now, [way * _NUDGE * sign for sign in signs])))
            for way in (1, -1)
        )
        slopes.append([(up - down) / 2 * sign for sign in signs])
    steps = [_STEP * fmean(column) for column in zip(*slopes, strict=True)]
    return _moved(now, [max(-_LARGEST_STEP, min(_LARGEST_STEP, step)) for step in steps])


def _moved(weights: tuple[float, ...], steps: list[float]) -> Weights:
    return Weights(*(round(w * exp(step), 3) for w, step in zip(weights, steps, strict=True)))
