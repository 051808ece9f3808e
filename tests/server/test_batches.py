"""Batches, their interruptions, and the tools that make several plays in one call."""

import anyio
import pytest

from scaffolding.player import playing
from tests.games.spire.stages import end, fight, names, pick, play, room, weaken

pytestmark = pytest.mark.anyio

DRAW = ["Defend_R"] * 10
NOTE = ("save_note", {"key": "k", "note": "kept"})
REMINDER = "You sent a single card"


def statuses(replies):
    return [reply.status for reply in replies]


async def test_a_whole_turn_in_one_response(tmp_path):
    async with playing(tmp_path, fight(["Bash", "Strike_R", "Anger"], DRAW)) as player:
        bash, strike, turn = await player.batch(play("Bash"), play("Strike"), end())
        assert bash.text == "Played Bash. Energy 3->1. [0] Cultist: HP -8 (100->92), Vulnerable +2."
        assert "HP -9 (92->83)" in strike.text
        assert (
            "[0] Cultist attacks for 5: your HP -5 (80->75)" in turn.text and "Turn 2" in turn.text
        )


@pytest.mark.parametrize(
    ("why", "first", "stage"),
    [
        ("was refused", play("Nothing"), fight(["Strike_R"])),
        ("could not foresee", play("Pommel Strike"), fight(["Pommel Strike", "Strike_R"], DRAW)),
        ("could not foresee", play("Infernal Blade"), fight(["Infernal Blade", "Strike_R"])),
        (
            "changed its move",
            play("Bash"),
            fight(["Bash", "Strike_R"], enemies="Large Slime", then=weaken(36)),
        ),
        ("selection", play("Armaments"), fight(["Armaments", "Strike_R", "Bash"])),
        ("fight or the floor ended", play("Bash"), fight(["Bash", "Strike_R"], then=weaken(1))),
        ("fight or the floor ended", pick("Rest"), room("R")),
        ("turn ended", end(3), fight(["Strike_R"], ["Strike_R"] * 5)),
    ],
)
async def test_the_rest_of_a_batch_is_dropped_but_notes_run(tmp_path, why, first, stage):
    async with playing(tmp_path, stage) as player:
        replies = await player.batch(first, play("Strike", 0), NOTE, end(9))
        assert statuses(replies[1:]) == ["skipped", "ok", "skipped"]
        assert replies[1].is_error and why in replies[1].text
        assert "kept" in await player.text("notes")
        assert not any(call.steps for call in player.log().entries[-3:])


@pytest.mark.parametrize(("enemies", "status"), [(1, "ok"), (2, "skipped")])
async def test_lightning_stops_a_batch_only_if_its_target_was_random(tmp_path, enemies, status):
    stage = fight(["Dualcast", "Strike_B", "Zap"], enemies=enemies)
    async with playing(tmp_path, stage, character="defect") as player:
        assert statuses(await player.batch(play("Dualcast"), play("Strike", 0))) == ["ok", status]


@pytest.mark.parametrize(
    "first",
    [
        play("Secret Technique", target_card_names=["Flex"]),
        play("Dual Wield", target_card_names=["Bash"]),
        play("Power Through"),
        play("Shockwave"),  # It lowers the intent's damage, which is not another move.
    ],
)
async def test_what_can_be_foreseen_does_not_stop_a_batch(tmp_path, first):
    hand = ["Secret Technique", "Dual Wield", "Power Through", "Shockwave", "Bash", "Strike_R"]
    async with playing(tmp_path, fight(hand, ["Flex", "Havoc"], energy=9)) as player:
        assert statuses(await player.batch(first, play("Strike"))) == ["ok", "ok"]


async def test_the_result_that_interrupts_shows_the_new_hand(tmp_path):
    async with playing(tmp_path, fight(["Pommel Strike", "Strike_R"], ["Cleave"])) as player:
        first, _ = await player.batch(play("Pommel Strike"), end())
        assert "Cleave: cost 1" in first.text
        assert statuses(await player.batch(play("Cleave"))) == ["ok"]


