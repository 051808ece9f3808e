"""Actions that ask the player for cards, and that several cards, relics and potions share.

Each asks only when there is a choice to make.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.random_cards import cards_to_offer
from spire_mcp.engine.pickers import CardOffer, GridPick, HandPick

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat

ANY_NUMBER = 99


def each(move: Callable[[Card], object], cards: list[Card]) -> None:
    for card in cards:
        move(card)


def discard(combat: Combat, count: int = 1, at_random: bool = False) -> None:
    _from_hand(combat, "DiscardAction", combat.piles.discard_by_hand, count, at_random)


def exhaust(combat: Combat, count: int = 1, at_random: bool = False) -> None:
    _from_hand(combat, "ExhaustAction", combat.piles.exhaust, count, at_random)


def _from_hand(
    combat: Combat, action: str, move: Callable[[Card], object], count: int, at_random: bool
) -> None:
    hand = combat.piles.hand
    if len(hand) <= count:
        each(move, hand[::-1])
    elif at_random:
        for _ in range(count):
            move(combat.game.rng.card_random.choice(hand))
    else:
        HandPick(combat.game, action, partial(each, move), count).open()


def exhaust_up_to(combat: Combat, count: int = ANY_NUMBER) -> None:
    if combat.piles.hand:
        then = partial(each, combat.piles.exhaust)
        HandPick(combat.game, "ExhaustAction", then, count, optional=True).open()


def swap_any(combat: Combat) -> None:
    """Discard any number of cards and draw as many."""
    then = partial(_swap, combat)
    HandPick(combat.game, "GamblingChipAction", then, ANY_NUMBER, optional=True).open()


def _swap(combat: Combat, cards: list[Card]) -> None:
    if cards:
        combat.first(combat.piles.draw, len(cards))
        each(combat.piles.discard_by_hand, cards)


def fetch_from_discard(combat: Combat, count: int = 1, free_this_turn: bool = False) -> None:
    pile = combat.piles.discard_pile.copy()
    then = partial(each, partial(_fetch, combat, free_this_turn))
    if len(pile) <= count:
        then(pile)
    else:
        GridPick(combat.game, pile, then, count, action="BetterDiscardPileToHandAction").open()


def _fetch(combat: Combat, free_this_turn: bool, card: Card) -> None:
    if combat.piles.room_in_hand > 0:
        if free_this_turn:
            card.set_cost_for_turn(0)
        combat.piles.to_hand(card)


def scry(combat: Combat, count: int) -> None:
    game = combat.game
    for power in combat.player.powers:
        power.on_scry()
    count += sum(relic.extra_scry() for relic in game.relics)
    if top := combat.piles.draw_pile[::-1][:count]:
        combat.piles.known_spots.update({card.uid: "top" for card in top})
        then = partial(_finish_scry, combat)
        GridPick(game, top, then, count, action="ScryAction", any_number=True).open()


def _finish_scry(combat: Combat, cards: list[Card]) -> None:
    each(combat.piles.discard, cards)
    for card in combat.piles.discard_pile:
        card.on_scry_in_discard(combat)


def discover(combat: Combat, kind: str | None = None, copies: int = 1) -> None:
    """Offer a few cards of a type, or `colorless` ones; the pick is free this turn."""
    then = partial(_keep_discovery, combat, kind, copies)
    skippable = kind not in (None, "colorless")
    offer = cards_to_offer(combat.game, kind)
    CardOffer(combat.game, offer, then, action="DiscoveryAction", skippable=skippable).open()


def _keep_discovery(combat: Combat, kind: str | None, copies: int, card: Card) -> None:
    for _ in range(combat.game.luck.rerolls(combat.game)):
        cards_to_offer(combat.game, kind)
    card.set_cost_for_turn(0)
    combat.piles.create_in_hand(card, copies)
