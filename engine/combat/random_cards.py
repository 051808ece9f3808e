"""Cards that effects create at random during a fight."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from spire_mcp.compendium import pools
from spire_mcp.compendium.cards import card

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.game import Game


def random_card(game: Game, kind: str | None = None) -> Card:
    """One of the character's cards, of a type if one is given; or a `colorless` one."""
    return game.new_card(game.rng.card_random.choice(_pool(game.character, game.locked, kind)))


def three_cards(game: Game, kind: str | None = None) -> list[Card]:
    pool = _pool(game.character, game.locked, kind)
    ids: dict[str, None] = {}
    while len(ids) < 3:
        ids[game.rng.card_random.choice(pool)] = None
    return [game.new_card(id) for id in ids]


@cache
def _pool(character: str, locked: frozenset[str], kind: str | None) -> tuple[str, ...]:
    ids = pools.colorless_cards() if kind == "colorless" else pools.class_cards(character, locked)
    return tuple(
        id
        for id in ids
        if "healing" not in card(id).tags and kind in (None, "colorless", card(id).type)
    )
