"""Cards that effects create at random during a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spire_mcp.compendium.ruleset import Ruleset, per_ruleset

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.game import Game


def random_card(game: Game, kind: str | None = None) -> Card:
    """One of the character's cards, of a type if one is given; or a `colorless` one."""
    return game.new_card(
        game.rng.card_random.choice(_pool(game.ruleset, game.character, game.locked, kind))
    )


def cards_to_offer(game: Game, kind: str | None = None) -> list[Card]:
    pool = _pool(game.ruleset, game.character, game.locked, kind)
    ids: dict[str, None] = {}
    while len(ids) < game.ruleset.basics.discovery:
        ids[game.rng.card_random.choice(pool)] = None
    return [game.new_card(id) for id in ids]


@per_ruleset
def _pool(
    ruleset: Ruleset, character: str, locked: frozenset[str], kind: str | None
) -> tuple[str, ...]:
    ids = (
        ruleset.colorless_cards() if kind == "colorless" else ruleset.class_cards(character, locked)
    )
    return tuple(
        id
        for id in ids
        if "healing" not in ruleset.card(id).tags
        and kind in (None, "colorless", ruleset.card(id).type)
    )
