"""Changes to the deck that rooms, events and relics share, and the picks that lead to them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from spire_mcp.engine.card import Card
from spire_mcp.engine.pickers import GridPick, Picked, Purpose
from spire_mcp.engine.rng import Rng
from spire_mcp.engine.run import draws

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game


def removable(game: Game, bottled_too: bool = False) -> list[Card]:
    return [
        card
        for card in game.deck
        if "unremovable" not in card.facts.tags and (bottled_too or not card.bottled)
    ]


def upgradable(game: Game) -> list[Card]:
    return [card for card in game.deck if card.can_upgrade]


def starters(game: Game) -> list[Card]:
    """The Strikes and Defends."""
    return [
        c for c in game.deck if not {"starter_strike", "starter_defend"}.isdisjoint(c.facts.tags)
    ]


def add(game: Game, id: str, copies: int = 1) -> None:
    for _ in range(copies):
        game.obtain_card(game.new_card(id))


def obtain(game: Game, cards: Iterable[Card]) -> None:
    for card in cards:
        game.obtain_card(card)


def remove(game: Game, cards: Iterable[Card]) -> None:
    for card in cards:
        game.remove_card(card)


def upgrade(cards: Iterable[Card]) -> None:
    for card in cards:
        if card.can_upgrade:
            card.upgrade()


def upgrade_at_random(game: Game, count: int, type: str | None = None) -> None:
    cards = [card for card in upgradable(game) if type in (None, card.type)]
    game.rng.misc.shuffle(cards)
    upgrade(cards[:count])


def transform(game: Game, rng: Rng, cards: list[Card], upgraded: bool = False) -> None:
    remove(game, cards)
    results = [game.new_card(draws.transformed(game, card, rng)) for card in cards]
    if upgraded:
        upgrade(results)
    obtain(game, results)


def duplicate(game: Game, cards: list[Card]) -> None:
    for card in cards:
        copy = game.copy_card(card)
        copy.bottled = None
        game.obtain_card(copy)


def pick(
    game: Game,
    cards: list[Card],
    then: Picked,
    count: int = 1,
    purpose: Purpose | None = None,
    cancellable: bool = False,
) -> None:
    """With nothing to pick from, nothing happens."""
    if cards:
        GridPick(game, cards, then, count, purpose=purpose, cancellable=cancellable).open()


def pick_to_remove(game: Game, cards: list[Card]) -> None:
    pick(game, cards, partial(remove, game), purpose="purge")


def pick_to_transform(game: Game, cards: list[Card], rng: Rng, count: int = 1) -> None:
    purpose: Purpose | None = "transform" if count == 1 else None
    pick(game, cards, partial(transform, game, rng), count, purpose)


def pick_to_upgrade(game: Game) -> None:
    pick(game, upgradable(game), upgrade, purpose="upgrade")


class Handover(GridPick):
    """Cards that are only shown, and join the deck when the player confirms."""

    def __init__(self, game: Game, cards: list[Card], then: Picked) -> None:
        super().__init__(game, cards, then, 0)

    def choices(self) -> list[str]:
        return []

    def proceed_button(self) -> str:
        return "confirm"

    def proceed(self) -> None:
        self.close()
        self.then(self.cards)
