"""Remixing relics, potions, events and the sizes of keywords."""

from collections import defaultdict

from spire_mcp.compendium.remix.numbers import Dice, scale
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.compendium.tables import Table

# A 1 or a 2 cannot change by a little, so only larger numbers are scaled.
_SMALLEST_SCALED = 3
# Their numbers are limits or prices, or they feed a loop.
_SAME_RELICS = {
    "Smiling Mask", "Velvet Choker", "Calipers", "Girya", "Torii", "Sundial", "Pen Nib",
    "Membership Card", "Astrolabe",
}  # fmt: skip
# Each takes the place of a debuff's size, so it must move with that.
_DEBUFF_RELICS = {
    "Paper Frog": "Vulnerable",
    "Odd Mushroom": "Vulnerable",
    "Paper Crane": "Weakened",
}

_POWER_SIZES = {
    "Vulnerable": (30, 35, 40, 60, 65, 75),
    "Weakened": (15, 20, 30, 35),
    "Frail": (15, 20, 30, 35),
    "Lockon": (30, 40, 65, 80),
    "Mantra": (8, 9, 11, 12),
}
# An orb's passive figure is traded against its evoked one.
_ORB_SIZES = {
    "Lightning": ((2, 11), (4, 5)),
    "Frost": ((1, 8), (2, 5), (3, 2)),
    "Dark": ((4, 12), (5, 9), (7, 3)),
}

_EVENT_GAINS = ("gold", "least_gold", "most_gold", "loot", "max_hp", "heal", "gold_per_act")
_EVENT_COSTS = ("damage", "price", "heal_price", "purify_price", "last", "two_cost", "three_cost")
# The labels of the first state its numbers, and in the second the gold is a price.
_SAME_EVENTS = {"Neow Event", "WeMeetAgain"}


def remix_relics(relics: Table, dice: Dice) -> None:
    """Within a tier, one relic gains what another loses. Starting relics stay as they are."""
    by_tier = defaultdict(list)
    for id, row in relics.items():
        is_large = max(row.get("amount", 0), row.get("every", 0)) >= _SMALLEST_SCALED
        if is_large and row["tier"] != "STARTER" and id not in {*_SAME_RELICS, *_DEBUFF_RELICS}:
            by_tier[row["tier"]].append(id)
    for tier in sorted(by_tier):
        for id, factor in dice.factors(by_tier[tier], 0.2, 0.5).items():
            if relics[id].get("amount", 0) >= _SMALLEST_SCALED:
                scale(relics[id], ["amount"], factor, least=2)
            else:
                scale(relics[id], ["every"], 1 / factor, least=2)


def remix_potions(potions: Table, dice: Dice) -> None:
    ids = (id for id, row in potions.items() if row.get("potency", 0) >= _SMALLEST_SCALED)
    for id, factor in dice.factors(ids, 0.2, 0.5).items():
        scale(potions[id], ["potency"], factor, least=2)


def remix_events(events: Table, dice: Dice) -> None:
    ids = [id for id, row in events.items() if "numbers" in row and id not in _SAME_EVENTS]
    gains, costs = dice.factors(ids, 0.15, 0.4), dice.factors(ids, 0.15, 0.4)
    for id in ids:
        for numbers in (events[id]["numbers"], events[id].get("hard", {})):
            scale(numbers, _EVENT_GAINS, gains[id])
            scale(numbers, _EVENT_COSTS, costs[id])
            for name in numbers.keys() & {"heal_share", "damage_share", "max_hp_share"}:
                factor = gains[id] if name == "heal_share" else costs[id]
                numbers[name] = round(numbers[name] * factor, 2)


def remix_powers(powers: Table, dice: Dice) -> None:
    for id, sizes in _POWER_SIZES.items():
        powers[id]["magic"] = dice.pick(sizes)


def remix_orbs(keywords: Table, dice: Dice) -> None:
    for id, sizes in _ORB_SIZES.items():
        keywords[id]["passive"], keywords[id]["evoke"] = dice.pick(sizes)


def follow_debuffs(relics: Table, powers: Table) -> None:
    for id, debuff in _DEBUFF_RELICS.items():
        scale(relics[id], ["amount"], powers[debuff]["magic"] / STANDARD.powers[debuff].magic)
