"""`--game files:DIR`, through an MCP client and the command line."""

import stat
from unittest import mock

import pytest

from scaffolding.scripted import bench
from spire_mcp.bridge.commands import Look
from spire_mcp.bridge.live.game_process import AttachedGame
from spire_mcp.bridge.live.real_game import RealGame
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.records.log import SUFFIX, read_log
from spire_mcp.records.summary import summarize
from tests.bridge.frozen import kind_of, real_states, way_forward
from tests.bridge.machine import moves, score, write
from tests.bridge.served import end_turn, on_floor, play_on, served
from tests.bridge.standin import QUICK, StandIn, in_a_fight, running

pytestmark = pytest.mark.anyio


def marks(player):
    log = player.log()
    return set(summarize(log.header, log.entries).marks)


def logs_of(out, *options):
    done = bench(out, *options)
    assert done.code == 0, done.err
    return [read_log(path) for path in sorted(out.rglob(f"*{SUFFIX}"))]


def test_a_cohort_through_the_files_is_the_embedded_one_and_its_recordings_verify(machine):
    folder, records = machine.home / "a channel", machine.home / "records"
    options = ("--seeds", 2, "--policy", "random")
    embedded = logs_of(machine.out / "embedded", *options)
    with running(StandIn(folder, Mod(rng="rngfix"))):
        real = logs_of(
            machine.out / "real", *options, "--game", f"files:{folder}", "--record", records
        )
    assert [(moves(log), score(log)) for log in real] == [(moves(e), score(e)) for e in embedded]
    assert [log.summary.marks for log in real] == [(), ()]
    verified = machine.run("verify", machine.out / "real", *records.iterdir())
    assert verified.returncode == 0
    for log in real:
        assert f"no difference to floor {log.summary.floor} " in verified.stdout


async def test_a_run_under_way_is_attached_to_and_a_persons_move_is_noticed(machine):
    with running(in_a_fight(machine.home / "channel")) as game:
        async with served(machine.out, f"files:{game.input.parent}") as player:
            assert "Turn 1" in await player.do("get_state")
            assert marks(player) == {"unsupervised", "attached"}
            game.person_plays("end")
            reply = await end_turn(player)
            assert reply.status == "skipped" and "Turn 2" in reply.text
            assert "touched" in marks(player)
    assert game.read_lines == []


async def test_another_run_that_a_person_starts_never_goes_into_this_ones_log(machine):
    with running(in_a_fight(machine.home / "channel")) as game:
        async with served(machine.out, f"files:{game.input.parent}") as player:
            await player.do("get_state")
            game.mod.relaunch()
            game.person_plays("start silent 0 2")
            assert "another run" in (await player.call("get_state")).text
            assert "Silent" in await player.do("get_state")
            assert [player.log(run).header.seed for run in (0, 1)] == ["1", "2"]


async def test_a_save_is_backed_up_before_a_run_replaces_it(machine):
    folder = machine.home / "channel"
    write(folder / "saves/IRONCLAD.autosave", "a precious run")
    with running(StandIn(folder)):
        async with served(machine.out, f"files:{folder}") as player:
            await player.do("get_state")
    assert (folder / "saves/IRONCLAD.autosave").read_bytes() != b"a precious run"
    [copy] = machine.out.glob("autosave-backups/*/IRONCLAD.autosave")
    assert copy.read_bytes() == b"a precious run"


async def test_saves_are_looked_for_in_the_install_and_one_out_of_reach_stops_the_run(machine):
    folder = machine.home / "channel"
    game = StandIn(folder, Mod())
    (folder / "saves").rmdir()
    jar = machine.install / "desktop-1.0.jar"
    jar.unlink()
    share = mock.Mock(mountpoint=str(machine.home), fstype="cifs", opts="")
    with running(game), mock.patch("psutil.disk_partitions", return_value=[share]):
        async with served(machine.out, f"files:{folder}") as player:
            assert "cannot be found to back it up" in (await player.call("get_state")).text
            assert game.read_lines == []
            jar.touch()
            await player.do("get_state")
    [copy] = machine.out.glob("autosave-backups/*/*")
    assert copy.read_bytes() == b"the owner's run"


async def test_a_second_server_is_refused_and_the_folder_is_private(machine):
    folder = machine.home / "channel"
    with running(StandIn(folder)):
        async with served(machine.out, f"files:{folder}") as first:
            await first.do("get_state")
            async with served(machine.home / "other", f"files:{folder}") as second:
                assert "another server is playing" in (await second.call("get_state")).text
            await first.do("get_state")
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


async def test_a_folder_that_anyone_can_write_to_is_refused_and_left_alone(machine):
    folder = write(machine.home / "shared/theirs.txt", "").parent
    folder.chmod(0o777)
    async with served(machine.out, f"files:{folder}") as player:
        assert "other users can write" in (await player.call("get_state")).text
    assert stat.S_IMODE(folder.stat().st_mode) == 0o777


async def test_what_an_earlier_game_and_server_left_behind_is_ignored(machine):
    folder = machine.home / "channel"
    write(folder / "output.json", '{"game_crashed": true}')
    write(folder / "input.txt", "start watcher 0 1")
    channel = RealGame(AttachedGame(folder, "vanilla"), QUICK, "run", machine.out)
    with running(StandIn(folder)) as game:
        assert not (await channel.send(Look())).in_game
    await channel.close()
    assert game.read_lines == []


async def test_a_game_that_its_owner_starts_again_goes_on_from_the_autosave(machine):
    folder = machine.home / "channel"
    async with served(machine.out, f"files:{folder}") as player:
        with running(StandIn(folder)):
            await play_on(player, on_floor(1))
            await end_turn(player)
        with running(StandIn(folder)):
            assert "Turn 1" in (await end_turn(player)).text
            assert "replayed" in marks(player)


async def test_each_rare_state_gives_a_way_forward_or_tells_the_person_what_to_do(machine):
    rare = {kind_of(data): data for data in real_states("rare-states/*")}
    results = [await way_forward(machine.home / str(n), s) for n, s in enumerate(rare.values())]
    assert set(results) == {"can go on", "told what to do"}
