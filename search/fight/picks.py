"""The quick policy's answers when a card or a potion asks for other cards."""

from spire_mcp.bridge.commands import Action, Choose, Proceed
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.engine.pickers import CardOffer, GridPick, HandPick
from spire_mcp.search.fight.policy import Hand, Prices
from spire_mcp.search.fight.rates import Rates

_KEEPS_BEST = ("RetainCardsAction", "ArmamentsAction", "DualWieldAction", "NightmareAction",
               "SetupAction", "ForethoughtAction")  # fmt: skip


def pick_action(game: Game, rates: Rates) -> Action:
    """The next step of a pick that a fight is waiting on."""
    screen = game.screen
    if isinstance(screen, CardOffer):
        # Such a card is usually free this turn, so its cost counts for it.
        best = max(screen.cards, key=lambda card: _size(card, rates) + 3 * card.cost)
        return Choose(screen.cards.index(best))
    if isinstance(screen, GridPick):
        return _from_pile(game, screen, rates)
    if isinstance(screen, HandPick) and screen.choices():
        return _from_hand(game, screen, rates)
    return Proceed()


def _size(card: Card, rates: Rates) -> float:
    if card.type in ("STATUS", "CURSE"):
        return -1
    return rates.effects[card.id, card.upgrades, "Neutral"].size


def _from_pile(game: Game, screen: GridPick, rates: Rates) -> Action:
    """A Scry discards the poor cards. Any other pick takes the best that can be paid for."""
    left = [card for card in screen.cards if card not in screen.selected]
    if screen.any_number:
        poor = [card for card in left if _size(card, rates) < 0.7 * rates.mean_card]
        return Choose(screen.cards.index(poor[0])) if poor else Proceed()
    energy = game.player.energy
    best = max(left, key=lambda card: _size(card, rates) * (1 if card.cost_now <= energy else 0.5))
    return Choose(screen.cards.index(best))


def _from_hand(game: Game, screen: HandPick, rates: Rates) -> Action:
    combat, exhausts = game.combat, screen.action == "ExhaustAction"
    hand = combat.piles.hand
    sizes = [_size(card, rates) for card in hand]
    if screen.action in _KEEPS_BEST:
        return Proceed() if screen.optional and max(sizes) <= 0 else Choose(sizes.index(max(sizes)))

    # What it would cost to part with each card: for the fight if exhausted, else for this turn.
    losses = [size * (1 if exhausts else 0.1) for size in sizes]
    if combat.enemies():
        energy = game.player.energy
        for _, worth, cost, index in Hand(combat, Prices(combat, rates)).options()[0]:
            if cost <= energy:
                losses[index] += worth * (0.3 if exhausts else 1)
                energy -= cost
    if screen.action == "DiscardAction":
        for index, card in enumerate(hand):
            if type(card).on_discarded_by_hand is not Card.on_discarded_by_hand:
                losses[index] = -5
            elif card.facts.ethereal and sizes[index] <= 0:
                losses[index] = 0.5  # It leaves the fight by itself if it stays in the hand.
    if screen.optional and min(losses) >= (0.9 * rates.mean_card if exhausts else 1.5):
        return Proceed()
    return Choose(losses.index(min(losses)))
