"""What a player can read back of the enemies and floors that it has seen."""

from itertools import takewhile

import pytest

from scaffolding.leaks import leaks
from scaffolding.player import playing
from scaffolding.views import Table, long_run
from spire_mcp.bridge import commands
from spire_mcp.games.spire.view import History
from spire_mcp.games.spire.view.observe.actions import chosen_by
from spire_mcp.records import effects as fx
from tests.games.spire.stages import end, fight, play, rewards, room, weaken

pytestmark = pytest.mark.anyio


async def test_lookup_gives_what_was_seen_and_no_more_also_after_a_resume(tmp_path):
    stage = fight(["Defend_R"], enemies="Looter", relics=["Bronze Scales"])
    async with playing(tmp_path, stage) as player:
        first = await player.do("lookup", name="looter")
        assert first.endswith(
            "began with Thievery 15.\n Floor 0, by turn: (1) intent Attack for 10."
        )
        for _ in range(2):
            await player.do("end_turn", expected_energy_remaining=3)
        later = await player.do("lookup", name="Looter")
        assert "(1-2) attacks for 10, your gold -15; (3) intent " in later and "(4)" not in later
    async with playing(tmp_path, stage) as player:
        assert await player.do("lookup", name="Looter") == later


async def test_asking_about_an_enemy_not_met_is_no_error(tmp_path):
    async with playing(tmp_path, fight(["Defend_R"], enemies="Looter")) as player:
        for name in ("Gremlin Nob", "Louse", "Donu and Deca"):
            assert (
                await player.do("lookup", name=name) == "You have not met that enemy in this run."
            )
        assert not any(getattr(entry, "error", None) for entry in player.log().entries)
        assert 'Did you mean "Looter"' in await player.refused("lookup", name="Loter")
    async with playing(tmp_path / "themed", fight(enemies="Looter"), reskin="themed") as player:
        assert "Nothing is called" in await player.refused("lookup", name="Looter")


def seen_in(table, encounter, name, turns):
    history = History()
    history.add([fx.FloorEntered(1, 1, "monster"), *table.fight(encounter).opening.effects])
    for _ in range(turns):
        history.add(table.do(commands.End()).effects)
    return table.view.sightings(history, name)


def test_the_stock_mod_gives_intents_and_a_hidden_one_stays_hidden():
    assert "(1) intent Buff; (2) intent Attack for 6." in seen_in(
        Table(dialect="stock"), "Cultist", "Cultist", 1
    )
    table = Table()
    table.cheat("relic Runic Dome")
    assert "(1) its Ritual +3; (2) intent hidden." in seen_in(table, "Cultist", "Cultist", 1)


def test_several_of_a_kind_are_told_side_by_side():
    text = seen_in(Table(), "3 Sentries", "Sentry", 1)
    assert "(1) gives you 2x Dazed | attacks for 9 | gives you 2x Dazed;" in text
    assert "separates their moves" in text


async def test_an_attack_is_told_with_what_changed_it(tmp_path):
    stage = fight(["Flex"], ["Eruption"] * 9, enemies="Cultist")
    async with playing(tmp_path, stage) as player:
        await player.do("end_turn", expected_energy_remaining=3)
        await player.batch(play("Eruption"), end(1))
        text = await player.do("lookup", name="Cultist")
    assert "(2) attacks for 12 (with your Wrath)" in text
    assert "(3) intent Attack for 18 (with its Strength 3, your Wrath)" in text
    table, history = Table().fight("Jaw Worm", hand=["Neutralize"]), History()
    history.add([fx.FloorEntered(1, 1, "monster"), *table.opening.effects])
    history.add([*table.play_card("Neutralize").effects, *table.do(commands.End()).effects])
    assert "(1) attacks for 8 (with its Weak);" in table.view.sightings(history, "Jaw Worm")


def test_what_a_relic_inflicts_is_not_the_enemys_own():
    table = Table()
    table.cheat("relic Bag of Marbles")
    assert "began with" not in seen_in(table, "Jaw Worm", "Jaw Worm", 0)


async def test_an_enemy_killed_before_it_moved_keeps_its_intent(tmp_path):
    stage = fight(["Strike_R"], ["Flex"] * 9, enemies="3 Sentries", then=weaken(1))
    async with playing(tmp_path, stage) as player:
        await player.batch(play("Strike", 0), end(2))
        text = await player.do("lookup", name="Sentry")
    assert "(1) intent Debuff | attacks for 9 | gives you 2x Dazed; (2) intent Debuff | int" in text


