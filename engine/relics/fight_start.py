"""Relics that act once, as a fight begins."""

from typing import ClassVar

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.orbs import Dark, Lightning, Orb, Plasma
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.combat.random_cards import cards_to_offer, random_card
from spire_mcp.engine.pickers import CardOffer
from spire_mcp.engine.powers import common as powers
from spire_mcp.engine.relic import NO_COUNTER, USED_UP, Relic, relic

_STARTING_POWERS: dict[str, type[Power]] = {
    "Akabeko": powers.Vigor,
    "Bronze Scales": powers.Thorns,
    "ClockworkSouvenir": powers.Artifact,
    "DataDisk": powers.Focus,
    "Oddly Smooth Stone": powers.Dexterity,
    "Thread and Needle": powers.PlatedArmor,
    "Vajra": powers.Strength,
}
_LATE_STARTING_POWERS: dict[str, type[Power]] = {
    "FossilizedHelix": powers.Buffer,
    "GremlinMask": powers.Weak,
}
_STARTING_DEBUFFS: dict[str, type[Power]] = {
    "Bag of Marbles": powers.Vulnerable,
    "Red Mask": powers.Weak,
    "TwistedFunnel": powers.Poison,
}
_STARTING_ORBS: dict[str, type[Orb]] = {
    "Cracked Core": Lightning,
    "Nuclear Battery": Plasma,
    "Symbiotic Virus": Dark,
}
_STARTING_CARDS = {"HolyWater": "Miracle", "Ninja Scroll": "Shiv", "PureWater": "Miracle"}


@relic(*_STARTING_POWERS)
class StartingPower(Relic):
    def on_fight_start(self) -> None:
        self.combat.first(self.player.gain, _STARTING_POWERS[self.id], self.amount)


@relic(*_LATE_STARTING_POWERS)
class LateStartingPower(Relic):
    def on_fight_start(self) -> None:
        self.combat.later(self.player.gain, _LATE_STARTING_POWERS[self.id], self.amount)


@relic(*_STARTING_DEBUFFS)
class StartingDebuff(Relic):
    def on_fight_start(self) -> None:
        for monster in self.combat.monsters:
            self.combat.later(monster.suffer, _STARTING_DEBUFFS[self.id], self.amount, self.player)


@relic(*_STARTING_ORBS)
class StartingOrb(Relic):
    def before_fight(self) -> None:
        for _ in range(self.amount):
            self.combat.orbs.channel(_STARTING_ORBS[self.id])


@relic(*_STARTING_CARDS)
class StartingCards(Relic):
    def before_first_draw(self) -> None:
        self.combat.later(self.combat.piles.create_in_hand, _STARTING_CARDS[self.id], self.amount)


@relic("Bag of Preparation", "Ring of the Snake")
class StartingDraw(Relic):
    def on_fight_start(self) -> None:
        self.combat.later(self.combat.piles.draw, self.amount)


@relic("Anchor")
class Anchor(Relic):
    def on_fight_start(self) -> None:
        self.combat.later(self.player.gain_block, self.amount)


@relic("Lantern")
class Lantern(Relic):
    def on_fight_start(self) -> None:
        self.combat.first(self.player.gain_energy, self.amount)


@relic("Ancient Tea Set")
class AncientTeaSet(Relic):
    READY: ClassVar[int] = -2

    def on_enter_rest_site(self) -> None:
        self.counter = self.READY

    def on_fight_start(self) -> None:
        if self.counter == self.READY:
            self.counter = NO_COUNTER
            self.combat.first(self.player.gain_energy, self.amount)


@relic("Blood Vial")
class BloodVial(Relic):
    def on_fight_start(self) -> None:
        self.combat.first(self.player.heal, self.amount)


@relic("Pantograph")
class Pantograph(Relic):
    def on_fight_start(self) -> None:
        if self.combat.has_boss:
            self.combat.first(self.player.heal, self.amount)


