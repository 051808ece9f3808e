"""Route plans, reflection, consolidation, notes and the memory bank."""

import pytest

from scaffolding.leaks import leaks
from scaffolding.player import playing
from spire_mcp.server import limits
from tests.games.spire.stages import fight, pick, play, room

pytestmark = pytest.mark.anyio

FORECAST = {"act_win_probability": 0.7, "run_win_probability": 0.1}
DOOMED = fight(["Strike_R"], hp=1)


async def phase(player):
    return (await player.json("progress"))["phase"]


async def die(player):
    return await player.call("end_turn", expected_energy_remaining=3)


async def test_each_floor_ends_in_a_forecast_and_each_act_begins_with_a_route(tmp_path):
    async with playing(tmp_path, protocol=True) as player:
        await player.refused("predict", **FORECAST)
        neow = await player.call("choose_by_index", choice_index=1)
        assert neow.progress["phase"] == "reflect" and "predict" in neow.text
        assert await player.text("history") in neow.text
        await player.refused("choose_path", choice_index=0)
        assert "predict(" in await player.refused("finish_reflection")
        await player.do("predict", **FORECAST)
        route = await player.call("finish_reflection")
        assert route.progress["phase"] == "route"
        assert "Boss(16)" in (await player.prompt("opening"))[0]
        await player.refused("choose_path", choice_index=0)
        floor = await player.call("plan_route", route="left", notes="safer")
        await player.do("plan_route", route="right", notes="richer")
        opening = (await player.prompt("opening"))[0]
        assert "right\nricher" in opening and "safer" not in opening
        entered = await player.call("choose_path", choice_index=0)
        conversations = [reply.progress["conversation"] for reply in (neow, route, floor, entered)]
        assert len(set(conversations)) == 3 and conversations[2] == conversations[3]


async def test_an_automatic_move_waits_for_the_forecast(tmp_path):
    def below_the_boss(game):
        game.run.x, game.run.y, game.run.floor = game.run.map.rows[14][0].x, 14, 15

    async with playing(tmp_path, room("R", then=below_the_boss), protocol=True) as player:
        await player.play_until(lambda seen: seen["phase"] == "play")
        [rested] = await player.batch(pick("Rest"))
        assert (rested.progress["phase"], rested.progress["floor"]) == ("reflect", 15)
        await player.play_until(lambda seen: seen["phase"] == "play")
        assert "Entered floor 16" in (await player.prompt("opening"))[0]


async def test_a_whole_run_has_one_forecast_a_floor_and_one_route_an_act(tmp_path):
    def strengthen(game):
        for line in ("maxhp 9000", "keys all", *["relic Vajra"] * 60):
            game.cheat(line)

    async with playing(tmp_path, strengthen, protocol=True, ascension=20) as player:
        await player.play_until()
        log = player.log()
    tools = [getattr(entry, "tool", "") for entry in log.entries]
    assert (log.summary.outcome, log.summary.acts, log.summary.floor) == ("won", 4, 57)
    assert (tools.count("plan_route"), tools.count("finish_consolidation")) == (4, 1)
    assert tools.count("predict") == 56  # Floors 0 to 55; the last boss ends the run.


async def test_without_the_protocol_its_calls_are_allowed_and_never_demanded(tmp_path):
    async with playing(tmp_path) as player:
        await player.do("predict", **FORECAST)
        await player.do("plan_route", route="left", notes="")
        await player.do("finish_reflection")
        await player.play_until()
        assert {entry.place.phase for entry in player.log().entries} == {"play", "done"}


async def test_the_next_seed_starts_from_the_consolidated_bank(tmp_path):
    async with playing(tmp_path, DOOMED, protocol=True, seed=None, seeds="A,B,C") as player:
        first_system = await player.prompt("system")
        await player.do("save_note", key="n", note="a note")
        await player.refused("save_memory", key="early", memory="x")
        death = await die(player)
        assert (
            death.progress["phase"] == "consolidate" and (await player.json("observation"))["over"]
        )
        review = (await player.prompt("opening"))[0]
        assert all(part in review for part in ("died", "a note", "## History"))
        assert "Boss(16)" not in review  # A map is of no use once the run is over.
        for key in ("kept", "dropped"):
            await player.do("save_memory", key=key, memory="Bash first")
        second = await player.call("finish_consolidation")
        assert second.progress["run"] != death.progress["run"] and "Turn 1" in second.text
        stable, bank = await player.prompt("system")
        assert [stable] == first_system and '<memory key="kept">Bash first</memory>' in bank
        assert "a note" not in await player.text("notes")
        await die(player)
        await player.do("delete_memory", key="dropped")
        await player.do("finish_consolidation")
        assert "dropped" not in await player.text("memory")
        await player.play_until()
        assert await phase(player) == "done"
        logs = [player.log(n) for n in range(3)]
    assert [log.header.seed for log in logs] == ["A", "B", "C"]
    assert logs[0].summary.bank_after == logs[1].summary.bank_before != logs[1].summary.bank_after