async def test_an_end_turn_after_the_turn_ended_by_itself_keeps_its_forecast(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"], DRAW)) as player:
        first, second = await player.batch(play("Strike"), end(2, predicted_hp_after_turn=75))
        assert "Turn 2" in first.text and not second.is_error
        [forecast] = player.log().entries[-1].forecasts
        assert (forecast.turn, forecast.hp_after_turn) == (1, 75)
        assert (await player.json("observation"))["combat"]["turn"] == 2


@pytest.mark.parametrize(
    ("card", "reminded"),
    [("Strike", True), ("Armaments", True), ("Pommel Strike", False), ("Sword Boomerang", False)],
)
async def test_a_single_play_gets_a_reminder(tmp_path, card, reminded):
    hand = ["Strike_R", "Armaments", "Pommel Strike", "Sword Boomerang"]
    async with playing(tmp_path, fight(hand, DRAW)) as player:
        [reply] = await player.batch(play(card))
        assert (REMINDER in reply.text) == reminded
        assert REMINDER not in (await player.batch(NOTE))[0].text


async def test_without_a_last_mark_the_reminder_comes_with_the_next_batch(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"] * 4, energy=9)) as player:
        texts = [
            (await player.call("play_card", {"spire-mcp/batch": batch}, card_name="Strike")).text
            for batch in "abb"
        ]
        assert [REMINDER in text for text in texts] == [False, True, False]


async def test_calls_with_no_batch_id_never_stop_one_another(tmp_path):
    async with playing(
        tmp_path, fight(["Pommel Strike", "Strike_R"], DRAW), client="inspector-cli"
    ) as player:
        await player.refused("play_card", card_name="Nothing")
        texts = [
            await player.do("play_card", card_name=card) for card in ("Pommel Strike", "Strike")
        ]
        assert not any(word in text for text in texts for word in ("ack=", REMINDER, "skipped"))


async def test_the_single_action_arm(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"] * 3), actions="single") as player:
        replies = await player.batch(play("Strike"), NOTE, play("Strike"))
        assert statuses(replies) == ["ok", "ok", "skipped"] and "only one action" in replies[2].text
        assert REMINDER not in (await player.batch(play("Strike")))[0].text
        assert "one game action" in (await player.prompt("system"))[0]


async def test_calls_that_arrive_at_once_run_in_order(tmp_path):
    async with playing(tmp_path) as player:
        async with anyio.create_task_group() as tasks:
            for n in range(50):
                tasks.start_soon(lambda n=n: player.call("save_note", key=str(n), note="x"))
        assert [call.arguments["key"] for call in player.log().entries[1:]] == [
            *map(str, range(50))
        ]


async def test_a_repeated_call_id_gets_the_logged_reply(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"] * 3)) as player:
        first = await player.call("play_card", {"spire-mcp/call": "c1"}, card_name="Strike")
        await player.do("play_card", card_name="Strike")
        assert await player.call("play_card", {"spire-mcp/call": "c1"}, card_name="Strike") == first
        assert (await player.json("observation"))["combat"]["energy"] == 1


async def test_tools_beyond_the_papers_can_be_withheld(tmp_path):
    async with playing(tmp_path) as player:
        assert (await player.call("get_state", {"spire-mcp/extras": False})).status == "refused"


def turn(*calls):
    return [{"tool": tool, "arguments": arguments} for tool, arguments in calls]


async def test_play_turn_is_a_batch(tmp_path):
    async with playing(tmp_path, fight(["Strike_R", "Pommel Strike", "Anger"], DRAW)) as player:
        actions = turn(play("Strike"), play("Pommel Strike"), play("Anger"), NOTE, end())
        text = await player.do("play_turn", actions=actions)
        assert text.count("Played") == 2 and text.count("Skipped") == 1 and "Saved the note" in text
        assert names((await player.json("observation"))["combat"]["hand"]) == ["Anger", "Defend"]
        assert "Turn 2" in await player.do("play_turn", actions=turn(play("Anger"), end(1)))
        for call in (("play_turn", {"actions": turn(end(9))}), ("lookup", {"name": "deck"})):
            text = await player.refused("play_turn", actions=turn(call))
            assert f"{call[0]} cannot go inside play_turn" in text


async def test_a_combo_runs_until_the_fight_ends(tmp_path):
    async with playing(tmp_path, fight(["Flash of Steel"], discard=["Finesse"])) as player:
        text = await player.do("play_combo", card_names=["Flash of Steel", "Finesse"])
        assert "stopped after 67 plays" in text and len(text) < 1500
        assert (await player.json("observation"))["screen"] == "rewards"


async def test_a_combo_stops_when_a_card_is_missing_or_a_pass_changes_nothing(tmp_path):
    async with playing(tmp_path / "a", fight(["Strike_R", "Strike_R", "Defend_R"])) as player:
        await player.refused("play_combo", card_names=["Bash"])
        assert "2 plays" in await player.do("play_combo", card_names=["Strike"])
        assert "1 play." in await player.do("play_combo", card_names=["Defend"])
    async with playing(tmp_path / "b", fight(["Impatience"], discard=["Impatience"])) as player:
        assert "changed nothing" in await player.do("play_combo", card_names=["Impatience"])


async def test_a_combo_stops_at_its_limit(tmp_path):
    stage = fight(["Flash of Steel"], discard=["Flash of Steel"], then=weaken(9000))
    async with playing(tmp_path, stage) as player:
        assert "limit of 1,000" in await player.do("play_combo", card_names=["Flash of Steel"])
        assert (await player.json("observation"))["combat"]["enemies"][0]["hp"] == 6000
