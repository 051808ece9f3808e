"""The names and texts of things, each in its real form and as a cohort's players were shown it."""

from functools import lru_cache
from typing import Any

import msgspec

from spire_mcp.compendium.figures import potency
from spire_mcp.compendium.markup import expand, with_real_names
from spire_mcp.compendium.names import KINDS, real_names, twin_mark
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.cohorts.cohort import RULESET
from spire_mcp.records.errors import BadInput
from spire_mcp.records.observation import Relic
from spire_mcp.scoring.load.names import Names, names_of
from spire_mcp.scoring.load.rulesets import logged_ruleset
from spire_mcp.scoring.load.runs import Setup

NO_GLOSSARY = b'{"names":{},"texts":{},"cards":{}}'
MOST_UPGRADES = 30  # of a card that can be upgraded again and again


def glossary_of(setup: Setup) -> bytes:
    """As JSON. Cohorts with the same names and rules give the same bytes."""
    if setup.other_game:  # The compendium is the first game's, and ids may be the same in both.
        return NO_GLOSSARY
    ruleset = logged_ruleset(setup.settings, setup.folder)
    try:
        return _glossary(msgspec.json.encode(names_of(setup)), ruleset)
    except (LookupError, ValueError, AttributeError) as error:  # from filling in a stored text
        raise BadInput(f"a text in {setup.folder / RULESET} is damaged: {error!r}") from None


@lru_cache(8)
def _glossary(stored_names: bytes, ruleset: Ruleset) -> bytes:
    stored = msgspec.json.decode(stored_names, type=Names)
    names: Names = {
        kind: {id: (name, name) for id, name in real_names(kind).items()} | stored.get(kind, {})
        for kind in KINDS
        if kind != "move"
    }

    def both(template: str) -> tuple[str, str]:
        shown = expand(template, lambda kind, id: names.get(kind, {}).get(id, (id, id))[1])
        return with_real_names(template), shown

    texts = {
        kind: {id: list(map(both, versions)) for id, versions in table.items()}
        for kind, table in _templates(ruleset).items()
    }
    cards: dict[str, Any] = {
        id: [card.type, card.cost, ruleset.card(id, 1).cost] for id, card in ruleset.cards.items()
    }
    names["monster"] = _with_twin_marks(names)
    return msgspec.json.encode({"names": names, "texts": texts, "cards": cards})


def _with_twin_marks(names: Names) -> dict[str, tuple[str, str]]:
    table = names["monster"]
    is_real = all(real == shown for kind in names.values() for real, shown in kind.values())
    return {
        id: (
            real + twin_mark(id, lambda it: table[it][0], real=True),
            shown + twin_mark(id, lambda it: table[it][1], real=is_real),
        )
        for id, (real, shown) in table.items()
    }


def _templates(ruleset: Ruleset) -> dict[str, dict[str, list[str]]]:
    """A card has a text for each upgrade, and a potion one without and one with Sacred Bark."""

    def card(id: str, upgrades: int) -> str:
        facts = ruleset.card(id, upgrades)
        return facts.whole_text.format_map(facts.figures)

    held: tuple[list[Relic], ...] = [], [Relic("SacredBark")]
    return {
        "card": {
            id: [card(id, n) for n in range(MOST_UPGRADES if "endless_upgrades" in it.tags else 2)]
            for id, it in ruleset.cards.items()
        },
        "potion": {
            id: [it.text_at(potency(ruleset, id, relics)) for relics in held]
            for id, it in ruleset.potions.items()
        },
        "relic": {id: [it.text] for id, it in ruleset.relics.items()},
        "power": {id: [it.text] for id, it in ruleset.powers.items()},
        "keyword": {id: [it.text] for id, it in ruleset.keywords.items()},
    }
