"""The hooks of relics that act outside fights.

A relic that only bends the rules of one kind of room is named in that room's module instead.
"""

from typing import ClassVar

from spire_mcp.engine.card import Card
from spire_mcp.engine.relic import Relic


class OutsideRelic(Relic):
    stops_gold: ClassVar[bool] = False
    stops_potions: ClassVar[bool] = False

    def on_climb(self, symbol: str | None) -> None:
        """A new floor is reached; `symbol` is what the map showed there, if it was a node."""

    def on_enter_shop(self) -> None: ...
    def on_purchase(self) -> None: ...
    def on_gain_gold(self) -> None: ...

    def on_offer(self, card: Card) -> None:
        """A card is shown for the taking, or is about to join the deck."""

    def wards_off(self, card: Card) -> bool:
        return False

    def on_obtain_card(self, card: Card) -> None: ...
