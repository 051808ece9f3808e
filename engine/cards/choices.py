"""Choices of a card that cards of more than one colour open. Each is an action to queue."""

from collections.abc import Callable
from functools import partial

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.picks import each
from spire_mcp.engine.combat.piles import Spot
from spire_mcp.engine.pickers import GridPick, HandPick

Then = Callable[[Card], object]

_RARITY_ORDER = ("CURSE", "RARE", "UNCOMMON", "COMMON", "SPECIAL", "BASIC")


def one_from_hand(combat: Combat, action: str, then: Then) -> None:
    """An only card is taken without asking."""
    hand = combat.piles.hand
    if len(hand) > 1:
        HandPick(combat.game, action, partial(each, then)).open()
    elif hand:
        then(hand[0])


def from_pile(combat: Combat, action: str, cards: list[Card], then: Then, count: int = 1) -> None:
    """If there are no more than `count`, all are taken without asking."""
    if len(cards) > count:
        GridPick(combat.game, cards.copy(), partial(each, then), count, action=action).open()
    else:
        each(then, cards.copy())


def put_back(combat: Combat) -> None:
    """A card from the hand tops the draw pile."""
    if len(combat.piles.hand) == 1:
        put_back_at_random(combat)
    else:
        one_from_hand(combat, "PutOnDeckAction", combat.piles.to_draw_pile)


def put_back_at_random(combat: Combat) -> None:
    combat.piles.to_draw_pile(combat.game.rng.card_random.choice(combat.piles.hand))


def put_back_free(combat: Combat, spot: Spot, card: Card) -> None:
    card.free_once |= card.cost > 0
    combat.piles.to_draw_pile(card, spot)


def sorted_draw_pile(combat: Combat) -> list[Card]:
    """As a search of the whole pile shows it, which hides its order."""
    return sorted(combat.piles.draw_pile, key=_display_order)


def _display_order(card: Card) -> tuple[bool, int, str]:
    return card.type == "STATUS", _RARITY_ORDER.index(card.facts.rarity), card.facts.name
