"""Relics that heal, soften harm, or react to it."""

from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.powers.common import Frail, NextTurnBlock, Weak
from spire_mcp.engine.relic import USED_UP, Relic, relic


@relic("Burning Blood", "Black Blood")
class HealAfterFight(Relic):
    def on_victory(self) -> None:
        self.player.heal(self.amount)


@relic("Meat on the Bone")
class MeatOnTheBone(Relic):
    def before_victory(self) -> None:
        if self.player.hp_at_most(self.facts.extra):
            self.player.heal(self.amount)


@relic("FaceOfCleric")
class FaceOfCleric(Relic):
    def on_victory(self) -> None:
        self.player.gain_max_hp(self.amount)


@relic("Toy Ornithopter")
class ToyOrnithopter(Relic):
    def on_potion_used(self) -> None:
        if self.game.in_combat:
            self.combat.later(self.player.heal, self.amount)
        else:
            self.player.heal(self.amount)


@relic("Magic Flower")
class MagicFlower(Relic):
    def change_heal(self, amount: int) -> int:
        return (amount * (100 + self.amount) + 50) // 100 if self.game.in_combat else amount


@relic("Mark of the Bloom")
class MarkOfTheBloom(Relic):
    stops_revival = True

    def change_heal(self, amount: int) -> int:
        return 0


@relic("Lizard Tail")
class LizardTail(Relic):
    def revive(self) -> bool:
        if self.counter == USED_UP:
            return False
        self.counter = USED_UP
        self.player.heal(max(1, self.player.max_hp * self.amount // 100))
        return True


@relic("Torii")
class Torii(Relic):
    def change_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        is_small = source and harm == "attack" and amount <= self.amount
        return min(amount, self.facts.extra) if is_small else amount


@relic("TungstenRod")
class TungstenRod(Relic):
    def change_hp_loss(self, amount: int) -> int:
        return max(0, amount - self.amount)


@relic("Ginger")
class Ginger(Relic):
    def blocks_power(self, power: Power) -> bool:
        return type(power) is Weak


@relic("Turnip")
class Turnip(Relic):
    def blocks_power(self, power: Power) -> bool:
        return type(power) is Frail


@relic("Centennial Puzzle")
class CentennialPuzzle(Relic):
    ready = False

    def before_fight(self) -> None:
        self.ready = True

    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if self.ready and self.game.in_combat:
            self.ready = False
            self.combat.first(self.combat.piles.draw, self.amount)


@relic("Runic Cube")
class RunicCube(Relic):
    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if self.game.in_combat:
            self.combat.first(self.combat.piles.draw, self.amount)


@relic("Self Forming Clay")
class SelfFormingClay(Relic):
    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if self.game.in_combat:
            power = NextTurnBlock(self.player, self.amount, self.player)
            power.name = self.facts.name
            self.combat.first(self.player.receive, power)
