"""Which entries a character's compendium holds."""

from collections.abc import Callable, Mapping
from functools import cache

from spire_mcp.compendium.cards import UNPLAYABLE, cards
from spire_mcp.compendium.keywords import KeywordFacts, keywords
from spire_mcp.compendium.markup import MARK, referent
from spire_mcp.compendium.names import Kind
from spire_mcp.compendium.potions import PotionFacts, potions
from spire_mcp.compendium.powers import PowerFacts, powers
from spire_mcp.compendium.relics import RelicFacts, relics
from spire_mcp.records.observation import Observation
from spire_mcp.server.view.text.upgrades import both_versions

Entry = tuple[Kind, str]

# Enemies inflict these on every character, whether or not a card mentions them.
COMMON_POWERS = ("Strength", "Dexterity", "Vulnerable", "Weakened", "Frail", "Artifact")
_TEXTS: dict[
    Kind, Callable[[], Mapping[str, RelicFacts | PotionFacts | PowerFacts | KeywordFacts]]
] = {"relic": relics, "potion": potions, "power": powers, "keyword": keywords}


@cache
def mentions(template: str) -> frozenset[Entry]:
    return frozenset(referent(mark) for mark in MARK.finditer(template))


@cache
def contents(character: str) -> frozenset[Entry]:
    """All that the character can ordinarily meet, with the powers that those texts mention."""
    rows: dict[Entry, tuple[str, str]] = {}
    rows |= {("card", id): (row.color, row.text) for id, row in cards().items()}
    rows |= {("relic", id): (row.color, row.text) for id, row in relics().items()}
    rows |= {("potion", id): (row.color, row.text) for id, row in potions().items()}
    rows |= {("keyword", id): (row.color, row.text) for id, row in keywords().items()}
    made = {entry for _, text in rows.values() for entry in mentions(text) if _is_special(entry)}
    found = {
        entry
        for entry, (color, _) in rows.items()
        if color in (character, "colorless", "curse")
        and entry not in made
        and not _is_option(entry)
    }
    waiting = list(found)
    while waiting:
        for entry in mentions(rows[waiting.pop()][1]) - found:
            if entry in made:
                waiting.append(entry)
            if entry in made or (entry[0] == "power" and entry[1] in powers()):
                found.add(entry)
    return frozenset(found) | {("power", id) for id in COMMON_POWERS}


def in_sight(seen: Observation) -> list[Entry]:
    """What the screen shows, and then what the texts of those things mention."""
    return list(dict.fromkeys(_on_screen(seen) + terms_in_sight(seen)))


def terms_in_sight(seen: Observation) -> list[Entry]:
    return [term for entry in _on_screen(seen) for term in _terms(entry)]


@cache
def _terms(entry: Entry) -> list[Entry]:
    return sorted(each for each in mentions(_markup(entry)) if _markup(each))


def _on_screen(seen: Observation) -> list[Entry]:
    combat, found = seen.combat, list[Entry]()
    for choice in seen.screen.choices:
        if choice.kind in ("card", "relic", "potion"):
            found.append((choice.kind, choice.id))
    if combat:
        found += [("card", card.id) for card in combat.hand]
        found += [("keyword", orb.id) for orb in combat.orbs]
        if combat.stance in keywords():
            found.append(("keyword", combat.stance))
        for held in (combat.powers, *(enemy.powers for enemy in combat.enemies)):
            found += [("power", power.id) for power in held]
    found += [("relic", relic.id) for relic in seen.relics]
    found += [("potion", potion.id) for potion in seen.potions]
    return found


def _markup(entry: Entry) -> str:
    kind, id = entry
    if kind == "card":
        return both_versions(id)[1] if id in cards() else ""
    row = _TEXTS[kind]().get(id) if kind in _TEXTS else None
    return row.text if row else ""


def _is_special(entry: Entry) -> bool:
    kind, id = entry
    facts = cards().get(id) if kind == "card" else None
    return bool(facts and facts.rarity == "SPECIAL" and facts.color == "colorless")


def _is_option(entry: Entry) -> bool:
    """A card that exists only as one of the choices that another card offers."""
    return _is_special(entry) and cards()[entry[1]].cost == UNPLAYABLE
