"""The memory game, which each mod reports in its own way.

Here tile N is always choice N. As for a person, a tile shows its card only while it is turned.
"""

import re

from spire_mcp.bridge import wire
from spire_mcp.games.spire.view.observe.items import ItemReader
from spire_mcp.records.observation import Choice, Screen

MEMORY_GAME = "Match and Keep!"
TILES = 12
TAKEN = "taken"

_FACE_DOWN = re.compile(r"card([0-9]{1,2})")


def is_board(game: wire.GameState) -> bool:
    return game.screen_state.event_id == MEMORY_GAME and len(game.choice_list or ()) > 1


def board(game: wire.GameState, last: Screen, chosen: Choice | None, items: ItemReader) -> Screen:
    labels, flip = list(game.choice_list or ()), game.screen_state.last_flip
    tiles = [tile for tile in last.choices if tile.kind == "tile" and tile.label != TAKEN]
    was_up = next((tile for tile in tiles if tile.selected), None)
    flipped = chosen if chosen and chosen.kind == "tile" else None
    turned = {tile.amount: tile.id for tile in (was_up, flipped) if tile}

    # The stock mod leaves out the tile that is face up, and both mods leave out a matched pair.
    positions = [tile.amount or 0 for tile in tiles]
    if len(positions) != len(labels):
        positions = [position for position in positions if position not in turned]
    if len(positions) != len(labels):
        positions = _positions_by_label(labels)
    named = {
        position: items.card_called(label)
        for position, label in zip(positions, labels, strict=True)
        if not _FACE_DOWN.fullmatch(label)
    }

    if flip:
        face_up = flip.position if flip.position in named else None
        turned[flip.position] = items.card_called(flip.card_name)
    elif flipped:
        face_up = None if was_up else flipped.amount
    else:
        face_up = was_up.amount if was_up else None
    if not flipped:
        turned |= {tile.amount: tile.id for tile in tiles if tile.id}

    def tile(position: int) -> Choice:
        card = (turned[position] or named.get(position, "")) if position in turned else ""
        if position == face_up:  # Choosing it again would hang the mod.
            return Choice("tile", None, card, amount=position, selected=True)
        if position not in positions:
            return Choice("tile", None, amount=position, label=TAKEN)
        return Choice("tile", positions.index(position), card, amount=position)

    tries = last.count - bool(was_up and flipped)
    if not tiles:
        tries = (
            int(items.ruleset.events[MEMORY_GAME].numbers["tries"]) if last.id == MEMORY_GAME else 0
        )
    return Screen("event", tuple(map(tile, range(TILES))), id=MEMORY_GAME, count=max(0, tries))


def _positions_by_label(labels: list[str]) -> list[int]:
    """For a board that is met for the first time: a named tile follows the one before it."""
    positions: list[int] = []
    for label in labels:
        numbered = _FACE_DOWN.fullmatch(label)
        positions.append(int(numbered[1]) if numbered else (positions[-1] + 1 if positions else 0))
    return positions
