"""Every relic is seen to act in seeded play, and every potion has a test of its effect."""

import ast
import json
from pathlib import Path

from spire_mcp.compendium.ruleset import STANDARD
from tests.engine import golden


def test_every_relic_with_an_effect_changes_a_run():
    """`test_golden` checks that the runs still change at the same step and in the same way."""
    digests = json.loads(golden.STORED.read_text(encoding="utf-8"))["relics"]
    idle = {id for id, facts in STANDARD.relics.items() if facts.text == "No effect."}
    only_shows_more = {"Frozen Eye"}
    assert {id for id in STANDARD.relics if digests.get(id) is None} == idle | only_shows_more


def test_every_potion_has_a_test():
    tree = ast.parse((Path(__file__).parents[1] / "test_potions.py").read_text(encoding="utf-8"))
    named = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert STANDARD.potions.keys() - named == set()
