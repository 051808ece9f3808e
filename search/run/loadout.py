"""A deck with its relics, as a value: what decides how the fights ahead will go."""

from typing import NamedTuple

from spire_mcp.engine import Game
from spire_mcp.engine.card import Card


class DeckCard(NamedTuple):
    uid: int
    id: str
    upgrades: int
    grown: int = 0  # What it has gained during the run.
    bottled: str | None = None

    @classmethod
    def of(cls, card: Card, uid: int | None = None) -> "DeckCard":
        grown = card.misc - card.facts.misc
        return cls(card.uid if uid is None else uid, card.id, card.upgrades, grown, card.bottled)


class Loadout(NamedTuple):
    cards: tuple[DeckCard, ...]
    relics: tuple[tuple[str, int], ...]  # Each id with its counter.
    max_hp: int
    orb_slots: int

    @classmethod
    def of(cls, game: Game) -> "Loadout":
        relics = tuple((relic.id, relic.counter) for relic in game.relics)
        return cls(tuple(map(DeckCard.of, game.deck)), relics, game.player.max_hp, game.orb_slots)

    def adding(self, card: Card) -> "Loadout":
        """Every card that is tried gets the same uid, and so the same place in paired shuffles."""
        return self._replace(cards=(*self.cards, DeckCard.of(card, uid=0)))

    def removing(self, card: Card) -> "Loadout":
        return self._replace(cards=tuple(each for each in self.cards if each.uid != card.uid))

    def upgrading(self, card: Card) -> "Loadout":
        return self._changing(card, DeckCard.of(card)._replace(upgrades=card.upgrades + 1))

    def bottling(self, card: Card) -> "Loadout":
        return self._changing(card, DeckCard.of(card)._replace(bottled="Bottled Flame"))

    def _changing(self, card: Card, new: DeckCard) -> "Loadout":
        return self._replace(cards=tuple(new if c.uid == card.uid else c for c in self.cards))
