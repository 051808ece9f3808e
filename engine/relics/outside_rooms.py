"""Relics that react to climbing, to gold and to new cards."""

from spire_mcp.engine.card import Card
from spire_mcp.engine.relic import USED_UP, relic
from spire_mcp.engine.run.hooks import OutsideRelic
from spire_mcp.engine.run.map import UNKNOWN

_EGGS = {"Molten Egg 2": "ATTACK", "Toxic Egg 2": "SKILL", "Frozen Egg 2": "POWER"}


@relic("MawBank")
class MawBank(OutsideRelic):
    def on_climb(self, symbol: str | None) -> None:
        if self.counter != USED_UP:
            self.game.gain_gold(self.amount)

    def on_purchase(self) -> None:
        self.counter = USED_UP


@relic("SsserpentHead")
class SerpentHead(OutsideRelic):
    def on_climb(self, symbol: str | None) -> None:
        if symbol == UNKNOWN:
            self.game.gain_gold(self.amount)


@relic("MealTicket")
class MealTicket(OutsideRelic):
    def on_enter_shop(self) -> None:
        self.player.heal(self.amount)


@relic("Eternal Feather")
class EternalFeather(OutsideRelic):
    def on_enter_rest_site(self) -> None:
        self.player.heal(len(self.game.deck) // self.facts.extra * self.amount)


@relic("Bloody Idol")
class BloodyIdol(OutsideRelic):
    def on_gain_gold(self) -> None:
        self.player.heal(self.amount)


@relic("Ectoplasm")
class Ectoplasm(OutsideRelic):
    stops_gold = True


@relic("Sozu")
class Sozu(OutsideRelic):
    stops_potions = True


@relic("CeramicFish")
class CeramicFish(OutsideRelic):
    def on_obtain_card(self, card: Card) -> None:
        self.game.gain_gold(self.amount)


@relic("Darkstone Periapt")
class DarkstonePeriapt(OutsideRelic):
    def on_obtain_card(self, card: Card) -> None:
        if card.type == "CURSE":
            self.player.gain_max_hp(self.amount)


@relic("Omamori")
class Omamori(OutsideRelic):
    def on_pickup(self) -> None:
        self.counter = self.amount

    def wards_off(self, card: Card) -> bool:
        if card.type != "CURSE" or not self.counter:
            return False
        self.counter -= 1
        return True


@relic(*_EGGS)
class Egg(OutsideRelic):
    def on_offer(self, card: Card) -> None:
        if card.type == _EGGS[self.id] and not card.upgrades:
            card.upgrade()