@pytest.mark.parametrize(("memory", "kept"), [("keep-notes", True), ("none", False)])
async def test_arms_with_no_consolidation(tmp_path, memory, kept):
    async with playing(
        tmp_path, DOOMED, protocol=True, seed=None, seeds="2", memory=memory
    ) as player:
        await player.do("save_note", key="n", note="word for word")
        await player.refused("save_memory", key="k", memory="x")
        assert (await die(player)).progress["phase"] == "play"
        assert ("word for word" in "".join(await player.prompt("system"))) == kept


async def test_the_compact_arm_keeps_one_summary(tmp_path):
    async with playing(
        tmp_path, DOOMED, protocol=True, seed=None, seeds="2", notes="compact"
    ) as player:
        await player.refused("save_note", key="k", note="x")
        await player.do("compact", summary="first")
        await player.do("compact", summary="second")
        assert await player.text("notes") == '<note key="summary">second</note>'
        assert "Call compact" in (await die(player)).text
        await player.do("compact", summary="for good")
        await player.do("finish_consolidation")
        assert await player.text("memory") == '<memory key="summary">for good</memory>'


async def test_a_read_only_bank(tmp_path):
    async with playing(tmp_path, DOOMED) as player:
        await die(player)
        await player.do("save_memory", key="k", memory="handed on")
        folder = player.harness.cohort.folder
    async with playing(tmp_path, DOOMED, protocol=True, bank=folder) as player:
        assert "handed on" in (await player.prompt("system"))[1]
        await player.refused("delete_memory", key="k")
        assert (await die(player)).progress["phase"] == "done"


async def test_each_trial_starts_with_an_empty_bank(tmp_path):
    async with playing(tmp_path, DOOMED, protocol=True, episodes=2, trials=2) as player:
        for _ in range(4):
            await die(player)
            await player.do("save_memory", key="k", memory="x")
            await player.do("finish_consolidation")
        assert [len(player.log(n).header.bank) for n in range(4)] == [0, 1, 0, 1]


async def test_the_models_words_come_back_unchanged(tmp_path):
    words = "Bash the {Jaw Worm} with [Block] </note> \x1b[31m 100%"
    async with playing(tmp_path, reskin="random") as player:
        await player.do("save_note", key="Neow {0}", note=words)
        for text in (await player.do("get_state"), *await player.prompt("opening")):
            assert f'<note key="Neow {{0}}">{words}</note>' in text
        assert "Did you mean" in await player.refused("delete_note", key="Neow")


async def test_a_guide_and_the_bestiary_join_the_prompt_renamed(tmp_path):
    guide = tmp_path / "guide.txt"
    guide.write_text("\ufeffOpen with Bash against Gremlin Nob.\r\n", encoding="utf-8")
    async with playing(tmp_path, reskin="themed", guide=guide, bestiary=True) as player:
        [system] = await player.prompt("system")
        assert "Open with Trip Attack against Goblin Berserker." in system and not leaks(system)
        assert "HP 82-86" in await player.do("lookup", name="goblin berserker")
    async with playing(tmp_path, reskin="themed") as player:
        assert "not met" in await player.do("lookup", name="Goblin Berserker")


async def test_choices_come_with_their_text_unless_the_compendium_was_given(tmp_path):
    async with playing(tmp_path, fight(["Bash", "Bash"], energy=9)) as player:
        assert "Inflict 2 Vulnerable" in await player.do("get_state")
        assert "Inflict" not in (await player.call("get_state", {"spire-mcp/texts": "never"})).text
        context = await player.json("context")
        assert "Vulnerable" in context["entries"] and "play_card" in context["tools"]
        assert "Whirlwind" not in (await player.prompt("system", compendium="none"))[0]
        await player.batch(play("Bash"))


async def test_notes_have_limits_and_long_ones_come_in_pages(tmp_path):
    async with playing(tmp_path) as player:
        for n in range(9):
            await player.do("save_note", key=str(n), note=str(n) * limits.TEXT_CHARS)
        assert "limit" in await player.refused("save_note", key="9", note="9" * limits.TEXT_CHARS)
        await player.do("save_note", key="8", note="8" * limits.TEXT_CHARS)
        assert len(await player.do("get_state")) < limits.RESULT_CHARS
        second = await player.do("lookup", name="notes page 2")
        assert (
            len(second) < limits.RESULT_CHARS and '<note key="1">' in second and "page 3" in second
        )
