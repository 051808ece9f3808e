"""Each limit is refused at once and by name, in a process that has little memory to spare."""

import json
import subprocess
import sys

import psutil
import pytest

from scaffolding.player import playing
from scaffolding.stdio import SERVE, Process
from spire_mcp.records.log import SUFFIX, read_log
from spire_mcp.server import limits

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="caps another process's memory")
SPARE_BYTES = 200 * 2**20


def cap_memory(pid):
    process = psutil.Process(pid)
    cap = process.memory_info().vms + SPARE_BYTES
    process.rlimit(psutil.RLIMIT_AS, (cap, cap))


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@on_linux
def test_oversize_calls_are_refused_under_a_memory_cap(tmp_path):
    with Process([*SERVE, "--out", tmp_path]) as server:
        before = server.call("get_state")
        cap_memory(server.process.pid)
        for tool, arguments, limit in [
            ("save_note", {"key": "k", "note": "x" * 50_001}, "50,000"),
            ("save_note", {"key": "k" * 501, "note": "x"}, "500"),
            ("save_note", {"key": "k", "note": "x" * 4_000_000}, "256,000"),
            ("play_turn", {"actions": [{"tool": "skip"}] * 51}, "50"),
            ("play_turn", {"actions": [[]] * 900_000}, "256,000"),
            ("lookup", {"name": nested(100)}, "8 deep"),
        ]:
            result = server.call(tool, **arguments)
            assert result["isError"] and limit in result["content"][0]["text"], limit

        pipe = server.process.stdin
        for head, tail, id in [(b'{"id":71,', b"}", 71), (b"{", b',"id":"last"}', "last")]:
            pipe.write(head + b'"method":"tools/call","params":{"id":3,"name":"')
            for _ in range(300):  # megabytes
                pipe.write(b"x" * 2**20)
            pipe.write(b'"}' + tail + b"\n")
            pipe.flush()
            reply = json.loads(server.process.stdout.readline())
            assert reply["id"] == id and "over the limit" in reply["error"]["message"]
        assert server.call("get_state") == before


@on_linux
@pytest.mark.parametrize(
    ("option", "cause"), [("--config", "4,000,000"), ("--reskin", "1,000,000")]
)
def test_a_huge_file_is_refused_under_a_memory_cap(tmp_path, option, cause):
    path = tmp_path / "huge.yaml"
    with path.open("wb") as file:
        file.truncate(8 * 2**30)
    capped = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)); " + SERVE[2]
    command = [sys.executable, "-c", capped, "serve", "--out", tmp_path, option, path]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and cause in done.stderr


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("tool", "field", "room"),
    [("save_note", "note", limits.NOTES_CHARS), ("save_memory", "memory", limits.BANK_CHARS)],
)
async def test_a_full_store_takes_more_once_something_is_deleted(tmp_path, tool, field, room):
    entry = {field: "x" * (limits.TEXT_CHARS - 10)}
    async with playing(tmp_path) as player:
        for number in range(room // limits.TEXT_CHARS):
            await player.do(tool, key=str(number), **entry)
        assert f"{room:,} characters" in await player.refused(tool, key="more", **entry)
        await player.do(f"delete_{field}", key="0")
        await player.do(tool, key="more", **entry)


@pytest.mark.anyio
async def test_notes_are_counted(tmp_path):
    async with playing(tmp_path) as player:
        for number in range(limits.NOTES):
            await player.do("save_note", key=str(number), note="x")
        assert "1,000 entries" in await player.refused("save_note", key="more", note="x")
        await player.do("save_note", key="0", note="Changing one adds none.")


def test_a_client_that_vanishes_in_mid_call_leaves_no_server_and_a_whole_log(tmp_path):
    server = Process([*SERVE, "--out", tmp_path])
    try:
        server.call("save_note", key="kept", note="It was acknowledged.")
        server.process.stdout.close()
        call = {"name": "choose_by_index", "arguments": {"choice_index": 0}}
        server.send({"id": 99, "method": "tools/call", "params": call})
        server.process.stdin.close()
        assert server.process.wait(60) == 0
    finally:
        server.process.kill()
    [path] = tmp_path.rglob("*" + SUFFIX)
    assert read_log(path).entries[1].notes == {"kept": "It was acknowledged."}
    with Process([*SERVE, "--out", tmp_path]) as server:
        assert "It was acknowledged." in server.call("get_state")["content"][0]["text"]
