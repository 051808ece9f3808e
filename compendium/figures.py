"""How powers and relics change damage, Block and healing.

The engine plays by these functions, and the views show a player their results, so the two agree.
Powers are applied in the order in which their owner holds them.
"""

from collections.abc import Iterable
from typing import Protocol

from spire_mcp.compendium.arithmetic import f32, rounded_down
from spire_mcp.compendium.facts.cards import CardFacts
from spire_mcp.compendium.ruleset import Ruleset


class HeldRelic(Protocol):
    @property
    def id(self) -> str: ...


class HeldPower(HeldRelic, Protocol):
    @property
    def amount(self) -> int: ...


Relics = Iterable[HeldRelic]
Powers = Iterable[HeldPower]


def scaled(card: CardFacts, printed: int, count: int) -> int:
    """The damage or Block of a card that has a `per`, given how many of those there are."""
    if card.per == "strength":
        return printed + (card.magic - 1) * count  # It counts once more, as for any attack.
    return printed + (card.magic or 1) * count


def card_damage(
    ruleset: Ruleset, card: CardFacts, base: int, free: bool, powers: Powers, relics: Relics
) -> float:
    """One hit of a card, before the stance and the target's powers. `free` is a cost of 0."""
    for relic in relics:
        id = relic.id
        if (id == "StrikeDummy" and "strike" in card.tags) or (id == "WristBlade" and free):
            base += ruleset.relics[id].amount
    damage: float = base
    for power in powers:
        id = power.id
        if id in {"Strength", "Vigor"} or (id == "Accuracy" and card.id == "Shiv"):
            damage += power.amount
        elif id in {"Pen Nib", "Double Damage"}:
            damage *= ruleset.powers[id].magic
        elif id == "Weakened":
            damage = _weakened(damage, ruleset.powers[id].magic)
    return damage


def enemy_damage(ruleset: Ruleset, base: int, powers: Powers, relics: Relics) -> float:
    """One hit of an enemy that has `powers`, before the player's own."""
    damage: float = base
    for power in powers:
        id = power.id
        if id == "Strength":
            damage += power.amount
        elif id == "Weakened":
            percent = _relic_amount(ruleset, relics, "Paper Crane") or ruleset.powers[id].magic
            damage = _weakened(damage, percent)
    return damage


def damage_to_enemy(ruleset: Ruleset, damage: float, powers: Powers, relics: Relics) -> int:
    """What a hit comes to against an enemy that has `powers`, before its Block."""
    for power in powers:
        id = power.id
        if id == "Vulnerable":
            damage = _vulnerable(ruleset, damage, relics, "Paper Frog")
        elif id == "Slow":
            step = f32(ruleset.powers[id].magic / 100)
            damage = f32(damage * f32(1 + f32(power.amount * step)))
    for power in powers:
        id = power.id
        if id == "Flight":
            damage = damage * (100 - ruleset.powers[id].magic) / 100
        elif id in {"Intangible", "IntangiblePlayer"}:
            damage = min(damage, ruleset.powers[id].magic)
    return int(damage) if damage > 0 else 0


def damage_to_player(
    ruleset: Ruleset, damage: float, stance_factor: int, powers: Powers, relics: Relics
) -> int:
    """What a hit comes to against the player, before Block."""
    most = None
    for power in powers:
        id = power.id
        if id == "Vulnerable":
            damage = _vulnerable(ruleset, damage, relics, "Odd Mushroom")
        elif id == "IntangiblePlayer":
            most = ruleset.powers[id].magic
    hit = max(0, int(damage * stance_factor))
    return hit if most is None else min(hit, most)


def card_block(ruleset: Ruleset, base: int, powers: Powers) -> int:
    block: float = base
    for power in powers:
        id = power.id
        if id == "Dexterity":
            block = max(0, block + power.amount)
        elif id == "Frail":
            block = block * (100 - ruleset.powers[id].magic) / 100
        elif id == "NoBlockPower":
            return 0
    return int(block)


def potency(ruleset: Ruleset, potion: str, relics: Relics) -> int:
    return ruleset.potions[potion].potency * (_relic_amount(ruleset, relics, "SacredBark") or 1)


def rest_heal(ruleset: Ruleset, max_hp: int, relics: Relics) -> int:
    heal = rounded_down(max_hp, ruleset.basics.rest_percent / 100)
    return heal + _relic_amount(ruleset, relics, "Regal Pillow")


def _vulnerable(ruleset: Ruleset, damage: float, relics: Relics, relic: str) -> float:
    """`relic` is the one that changes the power's size on this side of the fight."""
    percent = _relic_amount(ruleset, relics, relic) or ruleset.powers["Vulnerable"].magic
    return f32(damage * (100 + percent) / 100)


def _weakened(damage: float, percent: int) -> float:
    return f32(damage * f32((100 - percent) / 100))


def _relic_amount(ruleset: Ruleset, relics: Relics, id: str) -> int:
    """0 unless the relic is held."""
    for relic in relics:
        if relic.id == id:
            return ruleset.relics[id].amount
    return 0
