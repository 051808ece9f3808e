"""`spire-mcp serve` as a process, and its HTTP guards."""

import json
import os
import signal
import subprocess
import sys

import httpx2 as httpx
import mcp
import pytest

from scaffolding.stdio import SERVE, Process
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import SUFFIX, read_log
from spire_mcp.runner.games import GAMES
from spire_mcp.runner.options import load_settings
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import build_server
from spire_mcp.server.mcp.http import build_app

TOKEN = "a-secret-of-some-length"


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGTERM")
def test_a_run_is_played_to_its_end_across_servers_that_are_stopped(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))
    for stop, code in ((signal.SIGTERM, 143), (signal.SIGKILL, -9), (None, 0)):
        with Process([*SERVE, "--seed", "abc"]) as server:
            for _ in range(4 if stop else 1000):
                if actions := server.json("actions"):
                    assert not server.call(actions[0]["tool"], **actions[0]["arguments"])["isError"]
            floor = server.json("observation")["floor"]
            if stop:
                server.process.send_signal(stop)
                server.process.wait(20)
        assert (server.process.returncode, server.rest) == (code, b"")
    [path] = tmp_path.rglob("*" + SUFFIX)
    log = read_log(path)
    assert (log.header.seed, log.header.client, log.summary.floor) == ("ABC", "test 1", floor)


@pytest.mark.parametrize("through", ["pipe", "file"])
def test_a_script_that_sends_all_its_requests_at_once_gets_every_reply(tmp_path, through):
    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client}
    long = {"name": "lookup", "arguments": {"name": "compendium"}}
    short = {"name": "save_note", "arguments": {"key": "a", "note": "b" * 3000}}
    messages = [
        {"id": 0, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        *(
            {"id": id, "method": "tools/call", "params": short if id % 10 else long}
            for id in range(1, 41)
        ),
    ]
    script = tmp_path / "requests"
    script.write_text("\n".join(json.dumps({"jsonrpc": "2.0", **each}) for each in messages))
    with script.open("rb") as file:
        given = {"stdin": file} if through == "file" else {"input": file.read()}
        done = subprocess.run([*SERVE, "--out", tmp_path], capture_output=True, timeout=60, **given)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert sorted(reply["id"] for reply in replies if "result" in reply) == list(range(41))


@pytest.mark.skipif(sys.platform == "win32", reason="makes a pipe non-blocking")
def test_a_long_reply_is_whole_on_a_pipe_that_does_not_block(tmp_path):
    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client}
    long = "x" * 2_000_000  # A reply repeats its request's id.
    request = {"jsonrpc": "2.0", "id": long, "method": "initialize", "params": hello}
    ours, theirs = os.pipe()
    os.set_blocking(theirs, False)
    command = [*SERVE, "--out", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs) as server:
        os.close(theirs)
        server.stdin.write(json.dumps(request).encode())
        server.stdin.close()
        with os.fdopen(ours, "rb") as replies:
            assert json.loads(replies.read())["id"] == long


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seed", "no-such"], "letters and digits"),
        (["--reskin", "missing.yaml"], "missing.yaml"),
        (["--out", "file/below"], "cannot write in"),
        (["--http", "0", "--bind", "0.0.0.0"], "needs a bearer token"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    environment = {k: v for k, v in os.environ.items() if k != "SPIRE_MCP_TOKEN"}
    done = subprocess.run(
        [*SERVE, "--out", "out", *arguments],
        cwd=tmp_path, env=environment, input="", capture_output=True, text=True, timeout=60,
    )  # fmt: skip
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.anyio
async def test_http_keeps_one_game_for_old_and_new_clients_and_checks_origins(tmp_path):
    command = [*SERVE, "--http", "0", "--out", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stderr.readline().split()[1].rstrip(",")
            assert url.startswith("http://127.0.0.1:")
            async with mcp.Client(url, mode="legacy") as old:
                await old.call_tool("save_note", {"key": "k", "note": "from the old client"})
            async with mcp.Client(url) as new:
                assert "from the old client" in (await new.call_tool("get_state")).content[0].text
            for header, status in (
                ({"Origin": "http://site.test"}, 403),
                ({"Host": "site.test"}, 421),
            ):
                assert (
                    httpx.post(url, json={}, headers=header, trust_env=False).status_code == status
                )
        finally:
            server.terminate()


@pytest.mark.anyio
async def test_any_other_address_needs_the_token(tmp_path):
    """The app is called in process: nothing listens, and nothing is sent."""
    server = build_server(Harness(Cohort(load_settings({"out": tmp_path})), GAMES[0].load()))
    with pytest.raises(BadInput, match="at least 16"):
        build_app(server, "0.0.0.0", "short")
    transport = httpx.ASGITransport(build_app(server, "0.0.0.0", TOKEN))
    async with server.session_manager.run(), httpx.AsyncClient(transport=transport) as web:
        hello = {
            "protocolVersion": "2025-11-25",
            "capabilities": {},
            "clientInfo": {"name": "t", "version": "1"},
        }
        message = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
        for given, status in (("", 401), (f"Bearer {TOKEN}x", 401), (f"Bearer {TOKEN}", 200)):
            headers = {"Authorization": given, "Accept": "application/json, text/event-stream"}
            reply = await web.post("http://localhost/mcp", json=message, headers=headers)
            assert reply.status_code == status
