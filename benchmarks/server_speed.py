"""The server over stdio beside the bare SDK, and the cost of a 57-floor run.

python -m benchmarks.server_speed
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.table import Row, show
from scaffolding.stdio import SERVE, Process
from spire_mcp.records.log import SUFFIX

STARTS = 7
RUNS = 8

BARE_SDK = """
from mcp.server.mcpserver import MCPServer
server = MCPServer("bare")
async def empty(card_name: str = "") -> str:
    return ""
for number in range(17):
    server.tool(name=f"empty{number}", structured_output=False)(empty)
server.run()
"""
BARE = [sys.executable, "-c", BARE_SDK]

# The real `serve`, but with enough HP for a weak player to see all 57 floors.
STURDY_SERVE = """
from spire_mcp.bridge.commands import Start
from spire_mcp.cli.main import main
from spire_mcp.engine.adapter.channel import EmbeddedGame
send = EmbeddedGame.send
async def sturdy(game, command):
    reply = await send(game, command)
    if isinstance(command, Start):
        for line in ("keys all", *["relic Vajra"] * STRENGTH, "maxhp 9000"):
            reply = game.cheat(line)
    return reply
EmbeddedGame.send = sturdy
main()
"""


def _timed(function, *arguments, **keywords):
    start = time.perf_counter()
    function(*arguments, **keywords)
    return time.perf_counter() - start


def _start_up(command):
    start = time.perf_counter()
    with Process(command) as server:
        server.ask("tools/list")
        listed = time.perf_counter() - start
        return listed, _timed(server.call, "get_state" if command != BARE else "empty0")


def _play(server, bare, times, until=lambda: False):
    """Each call is timed next to an empty one, so that both meet the same load."""
    while (actions := server.json("actions")) and not until():
        useful = [action for action in actions if action["tool"] != "discard_potion"]
        tool, arguments = useful[0]["tool"], useful[0]["arguments"]
        times.setdefault(tool, []).append(_timed(server.call, tool, **arguments))
        times.setdefault("empty", []).append(_timed(bare.call, "empty0", card_name="x"))


def rows():
    with tempfile.TemporaryDirectory() as out:
        starts = [
            (*_start_up([*SERVE, "--out", f"{out}/{n}"]), *_start_up(BARE)) for n in range(STARTS)
        ]
        ours, first_state, bare_start, _ = map(statistics.median, zip(*starts, strict=True))
        yield Row("`serve`, start to first `tools/list`", ours, "s", bare_start, "the bare SDK")
        yield Row("First `get_state` after that, in a new folder", first_state, "s")

        times = {}
        with Process(BARE) as bare, Process([*SERVE, "--out", out, "--seeds", str(RUNS)]) as server:
            for _ in range(RUNS):
                _play(server, bare, times)
                server.call("new_run")
        empty = 1000 * statistics.median(times.pop("empty"))
        play = 1000 * statistics.median(times["play_card"])
        yield Row("`play_card` over stdio, median", play, "ms", empty, "the SDK's empty tool")
        everything = [seconds for each in times.values() for seconds in each]
        yield Row(
            "Any call, 99th percentile", 1000 * statistics.quantiles(everything, n=100)[98], "ms"
        )
    yield from _long_run(strength=8)
    yield from _long_run(strength=0)


def _long_run(strength):
    program = STURDY_SERVE.replace("STRENGTH", str(strength))
    with tempfile.TemporaryDirectory() as out, Process(BARE) as bare:
        command = [
            sys.executable,
            "-c",
            program,
            "serve",
            "--out",
            out,
            "--seed",
            "1",
            "--protocol",
        ]
        with Process(command) as server:
            _play(server, bare, {}, lambda: server.json("progress")["phase"] == "consolidate")
            assert server.json("progress")["floor"] == 57
            memory = psutil.Process(server.process.pid).memory_info().rss
        [log] = Path(out).rglob("*" + SUFFIX)
        calls = log.read_bytes().count(b"\n") - 2
        yield Row(f"Server's memory after 57 floors ({calls:,} calls)", memory / 1e6, "MB")
        yield Row("Log of that run", log.stat().st_size / 1e6, "MB")
        with Process(command) as server:
            yield Row("Resuming it", _timed(server.call, "get_state"), "s")
            assert server.json("progress")["floor"] == 57


if __name__ == "__main__":
    show(rows())
