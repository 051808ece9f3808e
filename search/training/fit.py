"""Fitting the estimate of a deck's strength to simulated fights, by ridge regression."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from spire_mcp.bridge.commands import Character
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.search.run.loadout import Loadout
from spire_mcp.search.run.strength import (
    TRAITS,
    Learned,
    Strength,
    Vector,
    card_items,
    card_traits,
    deck_traits,
    share,
)
from spire_mcp.search.run.trials import hp_lost, points_for, set_up_fight
from spire_mcp.search.training.drafts import ASCENSION, draft

_NOISE = 30.0  # Of one fight, in points.
# How large a weight of each kind is expected to be, in points. The ridge penalty follows from it.
_CARD, _UPGRADE, _REPEAT, _RELIC, _TRAIT, _PAIR, _FIGHT = 3.5, 1.5, 1.5, 8.0, 8.0, 0.8, 500.0
_BOSS_TRAIT = 2.5
_BOSS_AND_OTHER = (1.7, 0.65)  # How much a fight counts. Most runs end at a boss.
_TILT = 0.4  # Of the size of the weight that it changes from act to act.


class Result(NamedTuple):
    loadout: Loadout
    act: int
    encounter: str
    points: float
    picked: tuple[str, int] | None


def play_drafts(character: Character, seeds: Iterable[int], model: Learned | None) -> list[Result]:
    strength = Strength(STANDARD, model) if model else None
    results = []
    for seed in seeds:
        for step, (loadout, act, fight, card) in enumerate(draft(character, seed, strength)):
            game = set_up_fight(STANDARD, character, ASCENSION, loadout, fight, 100 * seed + step)
            picked = (card.id, card.upgrades) if card else None
            results.append(Result(loadout, act, fight[0], points_for(hp_lost(game)), picked))
    return results


def fit(results: list[Result]) -> Learned:
    names: dict[str, int] = {}
    cells = [
        (row, names.setdefault(name, len(names)), amount)
        for row, result in enumerate(results)
        for name, amount in _items(result).items()
    ]
    rows, columns, amounts = zip(*cells, strict=True)
    items = sparse.csr_array((amounts, (rows, columns)))
    traits = np.array([_traits(result.loadout) for result in results])
    mean = traits.mean(axis=0)
    traits -= mean
    tilts = np.array([[result.act - 2] for result in results])
    first, second = np.triu_indices(len(TRAITS))
    bosses = [id for act in (1, 2, 3) for id in STANDARD.acts[act].bosses]
    against = np.array([[result.encounter == id for id in bosses] for result in results])
    stress = np.sqrt(np.where(against.any(axis=1, keepdims=True), *_BOSS_AND_OTHER))
    by_boss = [sparse.csr_array(traits * column[:, None]) for column in against.T]
    few = (sparse.hstack([items, items * tilts, *by_boss]) * stress).tocsr()
    many = np.hstack([traits, traits * tilts, traits[:, first] * traits[:, second]]) * stress
    across = few.T @ many
    gram = np.block([[(few.T @ few).toarray(), across], [across.T, many.T @ many]])
    own_sizes, trait_sizes = np.array([*map(_expected_size, names)]), np.full(len(TRAITS), _TRAIT)
    sizes = [
        own_sizes, _TILT * own_sizes, np.full(len(bosses) * len(TRAITS), _BOSS_TRAIT),
        trait_sizes, _TILT * trait_sizes, np.full(len(first), _PAIR),
    ]  # fmt: skip
    points = np.array([result.points for result in results]) * stress[:, 0]
    target = np.concatenate([few.T @ points, many.T @ points])
    weights = np.linalg.solve(gram + np.diag((_NOISE / np.concatenate(sizes)) ** 2), target)

    own, own_tilt, boss_traits, linear, linear_tilt, pair_weights = np.split(
        weights.round(2), np.cumsum([len(part) for part in sizes[:-1]])
    )
    pairs = np.zeros((len(TRAITS), len(TRAITS)))
    pairs[first, second] = pair_weights
    by_name = {
        name: (float(own[at]), float(own_tilt[at]))
        for name, at in sorted(names.items())
        if not name.startswith("fight ")
    }
    return Learned(
        by_name,
        list(zip(linear.tolist(), linear_tilt.tolist(), strict=True)),
        pairs.tolist(),
        dict(zip(bosses, boss_traits.reshape(len(bosses), -1).tolist(), strict=True)),
        mean.round(3).tolist(),
        _usual_pick(results, by_name).round(3).tolist(),
    )


def _items(result: Result) -> dict[str, float]:
    loadout = result.loadout
    items = {name: n * share(len(loadout.cards)) for name, n in card_items(loadout).items()}
    items.update({f"relic {id}": 1 for id, _ in loadout.relics})
    return items | {f"fight {result.encounter}": 1}


def _traits(loadout: Loadout) -> Vector:
    total = np.sum(
        [card_traits(STANDARD, card.id, card.upgrades) for card in loadout.cards], axis=0
    )
    return deck_traits(STANDARD, loadout, total, len(loadout.cards))


def _expected_size(name: str) -> float:
    if name.startswith(("fight ", "relic ")):
        return _FIGHT if name.startswith("fight ") else _RELIC
    return {"+": _UPGRADE, "*": _REPEAT}.get(name[-1], _CARD)


def _usual_pick(results: list[Result], weights: dict[str, tuple[float, float]]) -> Vector:
    picks = [result.picked for result in results[len(results) // 2 :] if result.picked]
    rows = [[*card_traits(STANDARD, *pick), *weights.get(pick[0], (0, 0))] for pick in picks]
    return np.array(rows).mean(axis=0)  # type: ignore[no-any-return]
