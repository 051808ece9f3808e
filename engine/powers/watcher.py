"""Powers that the Watcher's cards give."""

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.powers.bases import Supply
from spire_mcp.engine.powers.common import Mantra, Weak

_DEADLY = 99_999


class BattleHymn(Supply):
    id = "BattleHymn"
    supplies = "Smite"


class Blasphemer(Power):
    id = "EndTurnDeath"
    stacks = False

    def on_turn_start(self) -> None:
        self.combat.later(self.owner.lose_hp, _DEADLY, self.owner)
        self.combat.later(self.remove)


class BlockReturn(Power):
    id = "BlockReturnPower"

    def on_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if harm == "attack" and source is self.player:
            self.combat.first(self.player.gain_block, self.amount)


class Collect(Power):
    id = "Collect"

    def on_energy_refill(self) -> None:
        miracle = self.game.new_card("Miracle", upgrades=1)
        self.combat.later(self.combat.piles.create_in_hand, miracle, self.facts.magic)
        self.combat.later(self.reduce)


class Deva(Power):
    id = "DevaForm"

    def on_applied(self) -> None:
        self.energy = self.facts.magic

    def stack(self, other: Power) -> None:
        super().stack(other)
        self.energy += self.facts.magic

    def on_energy_refill(self) -> None:
        self.player.gain_energy(self.energy)
        self.energy += self.amount


class Devotion(Power):
    id = "DevotionPower"

    def after_turn_draw(self) -> None:
        self.combat.later(self.owner.gain, Mantra, self.amount)


class Establishment(Power):
    id = "EstablishmentPower"
    priority = 25

    def on_turn_end(self) -> None:
        self.combat.later(self._discount)

    def _discount(self) -> None:
        for card in self.combat.piles.hand:
            if card.retain_once or card.facts.retain:
                card.cut_cost(self.amount)


class Fasting(Power):
    id = "EnergyDownPower"

    def on_turn_start(self) -> None:
        self.combat.later(self.player.gain_energy, -self.amount)


class Foresight(Power):
    id = "WireheadingPower"

    def on_turn_start(self) -> None:
        if not self.combat.piles.draw_pile:
            self.combat.piles.reshuffle_first()
        self.combat.later(picks.scry, self.combat, self.amount)


class FreeAttack(Power):
    id = "FreeAttackPower"

    def makes_free(self, card: Card) -> bool:
        return card.type == "ATTACK"

    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK" and not play.echo:
            self.combat.first(self.reduce)


class LikeWater(Power):
    id = "LikeWaterPower"

    def before_turn_end(self) -> None:
        if self.player.stance.id == "Calm":
            self.combat.later(self.owner.gain_block, self.amount)


class Mark(Power):
    id = "PathToVictoryPower"


class MasterReality(Power):
    id = "MasterRealityPower"
    stacks = False

    def on_create(self, card: Card) -> None:
        if card.can_upgrade:
            card.upgrade()


class MentalFortress(Power):
    id = "Controlled"

    def on_stance_change(self, old: str, new: str) -> None:
        self.combat.later(self.owner.gain_block, self.amount)


class Nirvana(Power):
    id = "Nirvana"

    def on_scry(self) -> None:
        self.combat.later(self.owner.gain_block, self.amount)


class Rushdown(Power):
    id = "Adaptation"

    def on_stance_change(self, old: str, new: str) -> None:
        if new == "Wrath":
            self.combat.later(self.combat.piles.draw, self.amount)


class SimmeringRage(Power):
    id = "WrathNextTurnPower"
    stacks = False

    def on_turn_start(self) -> None:
        self.combat.later(self.player.enter_stance, "Wrath")
        self.combat.later(self.remove)


class Study(Power):
    id = "Study"

    def on_turn_end(self) -> None:
        self.combat.later(self.combat.piles.create_in_draw_pile, "Insight", self.amount)


class WaveOfTheHand(Power):
    id = "WaveOfTheHandPower"

    def on_block_gained(self, amount: int) -> None:
        for enemy in self.combat.enemies():
            self.combat.later(enemy.suffer, Weak, self.amount, self.owner)

    def on_round_end(self) -> None:
        self.combat.later(self.remove)
