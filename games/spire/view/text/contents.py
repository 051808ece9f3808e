"""Which entries a character's compendium holds, and which a screen calls for."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import chain

from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.compendium.markup import MARK, referent
from spire_mcp.compendium.names import Kind, real_names
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.games.spire.view.text.names import node_term
from spire_mcp.games.spire.view.text.upgrades import both_versions
from spire_mcp.records.observation import Observation, Screen, ShownCard
from spire_mcp.reskins.words import is_plain

Entry = tuple[Kind, str]

# Enemies inflict these on every character, whether or not a card mentions them.
COMMON_POWERS = ("Strength", "Dexterity", "Vulnerable", "Weakened", "Frail", "Artifact")


@cache
def mentions(template: str) -> tuple[Entry, ...]:
    """In the order of the text, which says nothing of the real names."""
    return tuple(dict.fromkeys(referent(mark) for mark in MARK.finditer(template)))


@per_ruleset
def contents(ruleset: Ruleset, character: str) -> frozenset[Entry]:
    """All that the character can ordinarily meet, with the powers that those texts mention."""
    rows: dict[Entry, tuple[str, str]] = {}
    rows |= {("card", id): (row.color, row.text) for id, row in ruleset.cards.items()}
    rows |= {("relic", id): (row.color, row.text) for id, row in ruleset.relics.items()}
    rows |= {("potion", id): (row.color, row.text) for id, row in ruleset.potions.items()}
    rows |= {("keyword", id): (row.color, row.text) for id, row in ruleset.keywords.items()}
    made = {
        entry
        for _, text in rows.values()
        for entry in mentions(text)
        if _is_special(ruleset, entry)
    }
    found = {
        entry
        for entry, (color, _) in rows.items()
        if color in (character, "colorless", "curse")
        and entry not in made
        and not is_option(ruleset, entry)
    }
    waiting = list(found)
    while waiting:
        for entry in set(mentions(rows[waiting.pop()][1])) - found:
            if entry in made:
                waiting.append(entry)
            if entry in made or (entry[0] == "power" and entry[1] in ruleset.powers):
                found.add(entry)
    return frozenset(found) | {("power", id) for id in COMMON_POWERS}


def in_sight(ruleset: Ruleset, seen: Observation) -> list[Entry]:
    """What the screen shows, and then what the texts of those things mention."""
    return list(dict.fromkeys(on_screen(ruleset, seen) + terms_in_sight(ruleset, seen)))


def terms_in_sight(
    ruleset: Ruleset, seen: Observation, last: Observation | None = None
) -> list[Entry]:
    entries = on_screen(ruleset, seen)
    entries += [("card", card.id) for card in unseen_gains(ruleset, seen, last)]
    terms_of = _terms_by_entry(ruleset)
    terms = list(chain.from_iterable(map(terms_of, entries)))
    for id in _intruders(seen):
        terms += [("card", id), *terms_of(("card", id))]
    if seen.screen.kind == "event":
        terms += [term for each in seen.screen.choices for term in _words(each.text or each.label)]
    return terms


def _intruders(seen: Observation) -> list[str]:
    """The statuses that a fight has put in the piles, which no screen has offered."""
    piled = (*seen.combat.draw, *seen.combat.discard) if seen.combat else ()
    return list(dict.fromkeys([card.id for card in piled if card.type == "STATUS"]))


def unseen_gains(ruleset: Ruleset, seen: Observation, last: Observation | None) -> list[ShownCard]:
    """The cards that joined the deck without having been on offer, as by a transformation."""
    if not last or last.deck == seen.deck:
        return []
    known = {card.id for card in last.deck} | {id for _, id in on_screen(ruleset, last)}
    return list({card.id: card for card in seen.deck if card.id not in known}.values())


def rooms_in_sight(seen: Observation) -> list[Entry]:
    return [("term", node_term(node)) for node in seen.map] if seen.screen.kind == "map" else []


def previewed(screen: Screen) -> list[Entry]:
    """What an event's options name, and the cards that its tiles show."""
    named = [entry for each in screen.choices for entry in _named(each.text)]
    named += [("card", each.id) for each in screen.choices if each.kind == "tile" and each.id]
    return list(dict.fromkeys(named))


