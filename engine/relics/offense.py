"""Relics that add to the harm that the player does, or react to it."""

from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.powers.common import Artifact, Poison, Strength, Vulnerable, Weak
from spire_mcp.engine.relic import Relic, relic


@relic("Boot")
class Boot(Relic):
    def change_hit_dealt(self, amount: int, harm: DamageType) -> int:
        return max(amount, self.amount) if amount and harm == "attack" else amount


@relic("Champion Belt")
class ChampionBelt(Relic):
    def before_applying(self, power: Power) -> None:
        target = power.owner
        if type(power) is Vulnerable and target is not self.player and not target.power(Artifact):
            self.combat.later(target.suffer, Weak, self.amount, self.player)


@relic("Snake Skull")
class SneckoSkull(Relic):
    def before_applying(self, power: Power) -> None:
        if type(power) is Poison and power.owner is not self.player:
            power.amount += self.amount


@relic("HandDrill")
class HandDrill(Relic):
    def on_block_broken(self, monster: Monster) -> None:
        self.combat.later(monster.suffer, Vulnerable, self.amount, self.player)


@relic("Gremlin Horn")
class GremlinHorn(Relic):
    def on_monster_death(self, monster: Monster) -> None:
        if not monster.hp and any(other.in_fight for other in self.combat.monsters):
            self.combat.later(self.player.gain_energy, self.amount)
            self.combat.later(self.combat.piles.draw, self.amount)


@relic("The Specimen")
class Specimen(Relic):
    def on_monster_death(self, monster: Monster) -> None:
        if poison := monster.amount(Poison):
            self.combat.later(self._pass_on, poison)

    def _pass_on(self, poison: int) -> None:
        if target := self.combat.random_enemy():
            target.suffer(Poison, poison, self.player)


@relic("Red Skull")
class RedSkull(Relic):
    active = False

    def on_fight_start(self) -> None:
        self.combat.later(self.on_hp_change)

    def on_hp_change(self) -> None:
        if self.game.in_combat and self.player.hp_at_most(self.facts.extra) != self.active:
            self.active = not self.active
            change = self.amount if self.active else -self.amount
            self.combat.first(self.player.gain, Strength, change)

    def on_fight_entry(self) -> None:
        self.active = False
