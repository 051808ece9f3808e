"""Markup, prose, modded content and finding a shown name."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scaffolding.leaks import leaks
from spire_mcp.compendium.markup import with_real_names
from spire_mcp.reskins.load import load_reskin
from spire_mcp.reskins.text import verbatim

THEMED, NONE, RANDOM = load_reskin("themed"), load_reskin("none"), load_reskin("random")


@pytest.mark.parametrize(
    ("template", "real", "themed"),
    [
        ("+5 [Block], 1 [Weak]", "+5 Block, 1 Weak", "+5 Guard, 1 Fatigue"),
        ("A [Power], an [Orb]", "A Power, an Orb", "An Aura, a Spirit"),
        ("2 [card:Strike_R]s, [Curse]s", "2 Strikes, Curses", "2 Slashes, Maladies"),
        ("[Exhaust]ed, [Evoke]d", "Exhausted, Evoked", "Banished, Released"),
        ("[Scry]s, [Evoke]ing", "Scries, Evoking", "Augurs, Releasing"),
        ("[monster:Byrd]s", "Byrds", "Harpies"),
        ("[term:Neow]'s [card:Shiv]+", "Neow's Shiv+", "Patron's Dart+"),
        ("Enemy [0] {damage} [{index}]",) * 3,
    ],
)
def test_markup(template, real, themed):
    assert NONE.expand(template) == with_real_names(template) == real
    assert THEMED.expand(template) == themed


def test_values_are_not_renamed():
    note = verbatim("Bash gives [Block] {n}")
    assert THEMED.expand("{n} [Block]: {note}", n=2, note=note) == f"2 Guard: {note}"


@pytest.mark.parametrize(
    ("prose", "shown"),
    [
        ("Obtain a Relic.", "Obtain an Artifact."),
        ("Upgrade all Strikes and Defends.", "Upgrade all Slashes and Dodges."),
        ("Neow’s gift, the Cultists' den", "Patron’s gift, the Zealots' den"),
        ("SLAY THE SPIRE, gain strength", "LICH'S LAIR, gain might"),
        ("A Power and an elite", "An Aura and a warlord"),
        ("Perfected Strike+, Strike. Dummy", "Master Slash+, Slash. Dummy"),
        ("Jaw\r\nWorm, jaw-worm, JawWorm", "Burrower, burrower, Burrower"),
        ("Take J.A.X. and play Match and Keep!", "Take Troll Blood and play Game of Pairs"),
        ("Gain #b2 #yStrength.", "Gain 2 Might."),
        ("You feel pain. Obtain Pain.", "You feel pain. Obtain Agony."),
        ("[Leave] Heal 5 HP. Bashful {x}",) * 2,
    ],
)
def test_prose(prose, shown):
    assert THEMED.scan(prose) == shown
    assert NONE.scan(prose) == prose


def test_a_guide_means_the_card_or_the_move():
    text = "take anger; Chomp hurts, so grow the deck"
    assert THEMED.scan(text) == text
    assert THEMED.scan(text, guide=True) == "take grudge; Gnash hurts, so grow the deck"


def test_one_replacement_never_triggers_another():
    assert load_reskin("permuted").scan("Strike, Defend") == "†Defend, Strike"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(RANDOM.entries), min_size=1, max_size=6),
    st.sampled_from([", ", "'s; ", ".\n", " (1) "]),
    st.sampled_from([str, str.upper, str.lower, str.title]),
)
def test_no_real_name_survives_in_prose(entries, separator, case):
    prose = case(separator.join(entry.real for entry in entries))
    assert not leaks(RANDOM.scan(prose))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("xq7é字 \n[]{}'.-"))
def test_prose_without_names_is_unchanged(prose):
    assert THEMED.scan(prose) == prose


def test_modded_content_gets_a_stable_nonsense_name():
    name = THEMED.name("card", "mod:Frob", "Frob")
    assert name == load_reskin("themed").name("card", "mod:Frob", "弗罗布")
    assert name != THEMED.name("card", "mod:Frob2", "Frob")
    assert "Frob" not in name
    text, modded = "Gain 3 Block. Copy Frob.", {"Frob": ("card", "mod:Frob")}
    assert THEMED.scan_modded(text, modded) == f"Gain 3 Guard. Copy {name}."
    assert NONE.name("card", "mod:Frob", "Frob") == "Frob"
    assert NONE.scan_modded(text, modded) == text


def test_a_game_in_another_language_is_named_from_ids():
    assert NONE.name("card", "Bash", "痛击") == "Bash"


def test_only_shown_names_are_found():
    assert THEMED.find("[trip\xa0ATTACK+]") == [("card", "Bash")]
    assert THEMED.find("Bulwark") == [("card", "Barricade"), ("power", "Barricade")]
    assert THEMED.find("Bash") == THEMED.find("") == []
    permuted = load_reskin("permuted")
    assert ("card", "Strike_R") in permuted.find("Defend")
    assert permuted.find("†") == [("keyword", "Strike")]


def test_the_stored_form_has_both_names():
    assert THEMED.to_dict()["card"]["Strike_R"] == ["Strike", "Slash"]


def test_using_the_themed_mapping_reads_no_table_of_the_compendium():
    script = (
        "from spire_mcp.compendium import ruleset; from spire_mcp.reskins.load import load_reskin;"
        "print(load_reskin('themed').name('card', 'Bash'), len(ruleset.STANDARD._tables))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "Trip Attack 0\n"
