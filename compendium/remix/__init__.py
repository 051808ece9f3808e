"""Remixes: rulesets that follow from a seed, so that no player can have read about them.

Each part of the generator makes up for its own changes, so that the game stays about as hard. A
change to any remix must raise `REMIX_VERSION` in `records/settings.py`.
"""

from functools import lru_cache
from unicodedata import normalize

from spire_mcp.compendium.remix import cards, enemies, items
from spire_mcp.compendium.remix.estimates import keyword_features
from spire_mcp.compendium.remix.numbers import Dice, copied
from spire_mcp.compendium.ruleset import STANDARD, Ruleset

_PARTS = {
    "monsters": enemies.remix_enemies,
    "relics": items.remix_relics,
    "potions": items.remix_potions,
    "events": items.remix_events,
    "powers": items.remix_powers,
    "keywords": items.remix_orbs,
}


def remixed(seed: str | int) -> Ruleset:
    """Any text is a seed, in either letter case. An empty one, or `none`, gives `STANDARD`."""
    text = normalize("NFC", str(seed).strip().lower())
    return STANDARD if text in ("", "none") else _generated(text)


@lru_cache(8)  # Games of one remix share a ruleset, and with it its caches.
def _generated(seed: str) -> Ruleset:
    tables = {name: copied(STANDARD.table(name)) for name in _PARTS}
    for name, remix_table in _PARTS.items():
        remix_table(tables[name], Dice(f"{name} {seed}"))
    items.follow_debuffs(tables["relics"], tables["powers"])
    sizes = keyword_features(tables["powers"], tables["keywords"])
    tables["cards"] = copied(STANDARD.table("cards"))
    cards.remix_cards(tables["cards"], sizes, Dice(f"cards {seed}"))
    return STANDARD.changed({(name,): table for name, table in tables.items()})