@per_ruleset
def rules_on(ruleset: Ruleset, term: str) -> list[str]:
    """The point of the rules that defines `term`, or else all that mention it."""
    points = [point for part in ruleset.rules.values() for point in part]
    points = [point for point in points if ("term", term) in mentions(point)]
    return [point for point in points if point.startswith(f"[term:{term}]:")] or points


@per_ruleset
def _terms_by_entry(ruleset: Ruleset) -> Callable[[Entry], list[Entry]]:
    return cache(partial(_terms, ruleset))


def _terms(ruleset: Ruleset, entry: Entry) -> list[Entry]:
    """The terms in its text, and those that it takes to understand them.

    A keyword's text may name a power in passing, as that of orbs names Focus. That is left out.
    """
    found = [entry]
    for each in found:
        found += [
            term
            for term in mentions(_markup(ruleset, each))
            if term not in found and (each[0], term[0]) != ("keyword", "power")
        ]
    return [term for term in found[1:] if _markup(ruleset, term) and not is_plain(term[1])]


@lru_cache(1024)
def _words(prose: str) -> list[Entry]:
    """The words of the rules that an event's option uses."""
    words: list[Entry] = [
        ("keyword", id) for id in ("Relic", "Curse", "Colorless", "Skill", "Power")
    ]
    words.append(("term", "Elite"))
    return [word for word in words if re.search(rf"\b{word[1]}s?\b", prose, re.IGNORECASE)]


@lru_cache(1024)
def _named(prose: str) -> tuple[Entry, ...]:
    kinds: tuple[Kind, ...] = ("relic", "potion", "card")
    found: dict[str, Entry] = {}
    for kind in kinds:
        for id, name in real_names(kind).items():
            if name in prose and re.search(rf"\b{re.escape(name)}s?(?!\w)", prose):
                found.setdefault(name, (kind, id))
    return tuple(
        entry
        for name, entry in sorted(found.items(), key=lambda named: prose.index(named[0]))
        if not any(name in longer and name != longer for longer in found)
    )


def on_screen(ruleset: Ruleset, seen: Observation) -> list[Entry]:
    combat = seen.combat
    found = previewed(seen.screen) if seen.screen.kind == "event" else []
    for choice in seen.screen.choices:
        if choice.kind in ("card", "relic", "potion"):
            found.append((choice.kind, choice.id))
    if combat:
        found += [("card", card.id) for card in combat.hand]
        found += [("keyword", orb.id) for orb in combat.orbs]
        if combat.stance and combat.stance in ruleset.keywords:
            found.append(("keyword", combat.stance))
        for held in (combat.powers, *(enemy.powers for enemy in combat.enemies)):
            found += [("power", power.id) for power in held]
    found += [("relic", relic.id) for relic in seen.relics]
    found += [("potion", potion.id) for potion in seen.potions]
    return found


def _markup(ruleset: Ruleset, entry: Entry) -> str:
    kind, id = entry
    if kind == "card" and id in ruleset.cards:
        cost, text = both_versions(ruleset, id)
        heading = f"[{ruleset.cards[id].type.capitalize()}]{'' if cost else '[Unplayable]'}"
        return text if is_option(ruleset, entry) else f"{heading} {text}"
    has_text = kind in ("relic", "potion", "power", "keyword")
    row = getattr(ruleset, f"{kind}s").get(id) if has_text else None
    return row.text if row else ""


def _is_special(ruleset: Ruleset, entry: Entry) -> bool:
    kind, id = entry
    facts = ruleset.cards.get(id) if kind == "card" else None
    return bool(facts and facts.rarity == "SPECIAL" and facts.color == "colorless")


def is_option(ruleset: Ruleset, entry: Entry) -> bool:
    """A card that exists only as one of the choices that another card offers."""
    return _is_special(ruleset, entry) and ruleset.cards[entry[1]].cost == UNPLAYABLE
