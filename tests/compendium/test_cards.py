"""The tables of cards and powers: their texts, and their agreement with the real game."""

import json
import lzma
from collections import Counter
from string import Formatter

import msgspec

from spire_mcp.compendium.markup import MARK, referent
from spire_mcp.compendium.names import real_names
from spire_mcp.compendium.ruleset import STANDARD
from tests.needs import real_data

FORMS = [STANDARD.card(id, upgrades) for id in STANDARD.cards for upgrades in (0, 1)]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_each_character_has_75_cards():
    counts = Counter(facts.color for facts in STANDARD.cards.values())
    assert [counts[color] for color in ("ironclad", "silent", "defect", "watcher")] == [75] * 4


def test_every_figure_in_a_text_is_set():
    for facts in FORMS:
        assert all(getattr(facts, name) for name in placeholders(facts.text)), facts.name


def test_every_mark_names_something():
    for facts in (*FORMS, *STANDARD.powers.values()):
        for kind, id in map(referent, MARK.finditer(facts.text)):
            assert id in real_names(kind), facts.name


def test_every_upgrade_shows_in_the_cost_the_flags_or_the_text():
    def shown(facts):
        text = facts.text.format(**msgspec.structs.asdict(facts))
        return text, facts.cost, facts.exhaust, facts.ethereal, facts.innate, facts.retain

    for id, facts in STANDARD.cards.items():
        assert facts.upgrade is None or shown(facts) != shown(STANDARD.card(id, 1)), id


def test_every_card_in_the_recordings_matches():
    seen = set()
    for path in real_data("recordings/*.jsonl.xz"):
        for line in lzma.decompress(path.read_bytes()).splitlines():
            state = json.loads(line).get("recv", {}).get("game_state", {})
            for real in state.get("deck", []) + state.get("screen_state", {}).get("cards", []):
                facts = STANDARD.card(real["id"], real["upgrades"])
                ours = facts.name, facts.type, facts.rarity, facts.target == "enemy"
                assert ours == (real["name"], real["type"], real["rarity"], real["has_target"])
                seen.add(facts.id)
    assert len(seen) > 50
