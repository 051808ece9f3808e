"""What free play adds to the paper's tools, and batches that run on where nothing went stale."""

import pytest

from scaffolding.player import playing
from spire_mcp.runner.verification.cohorts import verify_cohort
from spire_mcp.runner.verification.logs import verify_log
from spire_mcp.scoring.present.output import scores_json
from tests.games.spire.stages import end, fight, number, pick, play, rewards, room

pytestmark = pytest.mark.anyio

TWO_REMOVALS = {"character": "defect", "seed": "UE5QJ4Z84P4H"}
FORECAST = "predict", {"act_win_probability": 0.5, "run_win_probability": 0.1}


async def test_a_run_that_is_given_up_is_a_loss_where_it_stood(tmp_path):
    async with playing(tmp_path, seed=None) as player:
        await player.play_until(lambda seen: seen["floor"] == 2)
        assert "give_up" in await player.refused("new_run")
        assert "You gave up on floor 2." in await player.do("give_up")
        assert (await player.json("observation"))["over"] and not await player.json("actions")
        await player.refused("end_turn", expected_energy_remaining=9)
        await player.refused("give_up")
        await player.do("save_memory", key="k", memory="A lesson.")
        assert "run is over" in await player.do("get_state")
        log, path = player.log(), player.harness.cohort.log_path(player.log().header.key)
        assert "Floor 0" in await player.do("new_run")
        assert "A lesson." in await player.text("memory")
    assert (log.summary.outcome, log.summary.gave_up, log.summary.floor) == ("died", True, 2)
    assert verify_log(path) is None
    [cohort] = scores_json([tmp_path], verify_cohort)["cohorts"]
    assert (cohort["runs"], cohort["floor_mean"], cohort["harness_failures"]) == (1, 2, 0)


async def test_a_run_that_was_given_up_is_not_taken_up_again(tmp_path):
    async with playing(tmp_path, seed=None) as player:
        await player.play_until(lambda seen: seen["floor"] == 1)
        await player.do("give_up")
    async with playing(tmp_path, seed=None) as player:
        assert "Floor 0" in await player.do("get_state")


async def test_no_refusal_offers_the_screen_of_a_run_that_was_given_up(tmp_path):
    async with playing(tmp_path, rewards(["Anger"])) as player:
        await player.do("give_up")
        for _ in range(4):
            assert "Anger" not in await player.refused("choose_by_index", choice_index=0)


async def test_the_protocol_has_neither_tool(tmp_path):
    async with playing(tmp_path, protocol=True) as player:
        tools = {tool.name for tool in (await player.client.list_tools()).tools}
    assert tools.isdisjoint({"give_up", "pick_cards"})


async def test_several_cards_are_picked_in_one_call_or_none_is(tmp_path):
    async with playing(tmp_path, **TWO_REMOVALS) as player:
        assert "pick_cards" in await player.do("choose_by_index", choice_index=2)
        assert "not among" in await player.refused("pick_cards", card_names=["Zap", "Bash"])
        assert "not that many" in await player.refused("pick_cards", card_names=["Zap", "Zap"])
        assert "only 2" in await player.refused("pick_cards", card_names=["Strike"] * 3)
        text = await player.do("pick_cards", card_names=["Strike", "Strike"])
        assert "Removed from deck: 2x Strike" in text


async def test_picks_from_the_hand_are_confirmed_short_of_the_limit(tmp_path):
    async with playing(tmp_path, fight(["Purity", "Wound", "Wound", "Bash", "Anger"])) as player:
        await player.do("play_card", card_name="Purity")
        await player.do("pick_cards", card_names=["Wound", "Wound"])
        hand = (await player.json("observation"))["combat"]["hand"]
    assert [card["name"] for card in hand] == ["Bash", "Anger"]


async def test_a_pick_that_the_game_made_itself_is_not_called_unused(tmp_path):
    async with playing(tmp_path, fight(["Survivor", "Bash"], ["Flex"] * 9)) as player:
        text = await player.do("play_card", card_name="Survivor", target_card_names=["Bash"])
    assert "Discarded Bash." in text and 'The game did not ask you to pick "Bash".' in text


