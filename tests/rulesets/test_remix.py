"""The remix generator: what it changes, and what it must keep."""

import hashlib
import json
from statistics import fmean

import pytest

from scaffolding import soak
from spire_mcp import engine
from spire_mcp.cli.remix import command
from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.remix.changes import changes_in
from spire_mcp.compendium.remix.estimates import weights
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.settings import REMIX_VERSION
from spire_mcp.search.run.strength import deck_strength
from spire_mcp.search.run.trials import hp_lost, points_for, set_up_fight
from spire_mcp.search.training.drafts import draft

SEEDS = ["mine", "2", "é"]


def test_a_seed_gives_the_same_remix_until_the_version_rises():
    changes = [sorted(map(json.dumps, changes_in(remixed(seed)))) for seed in SEEDS]
    digest = hashlib.sha256(repr(changes).encode()).hexdigest()[:12]
    assert (REMIX_VERSION, digest) == (1, "0d921ba8d76a")
    assert changes[0] != changes[1]


def test_a_seed_is_read_as_people_type_it():
    assert remixed(" Mine ") is remixed("mine") and remixed(2) is remixed("2")
    assert remixed("e\u0301") is remixed("É")
    assert remixed("None") is remixed("") is STANDARD
    assert engine.start("silent", 0, 1, remix="mine").ruleset is remixed("mine")
    with pytest.raises(ValueError, match="not both"):
        engine.start("silent", 0, 1, ruleset=remixed(2), remix="mine")


def test_the_command_lists_every_change_and_nothing_else(capsys):
    command("mine", as_json=True)
    listed = json.loads(capsys.readouterr().out)
    kinds = {"card", "relic", "potion", "event", "power", "keyword", "monster"}
    assert {change["kind"] for change in listed} == kinds
    assert all(change["standard"] != change["remixed"] for change in listed)
    paths = {(f"{it['kind']}s", it["id"], *it["field"].split(".")): it["remixed"] for it in listed}
    note = remixed("mine").monsters()["AwakenedOne"].moves["Rebirth"].note
    paths["monsters", "AwakenedOne", "moves", "Rebirth", "note"] = note  # Texts are not listed.
    assert STANDARD.changed(paths).monsters(20) == remixed("mine").monsters(20)
    assert not changes_in(STANDARD.changed(paths), remixed("mine"))
    command("mine")
    assert "\nPower Vulnerable\n  magic: 50 -> " in capsys.readouterr().out


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_starts_to_loop_or_loses_its_upgrade(seed):
    ruleset = remixed(seed)
    for id, before in STANDARD.cards.items():
        after, upgraded, was_upgraded = ruleset.cards[id], ruleset.card(id, 1), STANDARD.card(id, 1)
        assert after.cost == before.cost or before.rarity != "BASIC"
        for old, new in ((before, after), (was_upgraded, upgraded)):
            assert new.cost >= 0 or new.cost == old.cost
            if {"draws", "fetches"} & set(new.tags) and not new.exhaust:
                assert new.cost or not old.cost, id
        for name in ("cost", "damage", "block", "magic"):
            step = getattr(upgraded, name) - getattr(after, name)
            old_step = getattr(was_upgraded, name) - getattr(before, name)
            assert (step > 0, step < 0) == (old_step > 0, old_step < 0), id


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_made_worse_than_a_starting_one_or_grows_twice_over(seed):
    cards = remixed(seed).cards
    for id, starter, figure in (
        ("Slice", "Strike_G", "damage"),
        ("Swift Strike", "Strike_R", "damage"),
        ("Deflect", "Defend_G", "block"),
        ("Good Instincts", "Defend_R", "block"),
    ):
        plain = getattr(STANDARD.cards[starter], figure)
        assert getattr(cards[id], figure) >= plain * cards[id].cost, id
    for id, before in STANDARD.cards.items():
        assert before.hits_from != "magic" or cards[id].magic == before.magic


def test_the_last_bosses_stay_about_as_hard_in_trial_fights():
    """Their traits are worth the most, so a wrong price for one shows here first."""
    decks = [
        (character, list(draft(character, seed, deck_strength(STANDARD, character)))[-1].loadout)
        for character in STANDARD.characters
        for seed in range(3)
    ]

    def points(ruleset, boss):
        fights = (set_up_fight(ruleset, who, 20, deck, (boss, "boss"), 1) for who, deck in decks)
        return fmean(points_for(hp_lost(fight)) for fight in fights)

    rulesets = [STANDARD.changed({("monsters",): remixed(it).table("monsters")}) for it in SEEDS]
    for boss in STANDARD.acts[3].bosses:
        assert abs(fmean(points(it, boss) for it in rulesets) - points(STANDARD, boss)) < 20, boss


@pytest.mark.parametrize("seed", SEEDS)
def test_no_text_names_a_trait_that_has_moved_away(seed):
    boss = remixed(seed).monsters()["AwakenedOne"]
    assert ("Curiosity" in boss.moves["Rebirth"].note) == ("Curiosity" in boss.powers)


def test_every_enemy_that_changes_has_weights():
    weighed = {id for fight in weights("enemies").values() for id in fight}
    changed = {it.id for it in changes_in(remixed("mine")) if it.kind == "monster"}
    assert changed == weighed == STANDARD.table("monsters").keys() - {"Transient"}


@pytest.mark.parametrize(
    ("character", "seed"), [*zip(STANDARD.characters, [*SEEDS, "mine"], strict=True)]
)
def test_random_play_reaches_the_end(character, seed):
    game, _ = soak.play(character, 20, 1, extra_hp=1000, remix=seed)
    assert game.ruleset is remixed(seed) and game.over
