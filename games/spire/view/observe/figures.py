"""The damage and block that each card in hand would give now.

A figure is worked out from the compendium and what the player sees, which is all that the stock
mod allows. Where the mod also describes the card, in any language, the digits in that description
have the last word.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence

from spire_mcp.compendium.cards import CardFacts
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.observation import Combat, Enemy, ShownCard

STANCE_FACTORS = {"Wrath": 2, "Divinity": 3}
POWER_FACTORS = {"Weakened": 0.75, "Pen Nib": 2, "Double Damage": 2}
VULNERABLE = 1.5
FRAIL = 0.75

GROWS_WHEN_PLAYED = {"Rampage"}
SHRINKS_WHEN_PLAYED = {"Glass Knife", "Steam"}
GROWS_WHEN_RETAINED = {"WindmillStrike", "Perseverance"}
CLAW = "Gash"
# Their text gives a rule, so the figure that it comes to is shown after the text.
DAMAGE_BY_RULE = {
    "Body Slam",
    "Mind Blast",
    "Perfected Strike",
    "Heavy Blade",
    "Brilliance",
    "Blizzard",
}
BLOCK_BY_RULE = {"Stack"}
COUNTS_THE_UNSEEN = {"Blizzard", "Brilliance"}  # Only a description tells their damage.

_DIGITS = re.compile(r"[0-9]{1,9}")


class Growth:
    """How far each card has grown within one fight, going by the plays that were seen."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.by_uuid: Counter[str] = Counter()

    def played(self, played: ShownCard, combat: Combat) -> None:
        if played.id in GROWS_WHEN_PLAYED:
            self.by_uuid[played.uuid] += self._ruleset.card(played.id, played.upgrades).magic
        elif played.id in SHRINKS_WHEN_PLAYED:
            self.by_uuid[played.uuid] -= self._ruleset.card(played.id, played.upgrades).extra
        elif played.id == CLAW:
            for other in (*combat.hand, *combat.draw, *combat.discard):
                if other.id == CLAW:
                    self.by_uuid[other.uuid] += self._ruleset.card(CLAW, played.upgrades).magic

    def turn_passed(self, hand: Sequence[ShownCard]) -> None:
        for held in hand:
            if held.id in GROWS_WHEN_RETAINED:
                self.by_uuid[held.uuid] += self._ruleset.card(held.id, held.upgrades).magic


