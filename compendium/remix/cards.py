"""Remixing the cards: those of one colour and rarity trade places in their order of worth.

A card's strength is taken to grow with its numbers and to fall with its cost. All strengths here
are logarithms, so a change of 0.69 doubles one.
"""

from collections.abc import Iterator
from math import exp, log
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import yaml

from spire_mcp.compendium.remix.numbers import Dice, scale
from spire_mcp.compendium.tables import Table

RANKS = Path(__file__).with_name("card_ranks.yaml")

# The strength between a group's best card and its worst. The new one is set lower, because part of
# the old one lies in what cards do, and outlasts any change of numbers.
_OLD_SPREAD, _NEW_SPREAD = 1.9, 1.1
_DRAW_COST = 1.3  # In energy. Even a free card takes the place of another in the hand.
_CLOSE_ENOUGH = 0.12
_NEW_COST_CHANCE = 0.5
_HIGHEST_NEW_COST = 3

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


class _Version(NamedTuple):
    """One way to change a card."""

    cost: int
    factor: float  # for its benefits
    gain: float  # in strength, after rounding


def remix_cards(cards: Table, dice: Dice) -> None:
    for by_rarity in yaml.load(RANKS.read_bytes(), yaml.CSafeLoader).values():
        for ranked in by_rarity.values():
            _trade_places(cards, ranked, dice)
    for color in ("ironclad", "silent", "defect", "watcher"):
        basics = {
            id: row
            for id, row in cards.items()
            if (row["color"], row["rarity"]) == (color, "BASIC")
        }
        _remix_starting_deck(basics, dice)


def _trade_places(cards: Table, ranked: list[str], dice: Dice) -> None:
    """Give each card the strength of another. What one cannot take on goes to the next ones."""
    owed = 0.0
    for new_place, id in enumerate(dice.shuffled(ranked)):
        old, new = (0.5 - place / (len(ranked) - 1) for place in (ranked.index(id), new_place))
        wanted, share = _NEW_SPREAD * new - _OLD_SPREAD * old, owed / 3
        version = _choose(list(_versions(id, cards[id])), cards[id]["cost"], wanted + share, dice)
        _change(id, cards[id], version.cost, version.factor)
        owed += wanted - version.gain


def _choose(versions: list[_Version], cost: int, wanted: float, dice: Dice) -> _Version:
    """Of the versions near the wanted strength, the one that changes the numbers least."""

    def miss(version: _Version) -> float:
        return abs(version.gain - wanted)

    best = min(map(miss, versions))
    close = [each for each in versions if miss(each) <= max(best, _CLOSE_ENOUGH)]
    new_cost = dice.chance(_NEW_COST_CHANCE)
    close = [each for each in close if (each.cost != cost) == new_cost] or close
    return min(close, key=lambda each: miss(each) + abs(log(each.factor)) / 10)


def _versions(id: str, row: Table) -> Iterator[_Version]:
    # Damage and Block are most of a card that has them, so they count twice.
    names = [name for name in _benefits(id) if name in row]
    figures = [row[name] for name in names + [it for it in names if it in ("damage", "block")]]
    for cost in _costs(id, row):
        cheaper = log((row["cost"] + _DRAW_COST) / (cost + _DRAW_COST)) if cost >= 0 else 0
        # A dearer card with far smaller numbers would never be worth playing.
        least, most = -3 if cost > row["cost"] else -7, 5 if cost < row["cost"] else 9
        for step in range(least, most + 1) if figures else [0]:
            factor = exp(step / 10)
            grown = [log(max(1, round(each * factor)) / each) for each in figures]
            yield _Version(cost, factor, cheaper + fmean(grown or [0]))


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


def _benefits(id: str) -> tuple[str, ...]:
    return _OTHER_BENEFITS.get(id, _BENEFITS)


def _change(id: str, row: Table, cost: int, factor: float) -> None:
    """The upgrade follows, and stays an improvement."""
    upgrade = row["upgrade"]
    if "cost" in upgrade:
        upgrade["cost"] += cost - row["cost"]
    row["cost"] = cost
    for name in _benefits(id):
        scale(row, [name], factor)
        scale(upgrade, [name], factor, least=row.get(name, 0) + 1)


def _remix_starting_deck(basics: Table, dice: Dice) -> None:
    """Strike gains what Defend loses, or the reverse. Costs stay, so no first deck can loop."""
    attack = dice.pick([1.18, 1 / 1.18])
    for id, row in sorted(basics.items()):
        if id.startswith(("Strike", "Defend")):
            factor = attack if id.startswith("Strike") else 1 / attack
        else:
            factor = dice.pick([1.24, 1 / 1.24])
        _change(id, row, row["cost"], factor)
