"""`--game steam` and `doctor`, with a stand-in `java` in a scratch home."""

import json
import shutil
import signal
import subprocess
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spire_mcp.bridge.live.steam.config import ModConfig, configs_in, owners_configs
from spire_mcp.bridge.live.steam.install import find_install
from spire_mcp.bridge.live.steam.properties import read_properties, write_properties
from spire_mcp.records.summary import summarize
from tests.bridge.machine import COMMAND, STOCK_MODS, eventually, moves, score, write
from tests.bridge.served import end_turn, on_floor, play_on, served
from tests.needs import program

pytestmark = pytest.mark.anyio
stock = pytest.mark.parametrize("machine", [[STOCK_MODS]], indirect=True, ids=["stock"])
OURS = ("launches.jsonl", "commands.count")  # the stand-in's notes


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name not in OURS)
    return {path: path.read_bytes() for path in files}


async def embedded_log(machine, **options):
    async with served(machine.home / "embedded", "embedded", **options) as player:
        await play_on(player)
        return player.log()


async def test_the_game_is_launched_at_the_first_call_in_a_profile_of_its_own(machine):
    write(owners_configs() / "CommunicationModPlus/config.properties", "input_file_path=mine")
    untouched = contents(machine.install) | contents(owners_configs())
    async with served(machine.out, "steam", rng="rngfix", ascension=20) as player:
        await player.client.list_tools()
        assert machine.launches() == []
        await play_on(player)
        log = player.log()
    [launch] = machine.launches()
    assert launch["mods"] == ["basemod", "stslib", "CommunicationModPlus", "rngFix"]
    assert launch["cwd"] == str(machine.profile)
    assert "SOME_API_KEY" not in launch["env"]
    assert log.header.about["rng"] == "rngfix"
    assert "CommunicationModPlus 1.2" in log.header.about["mods"]
    assert moves(log) == moves(await embedded_log(machine, rng="rngfix", ascension=20))
    assert contents(machine.install) | contents(owners_configs()) == untouched
    assert machine.processes() == []
    saved = {path.name: json.loads(path.read_bytes()) for path in machine.profile.glob("pref*/*")}
    assert list(saved["STSSeenBosses"].values()) == ["1"] * 9
    assert {saved["STSUnlocks"][id] for id in ("Watcher", "Echo Form", "Dead Branch")} == {"2"}


async def test_kills_a_crash_and_a_hang_end_in_the_same_score_and_a_true_recording(
    machine, monkeypatch
):
    monkeypatch.setenv("SPIRE_MCP_PATIENCE", "0.08")
    expected = await embedded_log(machine, ascension=20)
    machine.plan({3: "kill before", 12: "crash", 30: "hang"}, at_the_end=True)
    async with served(machine.out, "steam", ascension=20, record=machine.home / "rec") as player:
        await play_on(player)
        log = player.log()
    assert len(machine.launches()) == 5
    assert score(log) == score(expected)
    assert "replayed" in log.summary.marks
    assert log.summary.calls <= expected.summary.calls + 4  # Abandoned attempts are not counted.
    verified = machine.run("verify", *(machine.home / "rec").iterdir())
    assert f"no difference to floor {log.summary.floor} " in verified.stdout


@stock
async def test_the_stock_mod_plays_through_the_relay_and_recovers_without_continue(machine):
    expected = await embedded_log(machine, ascension=20)
    machine.plan({15: "kill after"})
    async with served(machine.out, "steam", ascension=20) as player:
        await play_on(player)
        log = player.log()
    assert [launch["mods"] for launch in machine.launches()] == [list(STOCK_MODS[:2])] * 2
    assert (moves(log), score(log)) == (moves(expected), score(expected))
    assert "replayed" in log.summary.marks
    eventually(lambda: not machine.processes())


async def test_a_restarted_server_reattaches_and_another_run_does_not(machine):
    async with served(machine.out, "steam") as player:
        await play_on(player, on_floor(1))
        await end_turn(player)
    async with served(machine.out, "steam") as player:
        assert "Turn 2" in await player.do("get_state")
        assert summarize(player.log().header, player.log().entries).marks == ("unsupervised",)
    assert len(machine.launches()) == 1
    async with served(machine.out, "steam", seed="2") as player:
        assert (await player.json("observation"))["floor"] == 0
    async with served(machine.out, "steam") as player:  # Its save was shelved in the meantime.
        assert "Turn 1" in await player.do("get_state")
        assert "replayed" in summarize(player.log().header, player.log().entries).marks


