"""The merchant's room, stock and prices."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import prod
from typing import TYPE_CHECKING, Literal

from spire_mcp.compendium.arithmetic import rounded, times
from spire_mcp.compendium.facts.basics import Basics
from spire_mcp.compendium.names import real_names
from spire_mcp.engine.card import Card
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.rewards import refresh_offers
from spire_mcp.engine.screen import Screen
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

_CARD_TYPES = ("ATTACK", "ATTACK", "SKILL", "SKILL", "POWER")
_COLORLESS_MARKUP = 1.2
_POTIONS = 3
_ASCENSION_MARKUP = 1.1
_DISCOUNTS = ("The Courier", "Membership Card")


class Item(Stateful):
    def __init__(
        self,
        kind: Literal["card", "relic", "potion"],
        id: str,
        price: int,
        card: Card | None = None,
    ) -> None:
        self.kind = kind
        self.id = id
        self.price = price
        self.card = card

    @property
    def name(self) -> str:
        return self.card.facts.name if self.card else real_names(self.kind)[self.id]


class ShopRoom(Screen):
    type = "SHOP_ROOM"
    seen = False  # Whether the player has looked at the stock.

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        for relic in game.outside_relics():
            relic.on_enter_shop()
        self.shop = Shop(game)

    def choices(self) -> list[str]:
        return ["shop"]

    def choose(self, index: int) -> None:
        self.seen = True
        self.shop.open()

    def proceed_button(self) -> str:
        return "proceed"

    def proceed(self) -> None:
        self.game.run.leave_room()


class Shop(Screen):
    type = "SHOP_SCREEN"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        ids: list[str] = []
        pick = game.rng.card.choice
        for type in _CARD_TYPES:
            draws.draw_another(ids, partial(draws.class_card_of_type, game, type, pick))
        ids += [draws.colorless_card(game, rarity) for rarity in ("UNCOMMON", "RARE")]
        self.stock = [self._card(id) for id in ids]  # Cards, then relics, then potions.
        self.stock[game.rng.merchant.below(len(_CARD_TYPES))].price //= 2
        self.stock += [self._relic(), self._relic(), self._relic("SHOP")]
        self.stock += [self._potion() for _ in range(_POTIONS)]
        self.can_remove = True
        self.removal_price = self._full_removal_price()
        if game.ascension >= 16:
            self._scale_prices(_ASCENSION_MARKUP)
        for id in _DISCOUNTS:
            if game.relic(id):
                self._apply_discount(id)
        self._apply_flat_removal_price()

    def choices(self) -> list[str]:
        return [item.name if item else "purge" for item in self.affordable()]

    def can_choose(self, index: int) -> bool:
        game, item = self.game, self.affordable()[index]
        if item is None:
            return bool(deck.removable(game))
        return item.kind != "potion" or (game.can_get_potions and None in game.potions)

    def choose(self, index: int) -> None:
        game, item = self.game, self.affordable()[index]
        if item is None:
            deck.pick(game, deck.removable(game), self._remove, purpose="purge", cancellable=True)
            return
        self._pay(item.price)
        if item.card:
            game.obtain_card(item.card)
        elif item.kind == "potion":
            game.obtain_potion(item.id)
        else:
            game.obtain_relic(item.id)
            refresh_offers(game, [other.card for other in self.stock if other.card])
            if item.id in _DISCOUNTS:
                self._apply_discount(item.id)
                self._apply_flat_removal_price()
        if game.relic("The Courier"):
            self.stock[self.stock.index(item)] = self._restock(item)
        else:
            self.stock.remove(item)

    def cancel_button(self) -> str:
        return "leave"

    def affordable(self) -> list[Item | None]:
        """None stands for card removal."""
        gold = self.game.gold
        items: list[Item | None] = [None] if self.can_remove and self.removal_price <= gold else []
        return items + [item for item in self.stock if item.price <= gold]

    def _pay(self, price: int) -> None:
        self.game.lose_gold(price)
        for relic in self.game.outside_relics():
            relic.on_purchase()

    def _remove(self, cards: list[Card]) -> None:
        self._pay(self.removal_price)
        deck.remove(self.game, cards)
        self.can_remove = False
        self.game.run.removals += 1
        self.removal_price = rounded(self._full_removal_price(), prod(self._discounts()))
        self._apply_flat_removal_price()

    # Stock

    def _card(self, id: str, discounts: Sequence[float] = ()) -> Item:
        card = draws.offered(self.game, id)
        price = times(
            self._basics.card_prices[card.facts.rarity], self.game.rng.merchant.uniform(0.9, 1.1)
        )
        for factor in (_COLORLESS_MARKUP if card.facts.color == "colorless" else 1, *discounts):
            price = times(price, factor)
        return Item("card", id, int(price), card)

    def _relic(self, tier: str | None = None) -> Item:
        if tier is None:
            roll = self.game.rng.merchant.below(100)
            tier = "COMMON" if roll < 48 else "UNCOMMON" if roll < 82 else "RARE"
        facts = self.game.ruleset.relics[self.game.run.relic_pools.take(tier, from_back=True)]
        return Item("relic", facts.id, self._near(self._basics.relic_prices[facts.tier]))

    def _potion(self) -> Item:
        facts = self.game.ruleset.potions[draws.random_potion(self.game)]
        return Item("potion", facts.id, self._near(self._basics.potion_prices[facts.rarity]))

    def _restock(self, sold: Item) -> Item:
        game = self.game
        if sold.card is None:
            item = self._relic() if sold.kind == "relic" else self._potion()
            for discount in self._discounts():
                item.price = rounded(item.price, discount)
            return item
        if sold.card.facts.color == "colorless":
            rare = game.rng.merchant.chance(draws.COLORLESS_RARE_CHANCE)
            id = draws.colorless_card(game, "RARE" if rare else "UNCOMMON")
        else:
            id = draws.class_card_of_type(game, sold.card.type, partial(game.luck.restock, game))
        return self._card(id, self._discounts())

    # Prices

    @property
    def _basics(self) -> Basics:
        return self.game.ruleset.basics

    def _near(self, price: int) -> int:
        return rounded(price, self.game.rng.merchant.uniform(0.95, 1.05))

    def _full_removal_price(self) -> int:
        return self._basics.removal_price + self._basics.removal_price_step * self.game.run.removals

    def _discounts(self) -> list[float]:
        return [self._factor(id) for id in _DISCOUNTS if self.game.relic(id)]

    def _scale_prices(self, factor: float) -> None:
        for item in self.stock:
            item.price = rounded(item.price, factor)

    def _apply_discount(self, id: str) -> None:
        """On card removal the game lets a discount replace an earlier one."""
        self._scale_prices(self._factor(id))
        self.removal_price = rounded(self._full_removal_price(), self._factor(id))

    def _apply_flat_removal_price(self) -> None:
        if mask := self.game.relic("Smiling Mask"):
            self.removal_price = mask.amount

    def _factor(self, relic_id: str) -> float:
        return 1 - self.game.ruleset.relics[relic_id].amount / 100
