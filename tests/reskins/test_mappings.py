"""The five built-in mappings."""

import re
from pathlib import Path

import pytest

from scaffolding.leaks import PAPER_NAMES, leaks
from spire_mcp.compendium.names import real_names
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.reskins.check import collisions, gaps, strangers
from spire_mcp.reskins.load import BUILT_IN, load_reskin
from spire_mcp.reskins.words import fold, is_plain, word_list

SEEDS = [0, 1, "fresh one", -7, "种子"]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", BUILT_IN)
def test_everything_has_a_name_of_its_own(name, seed):
    reskin = load_reskin(name, seed)
    assert [*gaps(reskin), *collisions(reskin), *strangers(reskin)] == []


@pytest.mark.parametrize(("name", "seed"), [("themed", 0), *(("random", seed) for seed in SEEDS)])
def test_no_shown_name_is_or_holds_a_real_one(name, seed):
    entries = load_reskin(name, seed).entries
    real = {fold(entry.real) for entry in entries if not is_plain(entry.real)}
    assert {entry.shown for entry in entries if fold(entry.shown) in real} <= set(PAPER_NAMES)
    assert not leaks("\n".join(entry.shown for entry in entries))
    ours = [entry.shown for entry in entries if not re.search("|".join(PAPER_NAMES), entry.shown)]
    assert [name for name in ours if real & set(fold(name).split())] == []


@pytest.mark.parametrize(
    ("kind", "id", "shown"),
    [
        ("card", "Bash", "Trip Attack"),
        ("card", "Strike_R", "Slash"),
        ("card", "Defend_R", "Dodge"),
        ("card", "Reckless Charge", "Reckless Blow"),
        ("keyword", "Block", "Guard"),
        ("keyword", "Channel", "Summon"),
        ("keyword", "Lightning", "Water"),
        ("keyword", "Orb", "Spirit"),
        ("power", "Vulnerable", "Exposed"),
        ("power", "No Draw", "Draw Lock"),
        ("relic", "Burning Blood", "Bloodied Chalice"),
        ("relic", "FossilizedHelix", "Winged Statuette"),
        ("monster", "GremlinNob", "Goblin Berserker"),
        ("monster", "Centurion", "Guardian"),
        ("monster", "Sentry", "Bolt Sprite"),
        ("monster", "Cultist", "Zealot"),
        ("monster", "Chosen", "Crimson Warlock"),
        ("monster", "AcidSlime_M", "Corrosive Ooze (M)"),
        ("card", "Armaments", "Blood Temper"),
        ("keyword", "Relic", "Artifact"),
        ("power", "Weakened", "Fatigue"),
        ("power", "Hex", "Jinx"),
        ("power", "Artifact", "Ward"),
        ("relic", "Tiny House", "Wanderer's Pack"),
    ],
)
def test_themed_has_the_papers_examples(kind, id, shown):
    assert load_reskin("themed").name(kind, id) == shown


@pytest.mark.parametrize("name", ["themed", "random", "permuted", "permuted-themed"])
def test_the_strike_family_and_no_other_card_bears_its_mark(name):
    reskin = load_reskin(name)
    mark = reskin.expand("[Strike]")
    marked = {id for id in STANDARD.cards if mark in reskin.name("card", id)}
    assert marked == {id for id, card in STANDARD.cards.items() if "strike" in card.tags}


@pytest.mark.parametrize("name", ["themed", "random"])
def test_a_power_is_named_after_its_card(name):
    entries = load_reskin(name).entries
    of_card = {entry.real: entry.shown for entry in entries if entry.kind == "card"}
    powers = [entry for entry in entries if entry.kind == "power" and entry.real in of_card]
    assert len(powers) > 40
    assert [power for power in powers if power.shown != of_card[power.real]] == []


def test_random_renames_word_by_word():
    expand = load_reskin("random", 5).expand
    assert expand("[monster:GremlinNob]") == expand("[term:Gremlin] [term:Nob]")
    assert expand("[encounter:3 Sentries]") == expand("3 [monster:Sentry]s")
    assert expand("[relic:Neow's Lament]").startswith(expand("[term:Neow]'s "))


@pytest.mark.parametrize("name", ["random", "permuted", "permuted-themed"])
def test_the_seed_decides_a_generated_mapping(name):
    assert load_reskin(name, 1).to_dict() == load_reskin(name, "1").to_dict()
    assert load_reskin(name, 1).to_dict() != load_reskin(name, 2).to_dict()


def test_the_default_random_mapping_stays_the_same_between_versions():
    assert load_reskin("random").name("card", "Bash") == "Kiloar"


@pytest.mark.parametrize("seed", SEEDS)
def test_permuted_trades_names_within_kind_colour_and_type(seed):
    reskin = load_reskin("permuted", seed)
    by_name = {card.name: card for card in STANDARD.cards.values()}
    for id, card in STANDARD.cards.items():
        donor = by_name[reskin.name("card", id).removeprefix("†")]
        assert donor.name != card.name
        if card.name not in ("Strike", "Defend"):
            assert (donor.color, donor.type) == (card.color, card.type)
    for kind in ("relic", "potion", "power", "monster"):
        shown = {real: reskin.name(kind, id) for id, real in real_names(kind).items()}
        assert set(shown.values()) == set(shown)
        assert all(real != name for real, name in shown.items())
    assert reskin.name("card", "Strike_R") == "†Defend"
    assert reskin.name("encounter", "Champ") == reskin.name("monster", "Champ")


def test_permuted_themed_is_the_same_permutation_in_themed_names():
    themed, permuted = load_reskin("themed"), load_reskin("permuted", 3)
    both = load_reskin("permuted-themed", 3)
    for kind in ("card", "relic", "potion", "power", "monster"):
        by_name = {real: id for id, real in real_names(kind).items()}
        for id in real_names(kind):
            donor = by_name[permuted.name(kind, id).removeprefix("†")]
            assert both.name(kind, id).removeprefix("†") == themed.name(kind, donor)


@pytest.mark.parametrize("name", BUILT_IN)
def test_plain_words_stay(name):
    text = "[Upgrade] an [Attack] in the [term:Shop]; a [Potion]"
    assert load_reskin(name).expand(text) == "Upgrade an Attack in the Shop; a Potion"


def test_the_manual_lists_the_plain_words():
    manual = (Path(__file__).parents[2] / "docs" / "reskins.md").read_text(encoding="utf-8")
    listed = next(line for line in manual.splitlines() if line.startswith("> "))
    assert set(fold(listed).split()) == word_list("plain")
