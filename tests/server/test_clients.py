"""Several clients of one server, and several servers of one cohort."""

import shutil
from contextlib import asynccontextmanager

import mcp
import pytest
from mcp_types import Implementation

from scaffolding.player import Player, playing
from spire_mcp.server import limits
from spire_mcp.server.mcp.app import build_server
from spire_mcp.server.mcp.http import on_loopback
from tests.games.spire.stages import end, fight, play, weaken

pytestmark = pytest.mark.anyio

# The first enemy dies to one Strike, after which the others are renumbered.
THREE = fight(["Strike_R"] * 3, ["Bash"] * 5, enemies=3, then=weaken(1))


@asynccontextmanager
async def joined(player, name="test", server=None, mode="auto"):
    """Another client of the same game."""
    info = Implementation(name=name, version="1.0")
    server = server or build_server(player.harness)
    async with mcp.Client(server, client_info=info, mode=mode) as connection:
        yield Player(connection, player.harness, player.games)


async def read_everything(reader):
    for resource in (await reader.client.list_resources()).resources:
        await reader.text(resource.name)
    for prompt in (await reader.client.list_prompts()).prompts:
        await reader.prompt(prompt.name)


async def send(player, call, /, **meta):
    tool, arguments = call
    return await player.call(tool, {f"spire-mcp/{k}": v for k, v in meta.items()}, **arguments)


async def enemies_hp(player):
    return [enemy["hp"] for enemy in (await player.json("observation"))["combat"]["enemies"]]


@pytest.mark.parametrize("client", ["claude-code", "codex", "opencode"])
async def test_a_hosts_own_reading_does_not_renumber_its_batch(tmp_path, client):
    async with playing(tmp_path, THREE, client=client) as player:
        await send(player, play("Strike", 0))
        await read_everything(player)
        await send(player, play("Strike", 1))
        assert await enemies_hp(player) == [94, 100]


async def test_a_clients_own_reading_counts_from_its_next_batch(tmp_path):
    async with playing(tmp_path, THREE) as player:
        await send(player, play("Strike", 0), batch="a")
        await player.json("observation")
        await player.do("lookup", name="deck")
        await send(player, play("Strike", 1), batch="a")
        await send(player, play("Strike", 1), batch="b")
        assert await enemies_hp(player) == [94, 94]


@pytest.mark.parametrize("client", ["test", "claude-code"])
async def test_a_watcher_changes_nothing_that_the_player_is_told(tmp_path, client):
    calls = [play("Strike", 0), play("Strike", 1), play("No"), play("Strike", 1), end(1)]
    played = []
    for watched in (False, True):
        async with (
            playing(tmp_path / str(watched), THREE, client=client) as player,
            joined(player, client) as watcher,
        ):
            replies = [await player.call("get_state")]
            for number, call in enumerate(calls):
                if watched:
                    await read_everything(watcher)
                    await watcher.client.get_prompt("system", meta={"spire-mcp/texts": "never"})
                    await watcher.call("get_state")
                    await watcher.call("lookup", name="zzz")
                if watched and client != "test":
                    await watcher.call("end_batch")
                meta = {"batch": (number + 1) // 2} if client == "test" else {}
                replies.append(await send(player, call, **meta))
            # An ack code follows from the length of the log.
            played.append([reply.text.partition("ack=")[0] for reply in replies])
            played.append(await enemies_hp(player))
    assert played[:2] == played[2:] and played[1][0] == 94


@pytest.mark.parametrize(("mode", "name"), [("legacy", "test"), ("auto", "inspector")])
async def test_clients_over_http_are_told_apart(tmp_path, mode, name):
    async with (
        playing(tmp_path, THREE) as local,
        on_loopback(build_server(local.harness)) as url,
        joined(local, "test", url, mode) as player,
        joined(local, name, url, mode) as watcher,
    ):
        await send(player, play("Strike", 0), batch="a")
        await watcher.json("observation")
        await send(player, play("Strike", 1), batch="b")
        await player.json("observation")
        await send(player, play("Strike", 1), batch="c")
        assert await enemies_hp(player) == [94, 94]


async def test_texts_holds_for_one_request(tmp_path):
    async with playing(tmp_path, fight(["Bash"])) as player:
        assert "Terms:" not in (await send(player, ("get_state", {}), texts="never")).text
        assert "Terms:" in await player.do("get_state")


async def test_a_batch_survives_a_reconnection_but_an_old_id_is_not_revived(tmp_path):
    async with playing(tmp_path, THREE) as player:
        await send(player, play("No"), batch="1")
        async with joined(player) as again:
            assert (await send(again, play("Strike", 1), batch="1")).status == "skipped"
            assert (await send(again, play("Strike", 1), batch="2")).status == "ok"
            assert (await send(again, play("Strike", 1), batch="1")).status == "ok"


async def test_passing_clients_do_not_push_out_one_that_plays(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CLIENTS", 2)
    async with playing(tmp_path, THREE) as player:
        for number, target in enumerate((0, 1, 1)):
            await send(player, play("Strike", target), batch=number)
            async with joined(player) as watcher:
                await watcher.json("observation")
        assert await player.harness.read(lambda run: len(run.clients)) == 2
        assert (await enemies_hp(player))[0] == 88


async def test_two_windows_of_one_host_each_come_back_to_their_own_game(tmp_path, monkeypatch):
    async def run_in(folder, player):
        (tmp_path / folder).mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / folder)
        return (await player.call("get_state")).progress["run"]

    async with playing(tmp_path / "runs") as one, playing(tmp_path / "runs") as two:
        runs = [await run_in("a", one), await run_in("b", two)]
    async with playing(tmp_path / "runs") as one, playing(tmp_path / "runs") as two:
        assert [await run_in("a", one), await run_in("b", two)] == runs


async def test_a_run_survives_the_deletion_of_its_whole_folder(tmp_path):
    async with playing(tmp_path / "runs") as player:
        await player.do("save_note", key="a", note="First.")
        shutil.rmtree(tmp_path / "runs")
        await player.do("save_note", key="b", note="Second.")
    async with playing(tmp_path / "runs") as player:
        notes = await player.text("notes")
        assert "First." in notes and "Second." in notes


async def test_an_agent_may_number_its_calls_anew_after_a_restart(tmp_path):
    notes = [("save_note", {"key": key, "note": "Kept."}) for key in "abc"]
    async with playing(tmp_path, agent="mine") as player:
        for number, note in enumerate(notes[:2], 1):
            await send(player, note, call=number, batch=number)
    async with playing(tmp_path, agent="mine") as player:
        await send(player, notes[1], call=2, batch=2)  # A retry of the last call does nothing.
        await send(player, notes[0], call=1, batch=1)
        await send(player, notes[2], call=2, batch=2)
        assert [list(call.notes) for call in player.log().entries[1:]] == [*map(list, "abac")]
