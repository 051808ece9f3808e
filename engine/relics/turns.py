"""Relics that act as a turn starts or ends."""

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.orbs import Frost
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.random_cards import cards_to_offer
from spire_mcp.engine.pickers import CardOffer
from spire_mcp.engine.powers import common as powers
from spire_mcp.engine.relic import Relic, relic


@relic("Art of War")
class ArtOfWar(Relic):
    earned = False

    def before_fight(self) -> None:
        self.earned = False

    def on_turn_start(self) -> None:
        if self.earned:
            self.combat.later(self.player.gain_energy, self.amount)
        self.earned = True

    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK":
            self.earned = False


@relic("Brimstone")
class Brimstone(Relic):
    def on_turn_start(self) -> None:
        self.combat.first(self.player.gain, powers.Strength, self.amount)
        for monster in self.combat.monsters:
            self.combat.first(monster.gain, powers.Strength, self.facts.extra)


@relic("Damaru")
class Damaru(Relic):
    def on_turn_start(self) -> None:
        self.combat.later(self.player.gain, powers.Mantra, self.amount)


@relic("Mercury Hourglass")
class MercuryHourglass(Relic):
    def on_turn_start(self) -> None:
        self.combat.later(self.combat.hit_all, self.amount)


@relic("Emotion Chip")
class EmotionChip(Relic):
    hurt = False

    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        self.hurt = self.game.in_combat

    def on_turn_start(self) -> None:
        if self.hurt:
            self.hurt = False
            self.combat.later(self.combat.orbs.trigger_passives)

    def on_victory(self) -> None:
        self.hurt = False


@relic("WarpedTongs")
class WarpedTongs(Relic):
    def after_turn_draw(self) -> None:
        self.combat.later(self._upgrade_one)

    def _upgrade_one(self) -> None:
        if cards := [card for card in self.combat.piles.hand if card.can_upgrade]:
            self.game.rng.shuffle.shuffle(cards)
            cards[0].upgrade()


@relic("Ring of the Serpent")
class RingOfTheSerpent(Relic):
    def extra_draw(self) -> int:
        return self.amount


@relic("SlaversCollar")
class SlaversCollar(Relic):
    def extra_energy(self) -> int:
        return self.amount if self.combat.rank == "elite" or self.combat.has_boss else 0


@relic("Ice Cream")
class IceCream(Relic):
    keeps_energy = True


@relic("Runic Pyramid")
class RunicPyramid(Relic):
    keeps_hand = True


@relic("Cables")
class GoldPlatedCables(Relic):
    repeats_first_orb = True


@relic("Calipers")
class Calipers(Relic):
    def block_kept(self, block: int) -> int:
        return max(0, block - self.amount)


@relic("Orichalcum")
class Orichalcum(Relic):
    def before_turn_end(self) -> None:
        if not self.player.block:
            self.combat.first(self.player.gain_block, self.amount)


@relic("CloakClasp")
class CloakClasp(Relic):
    def before_turn_end(self) -> None:
        self.combat.later(self.player.gain_block, self.amount * len(self.combat.piles.hand))


@relic("FrozenCore")
class FrozenCore(Relic):
    def before_turn_end(self) -> None:
        orbs = self.combat.orbs
        if len(orbs.held) < orbs.slots:
            orbs.channel(Frost)


@relic("Nilry's Codex")
class NilrysCodex(Relic):
    def before_turn_end(self) -> None:
        self.combat.later(self._offer)

    def _offer(self) -> None:
        cards = cards_to_offer(self.game)
        CardOffer(self.game, cards, self._keep, action="CodexAction", skippable=True).open()

    def _keep(self, card: Card) -> None:
        self.combat.piles.create_in_draw_pile(card)
