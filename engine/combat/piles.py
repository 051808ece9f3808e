"""Where the cards are during a fight, and how they move. The top of a pile is its last card."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from spire_mcp.engine.card import Card
from spire_mcp.engine.state import Stateful, duplicate

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat


Spot = Literal["top", "bottom", "random"]


class Piles(Stateful):
    """`discard`, `exhaust`, `to_hand` and `to_draw_pile` take a card from wherever it is."""

    def __init__(self, combat: Combat) -> None:
        self.combat = combat
        self.hand: list[Card] = []
        self.draw_pile: list[Card] = []
        self.discard_pile: list[Card] = []
        self.exhaust_pile: list[Card] = []
        self.limbo: list[Card] = []  # Waiting to be played by another effect.
        self.discarded_this_turn = 0
        # Where the player knows cards of the draw pile to be, by uid. Only resampling reads it.
        self.known_spots: dict[int, Spot | Literal["opening"]] = {}

    def deal(self, deck: list[Card]) -> int:
        """Shuffle the deck into the draw pile. Returns how many cards must start in hand."""
        cards = list(map(duplicate, deck))
        self.combat.game.rng.shuffle.shuffle(cards)
        innate = [card for card in cards if card.facts.innate or card.bottled]
        for card in innate:
            cards.remove(card)
        self.draw_pile = cards + innate
        self.known_spots = {card.uid: "opening" for card in innate}
        return len(innate)

    @property
    def room_in_hand(self) -> int:
        return self.combat.game.ruleset.basics.max_hand - len(self.hand)

    def in_use(self) -> list[Card]:
        return self.hand + self.discard_pile + self.draw_pile

    def watchers(self) -> list[Card]:
        if "watches" not in self.combat.game.hooks:
            return []
        return [card for card in self.in_use() if card.watches]

    def twins(self, card: Card) -> list[Card]:
        """The card and every stand-in for it in this fight."""
        others = self.in_use() + self.exhaust_pile + self.limbo
        if self.combat.in_play:
            others.append(self.combat.in_play)
        return list(dict.fromkeys([card, *(other for other in others if other.uid == card.uid)]))

    # Drawing

    def draw(self, count: int, then: Callable[[list[Card]], object] | None = None) -> None:
        """Draw, shuffling when the pile runs out. `then` is given the cards that were drawn."""
        drawn: list[Card] = []
        if then:
            self.combat.first(then, drawn)
        self._draw(count, drawn)

    def _draw(self, count: int, drawn: list[Card]) -> None:
        combat, pile = self.combat, self.draw_pile
        hooks = combat.game.hooks
        if not (pile or self.discard_pile) or ("stops_draw" in hooks and not self.can_draw):
            return
        if count > (room := self.room_in_hand):
            count = room
        if count > len(pile):
            combat.first(self._draw, count - len(pile), drawn)
            self.reshuffle_first()
            if pile:
                combat.first(self._draw, len(pile), drawn)
            return
        if "on_draw" in hooks or "on_drawn" in hooks:
            self._draw_one_by_one(count, drawn)
        elif count > 0:
            cards = pile[: -count - 1 : -1]
            del pile[-count:]
            self.hand += cards
            drawn += cards
        self._hand_changed()

    def _draw_one_by_one(self, count: int, drawn: list[Card]) -> None:
        combat, hand, pile = self.combat, self.hand, self.draw_pile
        listeners = combat.player.listeners() if "on_draw" in combat.game.hooks else ()
        for _ in range(count):
            card = pile.pop()
            card.on_drawn(combat)
            hand.append(card)
            drawn.append(card)
            for listener in listeners:
                listener.on_draw(card)

    @property
    def can_draw(self) -> bool:
        return not any(power.stops_draw for power in self.combat.player.powers)

    def reshuffle_first(self) -> None:
        """Queue, at the top, the shuffling of the discard pile onto the draw pile."""
        self.announce_shuffle()
        self.combat.first(self.reshuffle)

    def announce_shuffle(self) -> None:
        """Relics react when a shuffle is queued, not when it happens."""
        if "on_shuffle" in self.combat.game.hooks:
            for relic in self.combat.game.relics:
                relic.on_shuffle()

    def reshuffle(self) -> None:
        self.combat.game.rng.shuffle.shuffle(self.discard_pile)
        self.draw_pile += self.discard_pile
        self.discard_pile.clear()
        self.known_spots.clear()

    def shuffle_draw_pile(self) -> None:
        self.combat.game.rng.shuffle.shuffle(self.draw_pile)
        self.known_spots.clear()

    # Moving

    def take(self, card: Card) -> None:
        if card in self.hand:
            self.hand.remove(card)
            return
        for pile in (self.limbo, self.draw_pile, self.discard_pile, self.exhaust_pile):
            if card in pile:
                pile.remove(card)
                return

    def discard(self, card: Card) -> None:
        self.take(card)
        self.add_to_discard(card)

    def add_to_discard(self, card: Card) -> None:
        """For a card that is in no pile."""
        card.cost_now = card.cost
        self.discard_pile.append(card)
        self._hand_changed()

    def discard_by_hand(self, card: Card) -> None:
        """Discard as an effect during the turn, which cards and relics react to."""
        combat = self.combat
        self.discard(card)
        card.on_discarded_by_hand(combat)
        self.discarded_this_turn += 1
        if not combat.turn_ended:
            for watcher in self.watchers():
                watcher.on_any_discarded(combat)
            for relic in combat.game.relics:
                relic.on_discard()

    def exhaust(self, card: Card) -> None:
        self.take(card)
        if "on_exhaust" in self.combat.game.hooks:
            for listener in (*self.combat.game.relics, *self.combat.player.powers):
                listener.on_exhaust(card)
        card.on_exhausted(self.combat)
        card.cost_now = card.cost
        self.exhaust_pile.append(card)
        self._hand_changed()

    def exhaust_from_hand(self, card: Card) -> None:
        if card in self.hand:
            self.exhaust(card)

    def to_hand(self, card: Card) -> None:
        """With a full hand the card is discarded instead."""
        if self.room_in_hand <= 0:
            self.discard(card)
            return
        self.take(card)
        self.hand.append(card)
        self._hand_changed()

    def return_from_discard(self, card: Card) -> None:
        """With a full hand the card stays where it is."""
        if card in self.discard_pile and self.room_in_hand > 0:
            self.to_hand(card)

    def to_draw_pile(self, card: Card, spot: Spot = "top") -> None:
        self.take(card)
        card.cost_now = card.cost
        self.known_spots[card.uid] = spot
        pile = self.draw_pile
        if spot == "random" and pile:
            pile.insert(self.combat.game.rng.card_random.below(len(pile)), card)
        else:
            pile.insert(0 if spot == "bottom" else len(pile), card)

    # Creating. Each adds `count` new copies of a card, given by id or as a model to copy.

    def create_in_hand(self, model: Card | str, count: int = 1) -> None:
        for _ in range(count):
            self.to_hand(self._create(model))

    def create_in_discard(self, model: Card | str, count: int = 1) -> None:
        for _ in range(count):
            self.add_to_discard(self._create(model))

    def create_in_draw_pile(self, model: Card | str, count: int = 1, spot: Spot = "random") -> None:
        for _ in range(count):
            self.to_draw_pile(self._create(model), spot)

    def _create(self, model: Card | str) -> Card:
        game = self.combat.game
        card = game.new_card(model) if isinstance(model, str) else game.copy_card(model)
        for power in game.player.powers:
            power.on_create(card)
        return card

    def _hand_changed(self) -> None:
        if "on_hand_change" in self.combat.game.hooks:
            for power in self.combat.player.powers:
                power.on_hand_change()

    # The end of the turn

    def clear_hand(self) -> None:
        combat, hand = self.combat, self.hand
        retained, ethereal = [], []
        for card in hand:
            if card.retain_once or card.facts.retain:
                retained.append(card)
            elif card.facts.ethereal:
                ethereal.append(card)
        if retained:
            for card in retained:
                hand.remove(card)
            self.limbo += retained
            combat.first(self._restore, retained)
        if "keeps_hand" not in combat.game.hooks or not self.keeps_hand:
            if ethereal:  # They are exhausted first.
                combat.first(self._discard_hand)
            else:
                self._discard_hand()
        if ethereal:
            for card in reversed(combat.game.luck.exhaust_order(combat.game, ethereal)):
                combat.first(self.exhaust_from_hand, card)

    @property
    def keeps_hand(self) -> bool:
        return any(listener.keeps_hand for listener in self.combat.player.listeners())

    def _discard_hand(self) -> None:
        self.discarded_this_turn += len(self.hand)
        self.discard_pile += reversed(self.hand)
        self.hand.clear()

    def _restore(self, retained: list[Card]) -> None:
        for card in retained:
            card.on_retained(self.combat)
            card.retain_once = False
            self.limbo.remove(card)
            self.hand.append(card)