class Figures:
    """The modifiers of one moment of a fight."""

    def __init__(
        self, ruleset: Ruleset, combat: Combat, relic_ids: frozenset[str], growth: Growth
    ) -> None:
        self._ruleset = ruleset
        self._combat = combat
        self._relics = relic_ids
        self._growth = growth.by_uuid
        self._powers = {power.id: power.amount for power in combat.powers}
        self._factor: float = STANCE_FACTORS.get(combat.stance or "", 1)
        for id in self._powers:
            self._factor *= POWER_FACTORS.get(id, 1)
        self._defences = [self._defence(enemy) for enemy in combat.enemies]

    def in_hand(self, plain: ShownCard, playable: bool, description: str | None) -> ShownCard:
        cost = plain.cost
        if cost > 0 and plain.type == "ATTACK" and "FreeAttackPower" in self._powers:
            cost = 0
        raw, block = (
            self._figures(plain, cost, description)
            if plain.id in self._ruleset.cards
            else (None, None)
        )
        damage = None if raw is None else int(raw)
        against: tuple[int, ...] = ()
        if raw is not None:
            each = [min(int(raw * factor), most) for factor, most in self._defences]
            against = () if each.count(int(raw)) == len(each) else tuple(each)
        return ShownCard(
            plain.id,
            plain.upgrades,
            plain.type,
            cost,
            plain.uuid,
            plain.targets,
            playable,
            plain.grown,
            False,
            damage,
            block,
            against,
            plain.text,
        )

    def _figures(
        self, held: ShownCard, cost: int, description: str | None
    ) -> tuple[float | None, int | None]:
        """Damage, not yet rounded since the target's powers come first, and block."""
        facts = self._ruleset.card(held.id, held.upgrades)
        raw = self._damage(held, facts, cost) if held.type == "ATTACK" else None
        gives_block = facts.block or held.id in BLOCK_BY_RULE
        block = self._block(held, facts) if gives_block else None
        if "fixed_figures" in facts.tags:
            return None, None
        if raw is not None:
            told = _told(description, int(raw), block, facts)
            if told is None and held.id in COUNTS_THE_UNSEEN:
                raw = None
            elif told is not None and told != int(raw):
                raw = math.ceil(told / self._factor) * self._factor
                raw = raw if int(raw) == told else told
        if block is not None:
            damage = None if raw is None else int(raw)
            told = _told(description, block, damage, facts)
            block = block if told is None else told
        return raw, block

    def _damage(self, held: ShownCard, facts: CardFacts, cost: int) -> float:
        combat, powers = self._combat, self._powers
        strength = powers.get("Strength", 0)
        base = max(0, (held.grown or facts.damage) + self._growth.get(held.uuid, 0))
        if held.id == "Body Slam":
            base = combat.block
        elif held.id == "Mind Blast":
            base = len(combat.draw)
        elif held.id == "Perfected Strike":
            base += facts.magic * self._strikes((*combat.hand, *combat.draw, *combat.discard))
        elif held.id == "Heavy Blade":
            strength *= facts.magic
        elif held.id == "Shiv":
            base += powers.get("Accuracy", 0)
        if "StrikeDummy" in self._relics and "strike" in facts.tags:
            base += self._ruleset.relics["StrikeDummy"].amount
        if "WristBlade" in self._relics and cost == 0:
            base += self._ruleset.relics["WristBlade"].amount
        return max(0, base + strength + powers.get("Vigor", 0)) * self._factor

    def _block(self, held: ShownCard, facts: CardFacts) -> int:
        if "NoBlockPower" in self._powers:
            return 0
        base = max(0, (held.grown or facts.block) + self._growth.get(held.uuid, 0))
        if held.id == "Stack":
            base += len(self._combat.discard)
        block = max(0, base + self._powers.get("Dexterity", 0))
        return int(block * FRAIL) if "Frail" in self._powers else block

    def _defence(self, enemy: Enemy) -> tuple[float, int]:
        """What an enemy multiplies a hit by, and the most that one hit can deal to it."""
        factor, most = 1.0, 2**31
        for power in enemy.powers:
            if power.id == "Vulnerable":
                stronger = "Paper Frog" in self._relics
                factor *= (
                    1 + self._ruleset.relics["Paper Frog"].amount / 100 if stronger else VULNERABLE
                )
            elif power.id == "Slow":
                factor *= 1 + power.amount / 10 + 1e-9  # Or 1.3 x 10 would round down to 12.
            elif power.id == "Flight":
                factor /= 2
            elif power.id in ("Intangible", "IntangiblePlayer"):
                most = 1
        return factor, most

    def _strikes(self, pile: Sequence[ShownCard]) -> int:
        return sum(
            each.id in self._ruleset.cards and "strike" in self._ruleset.cards[each.id].tags
            for each in pile
        )


def _told(
    description: str | None, expected: int, other: int | None, facts: CardFacts
) -> int | None:
    """The number in `description` nearest to `expected`, leaving out the card's other numbers."""
    numbers = [int(digits) for digits in _DIGITS.findall(description or "")]
    if expected in numbers and facts.id not in COUNTS_THE_UNSEEN:
        return expected
    printed = facts.text.format(damage="", block="", magic=facts.magic, extra=facts.extra)
    for fixed in (other, *map(int, _DIGITS.findall(printed))):
        if fixed in numbers:
            numbers.remove(fixed)
    return min(numbers, key=lambda number: abs(number - expected), default=None)
