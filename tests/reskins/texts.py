"""Every text of the compendium, with where it comes from."""

import re

from spire_mcp.compendium.cards import card, cards
from spire_mcp.compendium.events import events
from spire_mcp.compendium.keywords import keywords
from spire_mcp.compendium.monsters import monsters
from spire_mcp.compendium.potions import potions
from spire_mcp.compendium.powers import powers
from spire_mcp.compendium.relics import relics


def marked_texts():
    """Texts that reach the player through their markup alone."""
    for table in (cards(), relics(), potions(), powers(), keywords(), monsters(0), monsters(20)):
        for id, row in table.items():
            yield id, _without_fields(row.text)
    for id in cards():
        yield f"{id}+", _without_fields(card(id, 1).text)
    for id, monster in monsters(20).items():
        yield id, monster.opening
        for move in monster.moves.values():
            yield id, move.text


def event_texts():
    """Texts that the engine sends with real names, as the game would."""
    for id, event in events().items():
        for page in event.pages.values():
            yield id, _without_fields(page.text)
            for option in page.options.values():
                yield id, _without_fields(f"{option.label}. {option.text} {option.needs}")


def _without_fields(text):
    return re.sub(r"\{[^{}]*\}", "2", text)
