"""Runs outlive the process, and faults lose nothing that was acknowledged."""

import errno
import random

import anyio
import pytest

from scaffolding.player import StagedGame, playing
from spire_mcp.bridge import commands
from spire_mcp.records.entries import Failure
from spire_mcp.records.log import LogWriter
from tests.games.spire.stages import fight, play, weaken

pytestmark = pytest.mark.anyio

DOOMED = fight(["Strike_R"], hp=1)


def steps(log):
    return [step for entry in log.entries for step in entry.steps]


@pytest.mark.parametrize("protocol", [False, True])
async def test_a_server_for_each_call_plays_the_same_run_as_one_server(tmp_path, protocol):
    async def step(player, rng):
        opening, actions = await player.prompt("opening"), await player.json("actions")
        await player.take(rng.choice(actions[:2]))
        return opening, actions

    options = {"protocol": protocol, "reskin": "themed", "seed": "7"}
    async with playing(tmp_path / "one", **options) as player:
        rng = random.Random(0)
        unbroken = [await step(player, rng) for _ in range(25)], steps(player.log())
    rng, shown = random.Random(0), []
    for _ in range(25):
        async with playing(tmp_path / "many", **options) as player:
            shown.append(await step(player, rng))
    assert (shown, steps(player.log())) == unbroken


async def test_a_restart_does_not_repeat_what_the_last_reply_showed(tmp_path):
    texts, once = [], {"spire-mcp/texts": "once"}
    for restarts in (False, True):
        async with playing(tmp_path / str(restarts), protocol=True) as player:
            replies = []
            for n in range(4):
                action = (await player.json("actions"))[0]
                meta = once | {"spire-mcp/batch": f"b{n}", "spire-mcp/last": True}
                await player.call(action["tool"], meta, **action["arguments"])
                if restarts:
                    await player.harness.aclose()
                replies.append((await player.call("save_note", once, key="k", note="n")).text)
            texts.append(replies)
    assert texts[0] == texts[1]


async def test_a_batch_survives_a_restart(tmp_path):
    stage = fight(["Strike_R", "Pommel Strike", "Anger"], ["Bash"], enemies=3, then=weaken(1))
    replies = []
    for sent in (1, 2, 3):
        async with playing(tmp_path, stage) as player:
            calls = [play("Strike", 0), play("Pommel Strike", 2), play("Anger", 1)][:sent]
            again = [
                await player.call(tool, {"spire-mcp/batch": "b", "spire-mcp/call": n}, **arguments)
                for n, (tool, arguments) in enumerate(calls)
            ]
            assert again[:-1] == replies
            replies = again
            enemies = (await player.json("observation"))["combat"]["enemies"]
    assert [reply.status for reply in replies] == ["ok", "ok", "skipped"]
    assert [enemy["hp"] for enemy in enemies] == [100, 91]


async def test_a_run_that_another_server_holds_is_left_alone(tmp_path):
    async with playing(tmp_path, seed=None) as first, playing(tmp_path, seed=None) as second:
        await first.do("save_note", key="whose", note="first")
        assert "first" not in await second.do("get_state")
        assert first.log(0).header.seed != first.log(1).header.seed
    async with (
        playing(tmp_path, protocol=True) as first,
        playing(tmp_path, protocol=True) as second,
    ):
        await first.do("get_state")
        assert "another server" in (await second.call("get_state")).text


async def test_new_run_follows_the_end_and_a_repeated_seed_is_marked(tmp_path):
    async with playing(tmp_path, DOOMED) as player:
        await player.do(
            "play_turn", actions=[{"tool": "save_note", "arguments": {"key": "k", "note": "x"}}]
        )
        await player.refused("new_run")
        assert "new_run" in await player.do("end_turn", expected_energy_remaining=3)
        assert await player.json("actions") == [] and player.log().summary.outcome == "died"
        await player.refused("skip")
        await player.do("save_memory", key="k", memory="a lesson")
        assert "a lesson" in await player.do("new_run")
        assert player.log(0).summary.marks == ("unsupervised",)
        assert player.log(1).header.marks == ("unsupervised", "repeated")


async def test_a_torn_last_line_is_dropped(tmp_path):
    async with playing(tmp_path) as player:
        await player.do("save_note", key="k", note="safe")
        path = player.harness.cohort.log_path(player.log().header.key)
    with path.open("ab") as log:
        log.write(b'{"type":"call","tool":"choo')
    async with playing(tmp_path) as player:
        assert "safe" in await player.do("get_state")
        assert [entry.tool for entry in player.log().entries[1:]] == ["save_note", "get_state"]


