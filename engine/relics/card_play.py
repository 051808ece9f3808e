"""Relics that react to cards being played, exhausted, discarded or shuffled."""

from typing import ClassVar

from spire_mcp.compendium.facts.cards import X_COST
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.random_cards import random_card
from spire_mcp.engine.powers import common as powers
from spire_mcp.engine.relic import Relic, relic


@relic("Bird Faced Urn")
class BirdFacedUrn(Relic):
    def on_play(self, play: Play) -> None:
        if play.card.type == "POWER":
            self.combat.first(self.player.heal, self.amount)


@relic("Mummified Hand")
class MummifiedHand(Relic):
    def on_play(self, play: Play) -> None:
        if play.card.type != "POWER":
            return
        costly = [
            card
            for card in self.combat.piles.hand
            if card.cost > 0 and card.cost_now > 0 and not card.free_once and card is not play.card
        ]
        if costly:
            self.game.rng.card_random.choice(costly).set_cost_for_turn(0)


@relic("Yang")
class Duality(Relic):
    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK":
            play.buff(powers.Dexterity, self.amount)
            play.buff(powers.DexterityDown, self.amount)


@relic("OrangePellets")
class OrangePellets(Relic):
    played: frozenset[str] = frozenset()

    def on_turn_start(self) -> None:
        self.played = frozenset()

    def on_play(self, play: Play) -> None:
        self.played |= {play.card.type}
        if self.played >= {"ATTACK", "SKILL", "POWER"}:
            self.played = frozenset()
            self.combat.later(self.player.lose_debuffs)


@relic("Necronomicon")
class Necronomicon(Relic):
    ready = True

    def on_pickup(self) -> None:
        self.game.obtain_card(self.game.new_card("Necronomicurse"))

    def on_turn_start(self) -> None:
        self.ready = True

    def on_play(self, play: Play) -> None:
        card = play.card
        cost = play.energy if card.cost == X_COST else 0 if card.free_once else card.cost_now
        if self.ready and card.type == "ATTACK" and cost >= self.amount:
            self.ready = False
            play.repeat()


class Unlocker(Relic):
    """Lets cards of a type be played, which exhausts them."""

    card_type: ClassVar[str]

    def unlocks(self, card: Card) -> bool:
        return card.type == self.card_type

    def on_play(self, play: Play) -> None:
        if play.card.type == self.card_type:
            play.exhausts = play.card.exhaust = True
            if self.amount:
                play.lose_hp(self.amount)


@relic("Blue Candle")
class BlueCandle(Unlocker):
    card_type = "CURSE"


@relic("Medical Kit")
class MedicalKit(Unlocker):
    card_type = "STATUS"


@relic("Chemical X")
class ChemicalX(Relic):
    def extra_x(self) -> int:
        return self.amount


@relic("Strange Spoon")
class StrangeSpoon(Relic):
    def spares_card(self) -> bool:
        return self.game.rng.card_random.flip()


@relic("Unceasing Top")
class UnceasingTop(Relic):
    def on_empty_hand(self) -> None:
        piles = self.combat.piles
        if piles.can_draw and (piles.draw_pile or piles.discard_pile):
            self.combat.later(piles.draw, self.amount)


@relic("Charon's Ashes")
class CharonsAshes(Relic):
    def on_exhaust(self, card: Card) -> None:
        self.combat.first(self.combat.hit_all, self.amount)


@relic("Dead Branch")
class DeadBranch(Relic):
    def on_exhaust(self, card: Card) -> None:
        if not self.combat.won:
            self.combat.later(self.combat.piles.create_in_hand, random_card(self.game))


@relic("Tingsha")
class Tingsha(Relic):
    def on_discard(self) -> None:
        self.combat.later(self.combat.hit_random, self.amount)


@relic("Tough Bandages")
class ToughBandages(Relic):
    def on_discard(self) -> None:
        self.combat.later(self.player.gain_block, self.amount)


@relic("HoveringKite")
class HoveringKite(Relic):
    ready = True

    def on_turn_start(self) -> None:
        self.ready = True

    def on_discard(self) -> None:
        if self.ready:
            self.ready = False
            self.combat.later(self.player.gain_energy, self.amount)


@relic("TheAbacus")
class Abacus(Relic):
    def on_shuffle(self) -> None:
        self.combat.later(self.player.gain_block, self.amount)


@relic("Melange")
class Melange(Relic):
    def on_shuffle(self) -> None:
        self.combat.later(picks.scry, self.combat, self.amount)


@relic("GoldenEye")
class GoldenEye(Relic):
    def extra_scry(self) -> int:
        return self.amount


@relic("VioletLotus")
class VioletLotus(Relic):
    def on_stance_change(self, old: str, new: str) -> None:
        if old == "Calm":
            self.combat.later(self.player.gain_energy, self.amount)
