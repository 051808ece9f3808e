"""The remix generator: what it changes, and what it must keep."""

import hashlib
import json
from math import log
from statistics import fmean

import pytest

from scaffolding import soak
from spire_mcp import engine
from spire_mcp.cli.remix import command
from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.remix.changes import changes_in
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.settings import REMIX_VERSION

SEEDS = ["mine", "2", "é"]


def test_a_seed_gives_the_same_remix_until_the_version_rises():
    changes = [sorted(map(json.dumps, changes_in(remixed(seed)))) for seed in SEEDS]
    digest = hashlib.sha256(repr(changes).encode()).hexdigest()[:12]
    assert (REMIX_VERSION, digest) == (1, "04784612fdce")
    assert changes[0] != changes[1]


def test_a_seed_is_read_as_people_type_it():
    assert remixed(" Mine ") is remixed("mine") and remixed(2) is remixed("2")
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
    assert STANDARD.changed(paths).monsters(20) == remixed("mine").monsters(20)
    assert not changes_in(STANDARD.changed(paths), remixed("mine"))
    command("mine")
    assert "\nCard Strike_R\n  damage: 6 -> " in capsys.readouterr().out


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
def test_each_act_keeps_its_total_of_hp_times_damage(seed):
    def strength(enemy):
        blows = [(it.damage or max(it.damage_roll or [0])) * it.hits for it in enemy.moves.values()]
        return log(sum(enemy.hp) * sum(blows))

    before, after = STANDARD.monsters(20), remixed(seed).monsters(20)
    for act in (1, 2, 3):
        ids = [id for id in before if before[id].act == act]
        assert abs(fmean(strength(after[id]) - strength(before[id]) for id in ids)) < 0.08
        assert sum(after[id].hp != before[id].hp for id in ids) > 0.7 * len(ids)


@pytest.mark.parametrize(
    ("character", "seed"), [*zip(STANDARD.characters, [*SEEDS, "mine"], strict=True)]
)
def test_random_play_reaches_the_end(character, seed):
    game, _ = soak.play(character, 20, 1, extra_hp=1000, remix=seed)
    assert game.ruleset is remixed(seed) and game.over
