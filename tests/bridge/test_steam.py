"""`--game steam` and `doctor`, with a stand-in `java` in a scratch home."""

import json
import os
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spire_mcp.bridge.live import channel_folder
from spire_mcp.bridge.live.steam.checks import check_config, check_settings
from spire_mcp.bridge.live.steam.install import find_install
from spire_mcp.bridge.live.steam.mod_config import ModConfig, configs_in, user_configs
from spire_mcp.bridge.live.steam.properties import read_properties, write_properties
from spire_mcp.bridge.live.steam.watchdog import watch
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
    write(user_configs() / "CommunicationModPlus/config.properties", "input_file_path=mine")
    untouched = contents(machine.install) | contents(user_configs())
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
    assert contents(machine.install) | contents(user_configs()) == untouched
    assert machine.processes() == []
    for folder in ("preferences", "betaPreferences"):
        saved = {p.name: json.loads(p.read_bytes()) for p in machine.profile.glob(f"{folder}/*")}
        assert list(saved["STSSeenBosses"].values()) == ["1"] * 9
        assert {saved["STSUnlocks"][id] for id in ("Watcher", "Echo Form", "Dead Branch")} == {"2"}


async def test_kills_a_crash_and_a_hang_end_in_the_same_score_and_a_true_recording(machine):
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
    no_grace = (
        "from spire_mcp.bridge.live.timeouts import Timeouts as T; "
        f"T.from_environment = lambda: T(pickup=60, hang=120, grace=0); {COMMAND[-1]}"
    )
    command = [*COMMAND[:-1], no_grace, "serve", "--game", f"steam:{machine.install}", "--headless"]
    with subprocess.Popen(
        command, env=machine.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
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


async def test_the_papers_mods_are_found_by_their_real_ids(machine):
    optional = ["permNeow", "superfastmode", "RelicStats", "fast-multicast"]
    for name in optional:
        machine.add_mod(name, name)
    async with served(machine.out, "steam") as player:
        await player.do("get_state")
    assert machine.launches()[0]["mods"][-4:] == optional


@stock
async def test_a_mod_that_another_one_depends_on_is_needed(machine):
    machine.add_mod(2, "rngFix", needs=["basemod", "stslib"])
    async with served(machine.out, "steam", rng="rngfix") as player:
        assert "the mod stslib is missing" in (await player.call("get_state")).text


async def test_the_old_java_that_the_loader_would_switch_to_is_used(machine):
    shutil.copytree(machine.install / "jre", machine.install / "jre1.8.0_51")
    write(machine.install / "jre/bin/java", "#!/bin/sh\necho No OpenGL; exit 1\n")
    async with served(machine.out, "steam") as player:
        await player.do("get_state")


def divert(folder, machine):
    """Imitate a Python from the Microsoft Store, for which only `resolve` shows the true place."""
    private = machine.home / "Packages/Python/LocalCache/Local" / folder.name
    private.mkdir(parents=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.symlink_to(private)
    return private


async def test_the_game_is_given_the_true_paths_of_a_store_pythons_files(machine):
    private = divert(machine.profile.parent, machine)
    async with served(machine.out, "steam") as player:
        await player.do("get_state")
    [config] = private.rglob("config.properties")
    assert read_properties(config)["input_file_path"] == str(private / "game/channel/input.txt")


@stock
def test_doctor_moves_a_config_that_a_store_python_wrote_to_where_the_game_looks(machine):
    folder, channel = user_configs() / "CommunicationMod", machine.home / "channel"
    config = ModConfig(user_configs(), "CommunicationMod", channel)
    config.write()
    text = config.path.read_text("ascii")
    shutil.rmtree(folder)
    write(divert(folder, machine) / "config.properties", text)
    [finding] = check_config(find_install(), channel, fix=False)
    assert finding.verdict == "FAIL" and "Windows hides" in finding.fact

    robocopy = '#!/bin/sh\nrm "$2" && mv "$1" "$2"\nexit 1\n'  # 1 means that it copied.
    write(machine.home / "bin/robocopy", robocopy).chmod(0o755)
    machine.env["PATH"] += f":{machine.home / 'bin'}"
    assert machine.run("doctor", "--fix", "--game", f"files:{channel}").returncode == 0
    assert not folder.is_symlink() and config.faults() == []


@pytest.mark.parametrize(("newer", "verdict"), [("betaPreferences", "FAIL"), ("preferences", "ok")])
def test_doctor_reads_the_settings_of_the_build_in_use(machine, newer, verdict):
    write(machine.install / "betaPreferences/STSGameplaySettings", '{"LANGUAGE": "DEU"}')
    for path in machine.install.glob("*references/*"):
        os.utime(path, (1, 2 if path.parent.name == newer else 1))
    assert next(check_settings(find_install())).verdict == verdict


def test_the_watchdog_is_not_taken_for_another_server(tmp_path, monkeypatch):
    """A server that arrives as the watchdog stops the game waits, and then finds it gone."""
    monkeypatch.setattr(channel_folder, "_LOCK_WAIT", 0)
    stopping, stopped = threading.Event(), threading.Event()

    def stop():
        stopping.set()
        time.sleep(0.1)  # Stopping takes a while.
        stopped.set()

    game = mock.Mock(find=lambda: not stopped.is_set(), stop=stop)
    threading.Thread(target=watch, args=[tmp_path, game, -1], daemon=True).start()
    assert stopping.wait(60)
    channel_folder.claim(tmp_path).release()
    assert stopped.is_set()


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


@settings(max_examples=25)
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
    config = write(user_configs() / "CommunicationMod/config.properties", old)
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