def test_a_name_without_its_size_finds_each_size_and_halves_have_no_max_hp():
    table, history = Table().fight("Large Slime", hand=["Bludgeon+"]), History()
    name = table.view.name("monster", table.seen.combat.enemies[0].id).removesuffix(" (L)")
    history.add([fx.FloorEntered(1, 1, "monster"), *table.opening.effects])
    history.add([*table.play_card("Bludgeon").effects, *table.do(commands.End()).effects])
    text = table.view.sightings(history, name)
    assert f"{name} (L), as seen in this run: 1 fight; max HP" in text
    assert f"{name} (M), as seen in this run: 1 fight.\n Floor 1, by turn: (2) intent" in text


@pytest.mark.parametrize("encounter", ["Gremlin Leader", "Reptomancer", "3 Darklings", "Automaton"])
def test_each_intent_is_kept_with_its_own_enemy_as_others_come_and_go(encounter):
    table, history = long_run("silent", 4), History()
    history.add([fx.FloorEntered(1, 1, "monster"), *table.fight(encounter).opening.effects])
    for step in takewhile(lambda step: step.after.combat, table.play(4)):
        history.add(step.effects)
        if step.after.combat.new_turn:
            seen = history.floors[-1].fights[-1].turns[-1].enemies
            assert [(uid, each.intent) for uid, each in seen.items()] == [
                (each.uid, each.intent) for each in step.after.combat.enemies
            ]
    assert len(history.floors[-1].fights[-1].turns) > 2


def test_every_enemy_of_a_run_can_be_looked_up_without_a_real_name():
    table, history = long_run("silent", 4, skin="themed"), History()
    for step in table.play(4):
        history.add(step.effects)
    texts = [
        table.view.sightings(history, table.view.name("monster", id))
        for id in history.fights_by_enemy()
    ]
    assert len(texts) > 20 and all(texts) and not leaks("\n".join(texts))


async def test_the_history_parts_damage_from_healing_and_names_potions(tmp_path):
    stage = fight(["Defend_R"], potions=["Fire Potion"], hp=50, then=weaken(20))
    async with playing(tmp_path, stage) as player:
        await player.do("end_turn", expected_energy_remaining=3)
        await player.do("use_potion", potion_name="Fire Potion")
        line = await player.do("lookup", name="history")
    assert "2 turns, HP -5, healed 6" in line and "; used Fire Potion" in line


async def test_the_history_names_each_card_declined_once(tmp_path):
    async with playing(tmp_path, rewards(10, ["Anger", "Flex"], ["Havoc", "Anger"])) as player:
        await player.do("choose_by_name", name="Flex")
        assert "declined" not in await player.do("lookup", name="history")
        await player.do("choose_by_name", name="skip")
        assert "added Flex; declined 2x Anger, Havoc" in await player.do("lookup", name="history")


async def test_the_history_names_a_potion_that_was_bought(tmp_path):
    async with playing(tmp_path, room("$", gold=999)) as player:
        await player.do("get_state")
        potion = next(it for it in (await player.json("observation"))["choices"][::-1])["name"]
        await player.do("choose_by_name", name=potion)
        assert f"; got {potion}" in await player.do("lookup", name="history")


def test_the_history_says_which_rooms_were_unknown():
    table, history, unknown = long_run("ironclad", 2), History(), {}
    for step in table.play(2):
        history.add(step.effects)
        if step.after.floor != step.before.floor:
            node = step.before.screen.kind == "map" and chosen_by(step.action, step.before).node
            unknown[step.after.floor] = bool(node) and node.symbol == "?"
    lines = table.view.history(history).splitlines()
    assert [", Unknown" in line for line in lines] == list(unknown.values())
    assert any("Unknown (Monster)" in line for line in lines)


async def test_renumbering_is_told_with_the_new_list_and_not_within_a_batch(tmp_path):
    stage = fight(["Strike_R", "Anger", "Bash"], ["Flex"], enemies=3, energy=4, then=weaken(1))
    async with playing(tmp_path, stage) as player:
        await player.do("get_state")
        kill, hit, turn = await player.batch(play("Strike", 0), play("Anger", 2), end(3))
        assert "[0] Cultist: HP -1, dies" in kill.text and "[2] Cultist: HP -6" in hit.text
        assert "renumbered" not in kill.text + hit.text
        moves, state = turn.text.split("Enemies renumbered: [1] is now [0], [2] is now [1].")
        assert "[2] Cultist attacks" in moves and "[2]" not in state
        assert "renumbered" not in await player.do("get_state")
