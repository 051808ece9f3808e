"""Every text of the compendium, with where it comes from."""

import re

from spire_mcp.compendium.ruleset import STANDARD


def marked_texts():
    """Texts that reach the player through their markup alone."""
    for table in (
        STANDARD.cards,
        STANDARD.relics,
        STANDARD.potions,
        STANDARD.powers,
        STANDARD.keywords,
        STANDARD.monsters(0),
        STANDARD.monsters(20),
    ):
        for id, row in table.items():
            yield id, _without_fields(row.text)
    for id in STANDARD.cards:
        yield f"{id}+", _without_fields(STANDARD.card(id, 1).text)
    for id, monster in STANDARD.monsters(20).items():
        yield id, monster.habits
        for move in monster.moves.values():
            yield id, move.text


def event_texts():
    """Texts that the engine sends with real names, as the game would."""
    for id, event in STANDARD.events.items():
        for page in event.pages.values():
            yield id, _without_fields(page.text)
            for option in page.options.values():
                yield id, _without_fields(f"{option.label}. {option.text} {option.needs}")


def _without_fields(text):
    return re.sub(r"\{[^{}]*\}", "2", text)
