"""Powers that the Ironclad's cards give."""

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Power, ThisTurn
from spire_mcp.engine.powers.bases import Repeater
from spire_mcp.engine.powers.common import Strength, Thorns


class Berserk(Power):
    id = "Berserk"

    def on_turn_start(self) -> None:
        self.combat.later(self.player.gain_energy, self.amount)


class Brutality(Power):
    id = "Brutality"

    def after_turn_draw(self) -> None:
        self.combat.later(self.combat.piles.draw, self.amount)
        self.combat.later(self.owner.lose_hp, self.amount, self.owner)


class Combust(Power):
    id = "Combust"
    misc: int  # The HP that it costs each turn.

    def on_applied(self) -> None:
        self.misc = self.facts.magic

    def stack(self, other: Power) -> None:
        super().stack(other)
        self.misc += self.facts.magic

    def on_turn_end(self) -> None:
        self.combat.later(self.owner.lose_hp, self.misc, self.owner)
        self.combat.later(self.combat.hit_all, self.amount)


class Corruption(Power):
    id = "Corruption"
    stacks = False

    def on_applied(self) -> None:
        piles = self.combat.piles
        for card in piles.in_use() + piles.exhaust_pile:
            if card.type == "SKILL":
                card.cut_cost(max(card.cost, card.cost_now))

    def on_draw(self, card: Card) -> None:
        if card.type == "SKILL":
            card.set_cost_for_turn(0)

    def on_hand_change(self) -> None:
        for card in self.combat.piles.hand:
            if card.type == "SKILL" and card.cost_now > 0:
                card.cut_cost(card.cost_now)

    def on_play(self, play: Play) -> None:
        if play.card.type == "SKILL":
            play.exhausts = True
            play.card.set_cost_for_turn(0)  # Even a cost that it has only just been given.


class DarkEmbrace(Power):
    id = "Dark Embrace"

    def on_exhaust(self, card: Card) -> None:
        if not self.combat.won:
            self.combat.later(self.combat.piles.draw, self.amount)


class DemonForm(Power):
    id = "Demon Form"

    def after_turn_draw(self) -> None:
        self.combat.later(self.owner.gain, Strength, self.amount)


class DoubleTap(Repeater):
    id = "Double Tap"
    repeats = "ATTACK"


class Evolve(Power):
    id = "Evolve"

    def on_draw(self, card: Card) -> None:
        if card.type == "STATUS":
            self.combat.later(self.combat.piles.draw, self.amount)


class FeelNoPain(Power):
    id = "Feel No Pain"

    def on_exhaust(self, card: Card) -> None:
        self.combat.later(self.owner.gain_block, self.amount)


class FireBreathing(Power):
    id = "Fire Breathing"

    def on_draw(self, card: Card) -> None:
        if card.type in ("STATUS", "CURSE"):
            self.combat.later(self.combat.hit_all, self.amount)


class FlameBarrier(Thorns):
    id = "Flame Barrier"

    def on_turn_start(self) -> None:
        self.combat.later(self.remove)


class Juggernaut(Power):
    id = "Juggernaut"

    def on_block_gained(self, amount: int) -> None:
        self.combat.later(self.combat.hit_random, self.amount)


class Rage(ThisTurn):
    id = "Rage"

    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK":
            self.combat.later(self.owner.gain_block, self.amount)


class Rupture(Power):
    id = "Rupture"

    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if source is self.owner:
            self.combat.first(self.owner.gain, Strength, self.amount)