def test_a_server_that_is_killed_leaves_no_game_for_long_and_its_stdout_is_clean(machine):
    program("xvfb-run")
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    requests = [
        {
            "id": 1,
            "method": "initialize",
            "params": hello | {"clientInfo": {"name": "t", "version": "1"}},
        },
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "get_state", "arguments": {}}},
    ]
    command = [*COMMAND, "serve", "--game", f"steam:{machine.install}", "--headless"]
    env = machine.env | {"SPIRE_MCP_PATIENCE": "0.05"}
    with subprocess.Popen(
        command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as server:
        try:
            for request in requests:
                server.stdin.write(json.dumps(request | {"jsonrpc": "2.0"}).encode() + b"\n")
            server.stdin.flush()
            replies = [json.loads(server.stdout.readline()) for _ in range(2)]
            assert not replies[1]["result"].get("isError"), replies[1]
            assert "Xvfb" in [process.name() for process in machine.processes()]
        finally:
            server.send_signal(signal.SIGKILL)
    assert machine.launches()[0]["env"]["DISPLAY"]
    eventually(lambda: not machine.processes())


@pytest.mark.parametrize("machine", [[("basemod", "CommunicationMod")]], indirect=True)
async def test_a_launch_that_cannot_work_says_why(machine):
    async with served(machine.out, "steam", rng="rngfix") as player:
        assert "--rng vanilla" in (await player.call("get_state")).text
    async with served(machine.out, f"steam:{machine.home}") as player:
        assert "holds no desktop-1.0.jar" in (await player.call("get_state")).text
    write(machine.install / "jre/bin/java", "#!/bin/sh\nexit 1\n")
    async with served(machine.out, "steam") as player:
        assert "game.log" in (await player.call("get_state")).text
    assert machine.processes() == []


async def test_where_links_are_not_allowed_the_profile_holds_copies(machine):
    with mock.patch.object(Path, "symlink_to", side_effect=OSError):
        async with served(machine.out, "steam") as player:
            await player.do("get_state")
    assert not any(path.is_symlink() for path in machine.profile.rglob("*"))


@pytest.mark.parametrize(
    ("steam", "inside"),
    [
        ("Program Files (x86)/Steam", ""),
        ("Library/Application Support/Steam", "SlayTheSpire.app/Contents/Resources"),
        (".var/app/com.valvesoftware.Steam/.local/share/Steam", ""),
    ],
)
def test_the_install_is_found_on_each_system(machine, monkeypatch, steam, inside):
    shutil.rmtree(machine.home / ".steam")
    monkeypatch.setenv("PROGRAMFILES(X86)", str(machine.home / "Program Files (x86)"))
    game = machine.home / steam / "steamapps/common/SlayTheSpire"
    jar = write(game / inside / "desktop-1.0.jar", "")
    for path in (None, game, jar, machine.home / steam):
        assert find_install(path).folder == jar.parent


def test_on_windows_the_relays_command_holds_no_path_of_the_users(machine):
    with mock.patch("platform.system", return_value="Windows"):
        config = ModConfig(configs_in(machine.home), "CommunicationMod", machine.home / "100% ch")
        config.write()
        assert config.faults() == []
    script = read_properties(config.path)["command"].split()[-1].strip('"').replace("\\", "/")
    text = Path(script.replace("%LOCALAPPDATA%", str(machine.home))).read_text(encoding="utf-8")
    assert text.endswith(f'"{machine.home}/100%% ch"\n')


@given(values=st.dictionaries(st.text(min_size=1), st.text(), max_size=4))
def test_properties_come_back_as_written(tmp_path_factory, values):
    path = tmp_path_factory.getbasetemp() / "config.properties"
    write_properties(path, values)
    assert read_properties(path) == values


def test_doctor_passes_a_sound_install_by_launching_it(machine):
    done = machine.run("doctor")
    assert done.returncode == 0, done.stdout
    assert "ok    Round trip" in done.stdout
    assert machine.processes() == []


@pytest.mark.parametrize("machine", [[("CommunicationMod",)]], indirect=True)
def test_doctor_gives_the_fix_for_each_failure(machine):
    write(machine.install / "jre/bin/java", "#!/bin/sh\necho 'openjdk version \"17.0.2\"' >&2\n")
    write(machine.install / "preferences/STSGameplaySettings", '{"LANGUAGE": "ZHS"}')
    machine.env["SPIRE_MCP_PATIENCE"] = "0.01"
    done = machine.run("doctor", "--game", "files:channel", "--rng", "rngfix")
    lines = done.stdout.splitlines()
    fixes = {line[6:].split(":")[0]: lines[n + 1] for n, line in enumerate(lines) if "FAIL" in line}
    assert done.returncode == 1
    assert list(fixes) == ["Java", "basemod", "rngFix", "Language", "Config", "Round trip"]
    assert all(fix.lstrip().startswith("-> ") for fix in fixes.values())
    assert "id=1605833019" in fixes["basemod"]


@stock
def test_doctor_fix_backs_up_the_config_and_the_game_can_then_be_attached_to(machine):
    old = "#comment\r\ncommand=python C\\:\\\\bot.py\r\nverbose : true\r\n"
    config = write(owners_configs() / "CommunicationMod/config.properties", old)
    for _ in range(2):
        assert machine.run("doctor", "--fix", "--game", "files:my channel").returncode == 0
    [backup] = config.parent.glob("*.bak")
    assert backup.read_bytes() == old.encode()
    assert read_properties(config)["verbose"] == "true"

    shutil.copytree(machine.workshop / "0", machine.install / "mods")
    shutil.copy(machine.workshop / "1/A Mod.jar", machine.install / "mods/Other.jar")
    arguments = [f"-Duser.home={machine.home}", "-jar", find_install().loader(), "--mods"]
    command = [machine.install / "jre/bin/java", *arguments, "basemod,CommunicationMod"]
    with subprocess.Popen(command, cwd=machine.install, stdout=subprocess.DEVNULL) as game:
        try:
            eventually((machine.home / "my channel/output.json").exists)
            done = machine.run("doctor", "--game", "files:my channel")
        finally:
            game.kill()
    assert done.returncode == 0, done.stdout
