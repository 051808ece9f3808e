"""The damage and Block that each card in hand would give now.

A figure is worked out by the engine's own arithmetic from what the player sees, which is all that
the stock mod allows. Where the mod also describes the card, in any language, the digits in that
description have the last word.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import partial

from spire_mcp.compendium import figures
from spire_mcp.compendium.facts.cards import CardFacts
from spire_mcp.compendium.facts.keywords import NO_STANCE
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.observation import Combat, Relic, ShownCard

GROWS_WHEN_PLAYED = {"Rampage"}
SHRINKS_WHEN_PLAYED = {"Glass Knife", "Steam"}
GROWS_WHEN_RETAINED = {"WindmillStrike", "Perseverance"}
CLAW = "Gash"
COUNTS_THE_UNSEEN = ("frost", "mantra")  # Only a description tells such a card's damage.

_DIGITS = re.compile(r"[0-9]{1,9}")

# The `damage`, `block`, `against` and `second_block` of a `ShownCard`.
_Figures = tuple[int | None, int | None, tuple[int, ...], int | None]
_NO_FIGURES: _Figures = None, None, (), None


class CardGrowth:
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
    """Those of one fight. Each is worked out once for as long as the modifiers stay the same."""

    _combat: Combat

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.growth = CardGrowth(ruleset)
        self._modifiers: object = None
        self._known: dict[object, _Figures] = {}

    def move_to(self, combat: Combat, relics: Sequence[Relic]) -> None:
        self._combat = combat
        modifiers = combat.powers, combat.stance, [enemy.powers for enemy in combat.enemies], relics
        if modifiers != self._modifiers:
            self._modifiers, self._known, self._relics = modifiers, {}, relics
            self._powers = {power.id: power.amount for power in combat.powers}
            self._stance = self._ruleset.keywords.get(combat.stance or "", NO_STANCE)

    def in_hand(self, plain: ShownCard, playable: bool, description: str | None) -> ShownCard:
        is_free = plain.cost > 0 and plain.type == "ATTACK" and "FreeAttackPower" in self._powers
        growth = self.growth.by_uuid.get(plain.uuid)
        key = plain.id, plain.upgrades, plain.cost, plain.grown, growth, description
        if (found := self._known.get(key)) is None:
            cards = self._ruleset.cards
            facts = self._ruleset.card(plain.id, plain.upgrades) if plain.id in cards else None
            found = self._all_figures(plain, facts, description) if facts else _NO_FIGURES
            if not (facts and facts.per):  # What such a card counts is not among the modifiers.
                self._known[key] = found
        damage, block, against, second_block = found
        return ShownCard(
            plain.id,
            plain.upgrades,
            plain.type,
            0 if is_free else plain.cost,
            plain.uuid,
            plain.targets,
            playable,
            plain.grown,
            False,
            damage,
            block,
            against,
            plain.text,
            second_block,
        )

    def _all_figures(self, held: ShownCard, facts: CardFacts, description: str | None) -> _Figures:
        if "fixed_figures" in facts.tags:
            return _NO_FIGURES
        ruleset, combat, second_block = self._ruleset, self._combat, None
        raw, block = self._figures(held, facts, description)
        if "magic_is_block" in facts.tags:
            second_block = figures.card_block(ruleset, facts.magic, combat.powers)
        if raw is None:
            return None, block, (), second_block
        each = [
            figures.damage_to_enemy(ruleset, raw, enemy.powers, self._relics)
            for enemy in combat.enemies
        ]
        return (
            int(raw),
            block,
            () if each.count(int(raw)) == len(each) else tuple(each),
            second_block,
        )

    def _figures(
        self, held: ShownCard, facts: CardFacts, description: str | None
    ) -> tuple[float | None, int | None]:
        """Damage, not yet rounded since the target's powers come first, and Block."""
        raw = block = None
        if facts.block or (facts.per and held.type != "ATTACK"):
            base = self._base(held, facts, facts.block)
            block = figures.card_block(self._ruleset, base, self._combat.powers)
        if held.type == "ATTACK":
            raw = self._damage(held, facts, self._base(held, facts, facts.damage))
            described = _described(description, int(raw), block, facts)
            if described is None and facts.per in COUNTS_THE_UNSEEN:
                raw = None
            elif described is not None and described != int(raw):
                raw = self._unrounded(held, facts, described)
        if block is not None and facts.block:
            described = _described(description, block, None if raw is None else int(raw), facts)
            block = block if described is None else described
        return raw, block

    def _base(self, held: ShownCard, facts: CardFacts, printed: int) -> int:
        """The card's own figure, before any power or relic."""
        base = max(0, (held.grown or printed) + self.growth.by_uuid.get(held.uuid, 0))
        return figures.scaled(facts, base, self._count(facts)) if facts.per else base

    def _count(self, facts: CardFacts) -> int:
        combat, cards = self._combat, self._ruleset.cards
        if facts.per == "strikes":
            in_use = (*combat.hand, *combat.draw, *combat.discard)
            return sum(each.id in cards and "strike" in cards[each.id].tags for each in in_use)
        return {
            "block": combat.block,
            "strength": self._powers.get("Strength", 0),
            "hand": len(combat.hand) - 1,
            "draw_pile": len(combat.draw),
            "discard_pile": len(combat.discard),
        }.get(facts.per or "", 0)

    def _damage(self, held: ShownCard, facts: CardFacts, base: int) -> float:
        damage = figures.card_damage(
            self._ruleset, facts, base, held.cost == 0, self._combat.powers, self._relics
        )
        return max(0, damage * self._stance.damage_given)

    def _unrounded(self, held: ShownCard, facts: CardFacts, described: int) -> float:
        """The unrounded damage of the smallest base that gives `described`, if any does."""
        damage = partial(self._damage, held, facts)
        raw = damage(bisect_left(range(10**9), float(described), key=damage))
        return raw if int(raw) == described else described


def _described(
    description: str | None, expected: int, other: int | None, facts: CardFacts
) -> int | None:
    """The number in `description` nearest to `expected`, leaving out the card's other numbers."""
    numbers = list(map(int, _DIGITS.findall(description or "")))
    if not numbers:
        return None
    if expected in numbers and facts.per not in COUNTS_THE_UNSEEN:
        return expected
    fixed = facts.figures | {"damage": 0, "block": 0}
    for number in (other, *filter(None, fixed.values())):
        if number in numbers:
            numbers.remove(number)
    return min(numbers, key=lambda number: abs(number - expected), default=None)
