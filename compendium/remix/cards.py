"""Remixing the cards: those of one colour and rarity trade their worth.

Worth is in points (see `estimates.py`): what a card adds to a deck of about twenty.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import fsum
from statistics import fmean
from typing import NamedTuple

from spire_mcp.compendium.facts.pools import POOL_RARITIES
from spire_mcp.compendium.remix.estimates import Features, card_features, points, weights
from spire_mcp.compendium.remix.numbers import Dice, scaled
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.compendium.tables import Table


class _Tuning(NamedTuple):
    # Part of a card's worth lies in what it does, and outlasts any change of numbers. So a good
    # card aims lower by this share of its lead, and a poor one higher.
    reversal: float
    extra: float  # The worth that a reward gains, to keep the expert's runs as long as they were.


_TUNING = {
    "ironclad": _Tuning(1.0, 0.6),
    "silent": _Tuning(2.5, -0.2),
    "defect": _Tuning(0.7, 0.2),
    "watcher": _Tuning(0.6, -0.6),
    "colorless": _Tuning(1.0, 0.0),
}
_OFFERED = 4  # A reward has three cards, and a player also skips poor rewards.
_PICKS = 10  # The cards that a deck has gained by the middle of a run.
# No card is weakened below this worth, or this share of its damage and Block at the same cost.
_LEAST_WORTH, _LEAST_KEPT = -3, 0.55
_SHIFTS = [step / 4 for step in range(-80, 81)]
_EFFORT = 0.4  # The points by which a card would rather miss its aim than double a number.
_LEANING = 0.4
_STARTING_DECKS = 4  # The deck is one of this many that are nearest to the wanted worth.
_HIGHEST_NEW_COST = 3
# The factors on a card's numbers, by the change in its cost. A dearer card with smaller numbers
# would never be worth playing, and a cheaper one with far larger numbers would decide a run.
_FACTORS = {
    0: (0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.15, 1.3, 1.45, 1.6, 1.8, 2),
    1: (1, 1.15, 1.3, 1.45, 1.6, 1.8, 2),
    -1: (0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.15, 1.3),
}
_BASIC_FACTORS = (0.8, 1, 1.2)

# A card is the stronger the higher these figures are.
_BENEFITS = ("damage", "block", "magic")
_OTHER_BENEFITS: dict[str, tuple[str, ...]] = {
    # Their `magic` is a drawback, a limit, or too strong to double.
    **dict.fromkeys(
        ("Hemokinesis", "Berserk", "Brutality", "Hyperbeam", "Concentrate", "Aggregate",
         "Streamline", "PanicButton", "Expertise", "Fission", "Omniscience", "Establishment",
         "Undo", "Buffer"),
        ("damage", "block"),
    ),
    "Genetic Algorithm": ("magic",),
    "Adrenaline": ("draw",),
    "Thinking Ahead": ("extra",),
}  # fmt: skip
# These give energy, so a higher cost would leave them with no use, and a lower one could loop.
_SAME_COST = {
    "Bloodletting", "Seeing Red", "Offering", "Outmaneuver", "Concentrate", "Adrenaline", "Turbo",
    "Double Energy", "Aggregate", "Recycle", "Underhanded Strike", "FollowUp", "Sunder",
    "Meteor Strike", "Enlightenment", "Forethought", "Setup", "Madness", "Prepared", "Havoc",
}  # fmt: skip


class _Option(NamedTuple):
    row: Table
    worth: float  # in points
    effort: float  # It grows with the change, so that no large one is made for a small gain.


def remix_cards(cards: Table, keywords: Features, dice: Dice) -> None:
    """`keywords` are the changes to their sizes, for which each character's cards make up."""
    for color, character in STANDARD.characters.items():
        ahead = points(keywords, weights("cards")[color])
        ahead += _remix_starting_deck(cards, character.deck, ahead, dice)
        _remix_pool(cards, STANDARD.class_cards(color), _TUNING[color], ahead, dice)
    _remix_pool(cards, STANDARD.pools.colorless, _TUNING["colorless"], 0, dice)


def _remix_starting_deck(cards: Table, deck: Mapping[str, int], ahead: float, dice: Dice) -> float:
    """Returns the points that the deck gains. It makes up for half of those `ahead`."""
    gains = {}
    options = [_options(id) for id in deck]
    for number, chosen in enumerate(decks := list(product(*options))):
        if chosen[0].effort or chosen[1].effort:  # Strike or Defend changes.
            pairs = zip(deck.values(), chosen, strict=True)
            gains[number] = fsum(copies * card.worth for copies, card in pairs)
    number = dice.pick(sorted(gains, key=lambda it: abs(gains[it] + ahead / 2))[:_STARTING_DECKS])
    cards.update({id: card.row for id, card in zip(deck, decks[number], strict=True)})
    return gains[number]


