import pytest

from scaffolding.leaks import leaks
from scaffolding.views import CHARACTERS, reskin
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.games.spire.view import View, compendium_page
from spire_mcp.reskins.load import BUILT_IN


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_page_holds_its_own_characters_content_and_no_others(character):
    lines = compendium_page(reskin("none"), character).splitlines()
    listed = {line.partition(": ")[0].rstrip(" 0123456789X/") for line in lines}
    for facts in (*STANDARD.cards.values(), *STANDARD.relics.values(), *STANDARD.potions.values()):
        if facts.color in (character, "curse"):
            assert facts.name in listed
        elif facts.color != "colorless" and facts.name not in ("Strike", "Defend"):
            assert facts.name not in listed
    assert {"Apotheosis", "Wound", "Anchor", "Fire Potion", "Block", "Vulnerable"} <= listed
    assert ("Shiv" in listed) == (character == "silent")
    assert ("Omega" in listed) == (character == "watcher")


@pytest.mark.parametrize("skin", BUILT_IN)
def test_the_ironclads_page_leaves_room_for_the_instructions(skin):
    assert len(compendium_page(reskin(skin), "ironclad")) <= 23_400


@pytest.mark.parametrize("skin", ["themed", "random"])
def test_no_page_or_entry_holds_a_real_name(skin):
    view = View(reskin(skin), {})
    pages = [compendium_page(reskin(skin), character, True, 20) for character in CHARACTERS]
    entries = [view.entry(name, True, 20) for name in view.entry_names(bestiary=True)]
    text = "\n".join(pages + entries)
    assert leaks(text) == [] and "{" not in text
    assert view.entry("Bash") is None


def test_an_entry_gives_both_versions_of_a_card():
    entry = View(reskin("none"), {}).entry
    assert entry("bash+").endswith("cost 2 Attack. Hit for 8/10. Inflict 2/3 Vulnerable.")
    assert entry("Limit Break").endswith("Exhaust unless +.")
    assert entry("True Grit").endswith("If +, instead: Pick a card in hand to Exhaust.")
    assert "cost 3/2 Power" in entry("Barricade")


def test_enemies_are_described_only_with_the_bestiary_and_at_the_runs_ascension():
    view = View(reskin("none"), {})
    assert view.entry("Jaw Worm") is None
    assert "Jaw Worm" not in compendium_page(reskin("none"), "ironclad")
    assert "Chomp: Deals 11 damage." in view.entry("Jaw Worm", True, 0)
    assert "Chomp: Deals 12 damage." in compendium_page(reskin("none"), "ironclad", True, 2)
