"""The draws that the real game does not take from the seed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.game import Game

FEWEST_REROLLS = 1


class Luck:
    """Makes each in a fixed way. `verify` puts in its place one that follows a recording."""

    def exhaust_order(self, game: Game, ethereal: list[Card]) -> list[Card]:
        """The order in which a hand's ethereal cards go at the end of the turn."""
        return ethereal[::-1]

    def rerolls(self, game: Game) -> int:
        """After a discovery's pick, the game rolls an unseen offer on each frame until it ends."""
        return FEWEST_REROLLS

    def restock(self, game: Game, pool: Sequence[str]) -> str:
        """The class card with which The Courier fills a gap."""
        return game.rng.loose.choice(pool)
