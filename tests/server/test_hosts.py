"""Agent hosts, which send no batch id."""

import re

import mcp_types as types
import pytest

from scaffolding.player import playing
from spire_mcp.server import limits
from tests.games.spire.stages import end, fight, names, number, play, rewards, weaken

pytestmark = pytest.mark.anyio

DRAWS = fight(["Pommel Strike", "Strike_R", "Anger"], ["Defend_R"] * 10)
RESPONSE = (play("Pommel Strike"), play("Strike"), end())


async def respond(player, *calls, meta=None):
    return [await player.call(tool, meta, **arguments) for tool, arguments in calls]


def statuses(replies):
    return [reply.status for reply in replies]


def code(reply):
    return re.search(r'ack="(\w+)"', reply.text)[1]


@pytest.mark.parametrize("client", ["claude-code", "codex-mcp-client", "opencode"])
async def test_an_ack_lifts_a_halt(tmp_path, client):
    async with playing(tmp_path, DRAWS, client=client) as player:
        tools = {tool.name: tool for tool in (await player.client.list_tools()).tools}
        assert "ack" in tools["play_card"].input_schema["properties"]
        assert ("end_batch" in tools) == (client == "claude-code")
        replies = await respond(player, *RESPONSE)
        assert statuses(replies) == ["ok", "skipped", "skipped"]
        ack = code(replies[0])
        assert code(await player.call("get_state")) == ack  # As after a compaction.
        assert statuses(await respond(player, play("Strike", ack="guess"))) == ["skipped"]
        again = await respond(player, play("Strike", ack=ack), play("No", ack=ack), end(1, ack=ack))
        assert statuses(again) == ["ok", "refused", "skipped"]


async def test_claude_codes_hook_lifts_a_halt(tmp_path):
    async with playing(tmp_path, DRAWS, client="claude-code") as player:
        await respond(player, *RESPONSE)
        await player.do("end_batch")
        replies = await respond(player, play("Strike"), end(1), end(3))
        assert statuses(replies) == ["ok", "ok", "skipped"] and "ack=" not in replies[1].text


async def test_each_codex_script_is_a_batch(tmp_path):
    async with playing(tmp_path, DRAWS, client="codex-mcp-client") as player:
        first = await respond(player, *RESPONSE, meta={"callId": "exec-1", "itemId": "a"})
        second = await respond(player, play("Strike"), meta={"callId": "exec-2", "itemId": "b"})
        assert statuses(first + second) == ["ok", "skipped", "skipped", "ok"]


async def test_opencodes_cancellations_lift_a_halt(tmp_path):
    async with playing(tmp_path, DRAWS, client="opencode", mode="legacy") as player:
        await respond(player, *RESPONSE)
        params = types.CancelledNotificationParams(request_id=2)
        await player.client.session.send_notification(types.CancelledNotification(params=params))
        assert statuses(await respond(player, play("Strike"))) == ["ok"]


async def test_numbers_hold_until_the_screen_is_shown_again(tmp_path):
    stage = fight(["Strike_R"] * 3, enemies=3, then=weaken(1))
    async with playing(tmp_path / "a", stage, client="opencode") as player:
        await respond(player, play("Strike", 0), play("Strike", 1))
        enemies = (await player.json("observation"))["combat"]["enemies"]
        assert [enemy["hp"] for enemy in enemies] == [94, 100]
    stage = rewards(("RELIC", "Anchor"), ("RELIC", "Vajra"), ("RELIC", "Lantern"))
    async with playing(tmp_path / "b", stage, client="opencode") as player:
        await respond(player, number(0), number(1))
        assert names((await player.json("observation"))["choices"]) == ["Lantern"]


async def test_the_instructions_start_an_agent_off(tmp_path):
    async with playing(tmp_path, client="codex-mcp-client") as player:
        instructions = player.client.instructions
        assert len(instructions.split("\n")[0]) <= 250 and "get_state" in instructions[:100]
        assert len(instructions) <= 4096
        assert (await player.do("get_state")).endswith("Next: choose_by_name.")


async def test_no_result_outgrows_a_host(tmp_path):
    def endure(game):
        game.player.gain_max_hp(9000)

    async with playing(
        tmp_path, fight(["Strike_R"], then=endure), client="opencode", bestiary=True
    ) as player:
        for topic in ("compendium", "rules"):
            assert len(await player.do("lookup", name=topic)) <= limits.RESULT_CHARS


async def test_a_reflection_needs_no_ack_but_the_next_move_does(tmp_path):
    forecast = ("predict", {"act_win_probability": 1, "run_win_probability": 1})
    route = ("plan_route", {"route": "left", "notes": ""})
    async with playing(tmp_path, client="opencode", protocol=True) as player:
        await respond(player, number(1))
        replies = await respond(player, forecast, ("finish_reflection", {}), route, number(0))
        assert statuses(replies) == ["ok", "ok", "ok", "skipped"]
        await player.do("choose_path", choice_index=0, ack=code(replies[-1]))


async def test_the_words_in_a_cards_text_are_explained_once(tmp_path):
    stage = fight(["Bash", "Strike_R"], ["Bash"] * 5)
    async with playing(tmp_path, stage, client="opencode", reskin="themed") as player:
        assert "Terms:\n Exposed (debuff): Takes 50% more" in await player.do("get_state")
        assert "Terms:" not in await player.do("end_turn", expected_energy_remaining=3)
        assert "Terms:" in await player.do("get_state")