@relic("Sling")
class SlingOfCourage(Relic):
    def on_fight_start(self) -> None:
        if self.combat.rank == "elite":
            self.combat.first(self.player.gain, powers.Strength, self.amount)


def _cap_hp(monster: Monster, most: int) -> None:
    """This is no damage, so nothing reacts to it."""
    lost = max(0, monster.hp - most)
    monster.hp -= lost
    if witness := monster.game.witness:
        witness(monster, "hp", -lost)


@relic("PreservedInsect")
class PreservedInsect(Relic):
    def on_fight_start(self) -> None:
        if self.combat.rank == "elite":
            for monster in self.combat.monsters:
                _cap_hp(monster, monster.max_hp * (100 - self.amount) // 100)


@relic("NeowsBlessing")
class NeowsLament(Relic):
    def on_pickup(self) -> None:
        self.counter = self.amount

    def on_fight_start(self) -> None:
        if self.counter > 0:
            self.counter = self.counter - 1 or USED_UP
            for monster in self.combat.monsters:
                _cap_hp(monster, self.facts.extra)


class CountedStrength(Relic):
    def on_fight_start(self) -> None:
        if self.counter > 0:
            strength = self.counter * (self.facts.extra or 1)
            self.combat.first(self.player.gain, powers.Strength, strength)


@relic("Girya")
class Girya(CountedStrength):
    """Lifting at a rest site raises the counter."""

    def on_pickup(self) -> None:
        self.counter = 0


@relic("Du-Vu Doll")
class DuVuDoll(CountedStrength):
    def on_pickup(self) -> None:
        self.on_deck_change()

    def on_deck_change(self) -> None:
        self.counter = self.amount * sum(card.type == "CURSE" for card in self.game.deck)


@relic("MutagenicStrength")
class MutagenicStrength(Relic):
    def on_fight_start(self) -> None:
        self.combat.first(self.player.gain, powers.Strength, self.amount)
        self.combat.first(self.player.gain, powers.StrengthDown, self.amount)


@relic("Philosopher's Stone")
class PhilosophersStone(Relic):
    def on_fight_start(self) -> None:
        for monster in self.combat.monsters:
            self.on_spawn(monster)

    def on_spawn(self, monster: Monster) -> None:
        monster.add_power(powers.Strength(monster, self.amount, monster), sort=False)


@relic("Mark of Pain")
class MarkOfPain(Relic):
    def on_fight_start(self) -> None:
        self.combat.later(self.combat.piles.create_in_draw_pile, "Wound", self.amount)


@relic("Snecko Eye")
class SneckoEye(Relic):
    def before_fight(self) -> None:
        self.combat.later(self.player.gain, powers.Confusion)

    def extra_draw(self) -> int:
        return self.amount


@relic("TeardropLocket")
class TeardropLocket(Relic):
    def on_fight_start(self) -> None:
        self.combat.first(self.player.enter_stance, "Calm")


@relic("Runic Capacitor")
class RunicCapacitor(Relic):
    def on_fight_start(self) -> None:
        self.combat.first(self.combat.orbs.add_slots, self.amount)


@relic("Enchiridion")
class Enchiridion(Relic):
    def before_fight(self) -> None:
        card = random_card(self.game, "POWER")
        card.set_cost_for_turn(0)
        self.combat.later(self.combat.piles.create_in_hand, card)


@relic("Toolbox")
class Toolbox(Relic):
    def before_first_draw(self) -> None:
        self.combat.later(self._offer)

    def _offer(self) -> None:
        cards = cards_to_offer(self.game, "colorless")
        CardOffer(self.game, cards, self._keep, action="ChooseOneColorless").open()

    def _keep(self, card: Card) -> None:
        self.combat.piles.create_in_hand(card)


@relic("Gambling Chip")
class GamblingChip(Relic):
    def after_turn_draw(self) -> None:
        if self.combat.turn == 1:
            self.combat.later(picks.swap_any, self.combat)
