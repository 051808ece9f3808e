"""A new relic or potion must come with a test of its effect."""

import ast
from pathlib import Path

from spire_mcp.compendium.ruleset import STANDARD

TESTS = Path(__file__).parents[1]


def untested(ids, *files):
    """The ids that none of these files names."""
    trees = [ast.parse((TESTS / file).read_text(encoding="utf-8")) for file in files]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    return set(ids) - {node.value for node in nodes if isinstance(node, ast.Constant)}


def test_every_relic_has_a_test():
    files = ("relics/test_turns.py", "relics/test_reactions.py", "run/test_relics.py")
    assert untested(STANDARD.relics, *files) == set()


def test_every_potion_has_a_test():
    assert untested(STANDARD.potions, "test_potions.py") == set()