def forks_to(symbol):
    def stage(staged):
        run = staged.game.run
        first, *others = run.map.rows
        first = type(first)(node._replace(symbol=symbol) for node in first)
        run.map = run.map._replace(rows=(first, *others))

    return stage


@pytest.mark.parametrize(("symbol", "status"), [("R", "ok"), ("$", "skipped")])
async def test_a_plan_goes_on_into_a_rest_site_and_into_no_other_room(tmp_path, symbol, status):
    async with playing(tmp_path, forks_to(symbol)) as player:
        await player.play_until(lambda seen: seen["screen"] == "map")
        _, rest = await player.batch(("choose_path", {"choice_index": 0}), pick("Rest"))
    assert rest.status == status
    assert status == "ok" or rest.text.startswith("Skipped: you entered a room")


async def test_a_reflection_whose_forecast_ran_is_finished(tmp_path):
    async with playing(tmp_path, protocol=True) as player:
        await player.do("get_state")
        replies = await player.batch(number(1), FORECAST, ("finish_reflection", {}), number(0))
    assert [reply.status for reply in replies] == ["ok", "ok", "ok", "skipped"]


@pytest.mark.parametrize(
    ("slip", "status"),
    [(number(0), "ok"), (("save_note", {"key": "k"}), "skipped"), (("add_note", {}), "skipped")],
)
async def test_only_a_refused_note_keeps_a_reflection_open(tmp_path, slip, status):
    async with playing(tmp_path, protocol=True) as player:
        await player.batch(number(1))
        replies = await player.batch(slip, FORECAST, ("finish_reflection", {}))
    assert [reply.status for reply in replies] == ["refused", "ok", status]


async def test_after_a_boss_the_reflection_names_its_floor(tmp_path):
    def at_the_boss(staged):
        rewards(["Anger"])(staged)
        run = staged.game.run
        run.room, run.floor = "MonsterRoomBoss", 16

    async with playing(tmp_path, at_the_boss, protocol=True) as player:
        await player.play_until(lambda seen: seen["phase"] == "play")
        text = await player.do("skip")
        assert "Entered floor 17" in text and "Floor 16 over." in text
        assert "Floor 16 is over." in await player.do("get_state")


async def test_a_batch_of_purchases_says_once_that_the_numbers_hold(tmp_path):
    async with playing(tmp_path, room("$", gold=999)) as player:
        await player.do("get_state")
        replies = await player.batch(number(1), number(2), number(3))
    assert ["keep their numbers" in reply.text for reply in replies] == [True, False, False]


async def test_play_turn_names_what_did_not_run_once(tmp_path):
    stage = fight(["Pommel Strike", "Defend_R", "Strike_R"], ["Bash"] * 9)
    calls = [play("Pommel Strike"), play("Defend"), end()]
    async with playing(tmp_path, stage) as player:
        actions = [{"tool": tool, "arguments": arguments} for tool, arguments in calls]
        text = await player.do("play_turn", actions=actions)
    [line] = [line for line in text.splitlines() if "Skipped" in line]
    assert line.endswith('could not foresee: play_card("Defend"), end_turn.')


async def test_a_turn_that_ends_by_itself_is_told_once(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"], ["Bash"] * 9, energy=1)) as player:
        actions = [{"tool": tool, "arguments": given} for tool, given in (play("Strike"), end())]
        text = await player.do("play_turn", actions=actions)
    assert "by itself" in text and "already" not in text and "Skipped" not in text


async def test_the_reflection_is_explained_once_and_in_get_state(tmp_path):
    async with playing(tmp_path, rewards(["Anger"]), protocol=True) as player:
        await player.do("save_note", key="plan", note="A long plan.")
        asks = []
        while len(asks) < 2:
            text = await player.take((await player.json("actions"))[0])
            if (await player.json("observation"))["phase"] == "reflect" and "over" in text:
                asks.append(text)
        assert "insights" not in asks[1] and "A long plan." not in "".join(asks)
        assert "insights" in (state := await player.do("get_state")) and "A long plan." in state
