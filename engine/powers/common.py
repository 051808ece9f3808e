"""Powers that come from several sources, or from relics and potions.

What a power does to damage or Block is in `compendium.figures`, which the views share.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.power import MAX_AMOUNT, Countdown, Power, ThisTurn
from spire_mcp.engine.combat.queue import outlasts_fight

if TYPE_CHECKING:
    from spire_mcp.engine.combat.play import Play


class Stat(Power):
    """A power that may go below zero, and ends at exactly zero."""

    @property
    def is_debuff(self) -> bool:
        return self.amount <= 0

    def stack(self, other: Power) -> None:
        self.amount = max(-MAX_AMOUNT, min(MAX_AMOUNT, self.amount + other.amount))
        if not self.amount:
            self.combat.first(self.remove)


class Strength(Stat):
    id = "Strength"


class Dexterity(Stat):
    id = "Dexterity"


class Focus(Stat):
    id = "Focus"

    def orb_bonus(self) -> int:
        return self.amount


class PercentDebuff(Countdown):
    """A debuff that works by a percentage. Put on the player, it lasts out the round."""

    def __init__(self, owner: Creature, amount: int, source: Creature | None) -> None:
        super().__init__(owner, amount, source)
        self.just_applied = owner is self.player and source is not owner


class Vulnerable(PercentDebuff):
    id = "Vulnerable"

    def __init__(self, owner: Creature, amount: int, source: Creature | None) -> None:
        super().__init__(owner, amount, source)
        self.just_applied = self.just_applied and self.combat.turn_ended


class Weak(PercentDebuff):
    id = "Weakened"
    priority = 99


class Frail(PercentDebuff):
    id = "Frail"
    priority = 10


class Artifact(Power):
    id = "Artifact"

    def blocks_power(self, power: Power) -> bool:
        if power.is_debuff:
            self.combat.first(self.reduce)
        return power.is_debuff


class Poison(Power):
    id = "Poison"

    def on_turn_start(self) -> None:
        self.combat.later(self._tick, self.amount)

    @outlasts_fight
    def _tick(self, amount: int) -> None:
        if self.owner.hp:
            self.owner.lose_hp(amount, self.source)
            self.reduce()


class Thorns(Power):
    id = "Thorns"

    def on_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if harm == "attack" and source and source is not self.owner:
            self.combat.first(source.take_hit, self.amount, self.owner, "thorns")


class Metallicize(Power):
    id = "Metallicize"

    def before_turn_end(self) -> None:
        self.combat.later(self.owner.gain_block, self.amount)


class PlatedArmor(Metallicize):
    id = "Plated Armor"

    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if harm == "attack" and source and source is not self.owner:
            self.combat.later(self.reduce)

    def on_removed(self) -> None:
        self.owner.on_armor_broken()


class Regeneration(Power):
    id = "Regeneration"

    def on_turn_end(self) -> None:
        self.combat.first(self._tick)

    def _tick(self) -> None:
        self.owner.heal(self.amount)
        self.reduce()


class Ritual(Power):
    id = "Ritual"
    just_applied = True

    def on_turn_end(self) -> None:
        if self.owner is self.player:
            self.combat.later(self.owner.gain, Strength, self.amount)

    def on_round_end(self) -> None:
        if self.owner is not self.player:
            if not self.just_applied:
                self.combat.later(self.owner.gain, Strength, self.amount)
            self.just_applied = False


class Temporary(Power):
    """Takes back, at the end of the turn, a change to a stat."""

    stat: ClassVar[type[Stat]]
    sign: ClassVar[int] = -1

    def on_turn_end(self) -> None:
        self.combat.later(self.owner.gain, self.stat, self.sign * self.amount)
        self.combat.later(self.remove)


class StrengthDown(Temporary):
    id = "Flex"
    stat = Strength


class DexterityDown(Temporary):
    id = "DexLoss"
    stat = Dexterity


class Shackled(Temporary):
    id = "Shackled"
    stat = Strength
    sign = 1


class Vigor(Power):
    id = "Vigor"

    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK":
            self.combat.later(self.remove)


class PenNib(Power):
    id = "Pen Nib"
    priority = 6

    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK":
            self.combat.later(self.remove)


class Buffer(Power):
    id = "Buffer"

    def change_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        if amount > 0:
            self.combat.first(self.reduce)
        return 0


class Intangible(Countdown):
    id = "IntangiblePlayer"
    priority = 75

    def cap_hit(self, amount: int) -> int:
        return min(amount, self.facts.magic)


class Duplication(Countdown):
    id = "DuplicationPower"

    def on_play(self, play: Play) -> None:
        if not play.echo and self.amount > 0:
            play.repeat()
            self.amount -= 1
            if not self.amount:
                self.combat.later(self.remove)


class Confusion(Power):
    id = "Confusion"
    priority = 0
    stacks = False

    def on_draw(self, card: Card) -> None:
        if card.cost >= 0:
            card.randomize_cost(self.game)
            card.free_once = False


class NoDraw(ThisTurn):
    id = "No Draw"
    stacks = False
    stops_draw = True


class Barricade(Power):
    id = "Barricade"
    stacks = False

    def block_kept(self, block: int) -> int:
        return block


class Blur(Countdown):
    id = "Blur"

    def block_kept(self, block: int) -> int:
        return block


class NextTurnBlock(Power):
    id = "Next Turn Block"

    def on_turn_start(self) -> None:
        self.combat.later(self.owner.gain_block, self.amount)
        self.combat.later(self.remove)


class Energized(Power):
    id = "Energized"

    def on_energy_refill(self) -> None:
        self.player.gain_energy(self.amount)
        self.combat.later(self.remove)


class DrawNextTurn(Power):
    id = "Draw Card"
    priority = 20

    def after_turn_draw(self) -> None:
        self.combat.later(self.combat.piles.draw, self.amount)
        self.combat.later(self.remove)


class Mantra(Power):
    id = "Mantra"

    def on_applied(self) -> None:
        self._count(self.amount)

    def stack(self, other: Power) -> None:
        self.amount += other.amount
        self._count(other.amount)

    def _count(self, gained: int) -> None:
        self.combat.mantra_gained += gained
        if self.amount >= self.facts.magic:
            self.combat.first(self.player.enter_stance, "Divinity")
            self.amount -= self.facts.magic
            if self.amount <= 0:
                self.combat.first(self.remove)