async def test_a_summary_that_was_torn_off_is_written_again(tmp_path):
    async with playing(tmp_path, DOOMED) as player:
        await player.play_until()
        path = player.harness.cohort.log_path(player.log().header.key)
    whole = path.read_bytes()
    path.write_bytes(whole[:-30])
    async with playing(tmp_path, DOOMED) as player:
        assert (await player.json("observation"))["over"]
    assert path.read_bytes() == whole


async def test_a_damaged_log_is_kept_and_another_run_begins(tmp_path):
    async with playing(tmp_path) as player:
        await player.do("choose_by_index", choice_index=1)
        path = player.harness.cohort.log_path(player.log().header.key)
    damaged = path.read_bytes().replace(b'"choose 1"', b'"choose 2"')
    path.write_bytes(damaged)
    async with playing(tmp_path) as player:
        assert (await player.json("progress"))["step"] == 0
    assert path.read_bytes() == damaged


async def test_a_full_disk_takes_the_call_back(tmp_path, monkeypatch):
    class Full:
        def __init__(self, file):
            self.file = file

        def write(self, data):
            self.file.write(data[:20])
            raise OSError(errno.ENOSPC, "No space left on device")

        def __getattr__(self, name):
            return getattr(self.file, name)

    async with playing(tmp_path, fight(["Strike_R"] * 3)) as player:
        await player.do("play_card", card_name="Strike")
        writer: LogWriter = await player.harness.read(lambda run: run.log._writer)
        monkeypatch.setattr(writer, "_file", Full(writer._file))
        reply = await player.call("play_card", card_name="Strike")
        assert reply.status == "failed" and "No space left" in reply.text
        assert "94->88" in await player.do("play_card", card_name="Strike")
        assert len(player.log().entries) == 3


async def test_a_cancelled_call_finishes_and_is_logged(tmp_path):
    class Slow(StagedGame):
        async def send(self, command):
            if isinstance(command, commands.Play):
                scope.cancel()
                await anyio.sleep(0.05)
            return await super().send(command)

    async with playing(tmp_path, fight(["Strike_R"] * 3), channel=Slow, mode="legacy") as player:
        with anyio.CancelScope() as scope:
            await player.call("play_card", card_name="Strike")
        assert scope.cancelled_caught
        assert (await player.json("observation"))["combat"]["energy"] == 2
        assert player.log().entries[-1].tool == "play_card"


class Faulty(StagedGame):
    async def send(self, command):
        if isinstance(command, commands.End):
            raise KeyError("Gremlin Nob")
        return await super().send(command)


async def test_an_exception_is_a_harness_failure_with_a_log_that_leads_to_it(tmp_path):
    stage = fight(["Strike_R"], ["Bash"])
    async with playing(tmp_path, stage, channel=Faulty, protocol=True) as player:
        reply = await player.call("play_card", card_name="Strike")
        assert reply.status == "failed" and "Gremlin" not in reply.text
        assert await player.json("actions") == []
        failure, summary = player.log().records[-2:]
        assert isinstance(failure, Failure) and failure.commands == ["play 1 0", "end"]
        assert "KeyError" in failure.trace and summary.outcome == "failed"
    async with playing(tmp_path, stage, protocol=True) as player:  # The fault has been mended.
        assert "Turn 2" in await player.do("play_card", card_name="Strike")
        assert player.log().summary is None


async def test_free_play_goes_on_after_a_failure(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"]), channel=Faulty) as player:
        await player.call("end_turn", expected_energy_remaining=3)
        assert (await player.call("new_run")).progress["phase"] == "play"


async def test_a_screen_within_a_turn_is_logged_only_where_a_retry_could_ask_for_it(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"] * 3, ["Bash"] * 5)) as player:
        alone = await player.do("play_card", card_name="Strike")
        named = await player.call("play_card", {"spire-mcp/call": "1"}, card_name="Strike")
        last = await player.do("play_card", card_name="Strike")
        logged = [call.text for call in player.log().entries[1:]]
    assert "Enemies" in alone and logged[0] == alone.splitlines()[0]
    assert logged[1:] == [named.text, last] and "Turn 2" in last


async def test_a_resumed_run_knows_that_the_opening_was_read_after_a_policys_move(tmp_path):
    stage, texts = fight(["Bash"] * 4, energy=9, potions=["Block Potion"] * 2), []
    never = {"spire-mcp/texts": "never"}
    by_policy = never | {"spire-mcp/from": "policy"}
    for restarts in (False, True):
        async with playing(tmp_path / str(restarts), stage) as player:
            potion = next(a for a in await player.json("actions") if a["tool"] == "use_potion")
            assert not (await player.call("use_potion", by_policy, **potion["arguments"])).is_error
            await player.client.get_prompt("opening", meta=never)
            if restarts:
                await player.harness.aclose()
            texts.append((await player.call("play_card", never, card_name="Bash")).text)
    assert texts[0] == texts[1]
