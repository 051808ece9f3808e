"""Base classes that the powers of more than one colour share."""

from typing import ClassVar

from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Power, ThisTurn
from spire_mcp.engine.combat.random_cards import random_card


class Repeater(ThisTurn):
    """The next few cards of one type are played twice."""

    repeats: ClassVar[str]

    def on_play(self, play: Play) -> None:
        if play.card.type == self.repeats and not play.echo and self.amount > 0:
            play.repeat()
            self.amount -= 1
            if not self.amount:
                self.combat.later(self.remove)


class Supply(Power):
    """Adds copies of one card to the hand as each turn starts."""

    supplies: ClassVar[str]

    def on_turn_start(self) -> None:
        self.combat.later(self.combat.piles.create_in_hand, self.supplies, self.amount)


class RandomSupply(Power):
    """Adds random cards of one kind to the hand as each turn starts."""

    kind: ClassVar[str]

    def on_turn_start(self) -> None:
        for _ in range(self.amount):
            self.combat.later(self.combat.piles.create_in_hand, random_card(self.game, self.kind))
