"""The three screens on which cards are picked. Each hands its result to `then`.

`then` is a bound method or a `partial`, never a closure. `action` is what the mod reports as
`current_action` while the screen is up in a fight.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from spire_mcp.engine.card import Card
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

Purpose = Literal["upgrade", "transform", "purge"]
Picked = Callable[[list[Card]], object]


class HandPick(Screen):
    """Picked cards leave the hand at once, and `then` decides where they go."""

    type = "HAND_SELECT"

    def __init__(
        self, game: Game, action: str, then: Picked, count: int = 1, *, optional: bool = False
    ) -> None:
        super().__init__(game)
        self.action = action
        self.then = then
        self.count = count
        self.optional = optional  # Any number up to `count` will do, none included.
        self.selected: list[Card] = []
        self.set_aside: list[Card] = []

    def among(self, eligible: list[Card]) -> HandPick:
        """Offer only these. The others rejoin the hand, on its right, after `then`."""
        hand = self.game.combat.piles.hand
        self.set_aside = [card for card in hand if card not in eligible]
        hand[:] = eligible
        return self

    def choices(self) -> list[str]:
        if len(self.selected) == self.count:
            return []
        return [card.facts.name for card in self.game.combat.piles.hand]

    def choose(self, index: int) -> None:
        self.selected.append(self.game.combat.piles.hand.pop(index))

    def proceed_button(self) -> str | None:
        return "confirm" if self.optional or len(self.selected) == self.count else None

    def proceed(self) -> None:
        self.close()
        self.then(self.selected)
        self.game.combat.piles.hand += self.set_aside


class GridPick(Screen):
    """A pick among any cards. Picking a selected card again lets it go."""

    type = "GRID"

    def __init__(
        self,
        game: Game,
        cards: list[Card],
        then: Picked,
        count: int = 1,
        *,
        action: str | None = None,
        purpose: Purpose | None = None,
        any_number: bool = False,
        cancellable: bool = False,
    ) -> None:
        super().__init__(game)
        self.cards = cards
        self.then = then
        self.count = count
        self.action = action
        self.purpose = purpose
        self.any_number = any_number
        self.cancellable = cancellable
        self.selected: list[Card] = []
        self.confirming = False

    def choices(self) -> list[str]:
        return [] if self.confirming else [card.facts.name for card in self.cards]

    def choose(self, index: int) -> None:
        card = self.cards[index]
        if card in self.selected:
            self.selected.remove(card)
            return
        self.selected.append(card)
        if self.any_number or len(self.selected) < min(self.count, len(self.cards)):
            return
        if self.purpose and self.count == 1:
            self.confirming = True
        else:
            self.proceed()

    def proceed_button(self) -> str | None:
        return "confirm" if self.confirming or self.any_number else None

    def proceed(self) -> None:
        self.close()
        self.then(self.selected)

    def cancel_button(self) -> str | None:
        return "cancel" if self.confirming or self.cancellable else None

    def cancel(self) -> None:
        if self.confirming:
            self.confirming = False
            self.selected = []
        else:
            self.close()


class CardOffer(Screen):
    """One of a few new cards. `then` is not called if the offer is skipped."""

    type = "CARD_REWARD"

    def __init__(
        self,
        game: Game,
        cards: list[Card],
        then: Callable[[Card], object],
        *,
        action: str | None = None,
        skippable: bool = False,
    ) -> None:
        super().__init__(game)
        self.cards = cards
        self.then = then
        self.action = action
        self.skippable = skippable

    def choices(self) -> list[str]:
        return [card.facts.name for card in self.cards]

    def choose(self, index: int) -> None:
        self.close()
        self.then(self.cards[index])

    def cancel_button(self) -> str | None:
        return "skip" if self.skippable else None
