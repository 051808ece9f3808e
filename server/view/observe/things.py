"""Cards, relics, potions and powers as a player sees them, and a note of any that are modded."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from spire_mcp.bridge import wire
from spire_mcp.compendium.cards import cards
from spire_mcp.compendium.names import Kind, real_names
from spire_mcp.compendium.potions import potions
from spire_mcp.records.observation import Card, Potion, Power, Relic

EMPTY_SLOT = "Potion Slot"
BOMB = "TheBomb"  # The game gives each bomb a serial number, so that bombs do not stack.


class OwnWords(NamedTuple):
    """What a mod says of its own content."""

    name: str
    description: str


Modded = dict[tuple[Kind, str], OwnWords]


@cache
def _card_ids() -> dict[str, str]:
    by_name = {facts.name.casefold(): id for id, facts in cards().items()}
    return by_name | {id.casefold(): id for id in cards()}


class Things:
    def __init__(self) -> None:
        self.modded: Modded = {}
        self._cards: dict[wire.Card, Card] = {}

    def note(self, kind: Kind, id: str, name: str, description: str | None = None) -> str:
        """Keep the mod's own words for `id` if the compendium lacks it. Returns `id`."""
        if id not in real_names(kind) and (description or (kind, id) not in self.modded):
            self.modded[kind, id] = OwnWords(name, description or "")
        return id

    def forget_cards(self) -> None:
        self._cards.clear()

    def cards(self, listed: Iterable[wire.Card] | None) -> tuple[Card, ...]:
        known = self._cards
        return tuple([known.get(card) or self.card(card) for card in listed or ()])

    def card(self, card: wire.Card) -> Card:
        if seen := self._cards.get(card):
            return seen
        facts = cards().get(card.id)
        if not facts:
            self.note("card", card.id, card.name.partition("+")[0], card.description)
        seen = self._cards[card] = Card(
            card.id,
            card.upgrades,
            card.type,
            0 if card.free_to_play_once and card.cost > 0 else card.cost,
            card.uuid,
            targets=card.has_target,
            grown=card.misc if facts and 0 < facts.misc < card.misc else 0,
            bottled=bool(card.bottled),
        )
        return seen

    def card_called(self, name_or_id: str) -> str:
        """The id of a card that the mod gives only by name, perhaps in another language."""
        key = name_or_id.partition("+")[0].casefold()
        return _card_ids().get(key) or self.note("card", key, name_or_id)

    def relic(self, relic: wire.Relic) -> Relic:
        return Relic(self.note("relic", relic.id, relic.name, relic.description), relic.counter)

    def relics(self, held: Iterable[wire.Relic]) -> tuple[Relic, ...]:
        return tuple([self.relic(relic) for relic in held])

    def potion_id(self, potion: wire.Potion) -> str:
        return self.note("potion", potion.id, potion.name)

    def belt(self, slots: Iterable[wire.Potion]) -> tuple[Potion, ...]:
        return tuple(
            Potion(self.potion_id(held), slot, held.can_use, held.can_discard, _targets(held))
            for slot, held in enumerate(slots)
            if held.id != EMPTY_SLOT
        )

    def powers(self, listed: Iterable[wire.Power] | None) -> tuple[Power, ...]:
        return tuple([self._power(power) for power in listed]) if listed else ()

    def _power(self, power: wire.Power) -> Power:
        id = BOMB if power.id.startswith(BOMB) else power.id
        return Power(
            self.note("power", id, power.name, power.description),
            power.amount,
            power.misc if power.damage is None else power.damage,
            self.card(power.card).id if power.card else None,
        )


def _targets(potion: wire.Potion) -> bool:
    # The stock mod says that every thrown potion needs a target.
    facts = potions().get(potion.id)
    return facts.target if facts else potion.requires_target
