"""Powers that the Silent's cards give."""

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Countdown, Power
from spire_mcp.engine.pickers import HandPick
from spire_mcp.engine.powers.bases import Repeater, Supply
from spire_mcp.engine.powers.common import Dexterity, Poison


class Accuracy(Power):
    id = "Accuracy"


class AfterImage(Power):
    id = "After Image"

    def on_play(self, play: Play) -> None:
        self.combat.later(self.owner.gain_block, self.amount)


class Burst(Repeater):
    id = "Burst"
    repeats = "SKILL"


class Choked(Power):
    id = "Choked"

    def on_play(self, play: Play) -> None:
        self.combat.later(self.owner.lose_hp, self.amount)

    def on_turn_start(self) -> None:
        self.combat.later(self.remove)


class CorpseExplosion(Power):
    id = "CorpseExplosionPower"

    def on_death(self) -> None:
        # The blast is nobody's, so the player's powers and relics take no part in it.
        for enemy in self.combat.enemies():
            self.combat.later(enemy.take_hit, self.owner.max_hp * self.amount, None, "thorns")


class DoubleDamage(Countdown):
    id = "Double Damage"
    priority = 6
    just_applied = False


class Envenom(Power):
    id = "Envenom"

    def on_hit_dealt(self, target: Creature, amount: int, harm: DamageType) -> None:
        if amount > 0 and harm == "attack":
            self.combat.first(target.suffer, Poison, self.amount, self.owner)


class InfiniteBlades(Supply):
    id = "Infinite Blades"
    supplies = "Shiv"


class Nightmare(Power):
    id = "Night Terror"
    separate = True
    card: Card

    def on_turn_start(self) -> None:
        self.combat.later(self.combat.piles.create_in_hand, self.card, self.amount)
        self.combat.later(self.remove)


class NoxiousFumes(Power):
    id = "Noxious Fumes"

    def after_turn_draw(self) -> None:
        for enemy in self.combat.enemies():
            self.combat.later(enemy.suffer, Poison, self.amount, self.owner)


class Phantasmal(Power):
    id = "Phantasmal"

    def on_turn_start(self) -> None:
        self.combat.later(self.owner.gain, DoubleDamage)
        self.combat.later(self.reduce)


class ThousandCuts(Power):
    id = "Thousand Cuts"

    def after_play_queued(self, card: Card) -> None:
        self.combat.later(self.combat.hit_all, self.amount)


class ToolsOfTheTrade(Power):
    id = "Tools Of The Trade"
    priority = 25

    def after_turn_draw(self) -> None:
        self.combat.later(self.combat.piles.draw, self.amount)
        self.combat.later(picks.discard, self.combat, self.amount)


class WellLaidPlans(Power):
    id = "Retain Cards"

    def on_turn_end(self) -> None:
        if not self.combat.piles.keeps_hand:
            self.combat.later(self._ask)

    def _ask(self) -> None:
        if self.combat.piles.hand:
            HandPick(self.game, "RetainCardsAction", self._keep, self.amount, optional=True).open()

    def _keep(self, cards: list[Card]) -> None:
        for card in cards:
            card.retain_once = not card.facts.ethereal
        self.combat.piles.hand += cards


class WraithForm(Power):
    """Its amount is negative."""

    id = "Wraith Form v2"

    def on_turn_end(self) -> None:
        self.combat.later(self.owner.gain, Dexterity, self.amount)