def _remix_pool(
    cards: Table, pool: Sequence[str], tuning: _Tuning, ahead: float, dice: Dice
) -> None:
    extra = tuning.extra - ahead / _PICKS
    for rarity in POOL_RARITIES:
        if ids := sorted(id for id in pool if cards[id]["rarity"] == rarity):
            cards.update(zip(ids, _trade_worth(ids, tuning.reversal, extra, dice), strict=True))


def _trade_worth(ids: list[str], reversal: float, extra: float, dice: Dice) -> list[Table]:
    """Each card aims at the worth of another. Not all can reach it, so the aims then rise or fall
    together until a reward of these cards is worth what it was, plus `extra`.
    """
    old = [weights("cards")[id]["worth"] for id in ids]
    middle, best = fmean(old), max(old)
    aims = [
        new - reversal * (own - middle) for own, new in zip(old, dice.shuffled(old), strict=True)
    ]
    # Either a new cost or new numbers may reach an aim, and each card leans to one of them.
    leanings = [dice.pick([-_LEANING, _LEANING]) for _ in ids]

    def chosen(shift: float) -> list[_Option]:
        return [
            _nearest(id, min(aim + shift, best), leaning)
            for id, aim, leaning in zip(ids, aims, leanings, strict=True)
        ]

    def excess(shift: float) -> float:
        return _reward_worth([card.worth for card in chosen(shift)]) - _reward_worth(old) - extra

    place = bisect(_SHIFTS, 0.0, 1, len(_SHIFTS) - 1, key=excess)
    shift = min(_SHIFTS[place - 1 : place + 1], key=lambda it: abs(excess(it)))
    return [card.row for card in chosen(shift)]


def _nearest(id: str, aim: float, leaning: float) -> _Option:
    cost = STANDARD.cards[id].cost
    return min(
        _options(id),
        key=lambda it: abs(it.worth - aim) + it.effort + leaning * (it.row["cost"] != cost),
    )


def _reward_worth(worths: list[float]) -> float:
    """The mean worth of the best of a few cards. A player passes over the others."""
    count = len(worths)
    return fsum(
        worth * ((place + 1) ** _OFFERED - place**_OFFERED) / count**_OFFERED
        for place, worth in enumerate(sorted(worths))
    )


@cache
def _options(id: str) -> list[_Option]:
    own, options = weights("cards").get(id, {}), []
    for row in versions(id):
        features = card_features(id, row)
        effort = _EFFORT * fsum(map(abs, features.values()))
        worth = own.get("worth", 0) + (gain := points(features, own))
        kept = 1 + min(features.get("damage", 0), features.get("block", 0))
        is_dead = worth < _LEAST_WORTH or (kept < _LEAST_KEPT and not features["cheaper"])
        if gain >= 0 or not is_dead:
            options.append(_Option(row, worth, effort))
    return options


def versions(id: str) -> list[Table]:
    """The rows that a card may have in a remix, among them the standard one."""
    row = STANDARD.table("cards")[id]
    if row["rarity"] == "BASIC":  # Costs stay, so no first deck can loop.
        found = [_version(id, row, row["cost"], factor) for factor in _BASIC_FACTORS]
    else:
        found = [
            _version(id, row, cost, factor)
            for cost in _costs(id, row)
            for factor in _FACTORS[cost - row["cost"]]
        ]
    return [each for place, each in enumerate(found) if each not in found[:place]]


def _version(id: str, row: Table, cost: int, factor: float) -> Table:
    """The upgrade adds what it did before."""
    changed = {"cost": cost}
    for name in _OTHER_BENEFITS.get(id, _BENEFITS):
        # To scale both the damage and the number of hits would apply the factor twice.
        if name in row and name != row.get("hits_from"):
            changed[name] = scaled(row[name], factor)
    upgrade = row["upgrade"]
    moved = {it: upgrade[it] + new - row[it] for it, new in changed.items() if it in upgrade}
    return row | changed | {"upgrade": upgrade | moved}


def _costs(id: str, row: Table) -> Iterator[int]:
    yield (cost := row["cost"])
    if cost < 0 or id in _SAME_COST:  # A cost below 0 stands for X, or for unplayable.
        return
    if cost < _HIGHEST_NEW_COST:
        yield cost + 1
    upgrade = row["upgrade"]
    refills_hand = {"draws", "fetches"} & set(row.get("tags", ()))
    could_loop = refills_hand and not upgrade.get("exhaust", row.get("exhaust"))
    if min(cost, upgrade.get("cost", cost)) > (1 if could_loop else 0):
        yield cost - 1
