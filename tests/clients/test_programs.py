"""`--agent` and `--bot`: other people's programs."""

import shlex
import subprocess
import sys

import psutil
import pytest

from scaffolding.scripted import bench
from spire_mcp.records.transcript import Response
from tests.needs import ROOT

EXAMPLE = ROOT / "examples" / "agent.py"
BOT = ROOT / "tests" / "clients" / "stock_bot.py"
TWO_CALLS_A_START = """
import asyncio, json, os
from mcp import Client

async def play():
    async with Client(os.environ["SPIRE_MCP_URL"]) as game:
        for number in "12":
            [call, *_] = json.loads((await game.read_resource("game://actions")).contents[0].text)
            meta = {"spire-mcp/batch": number, "spire-mcp/usage": {"input": 9, "cost": 1}}
            meta["spire-mcp/call"] = number
            await game.call_tool(call["tool"], call["arguments"], meta=meta)

asyncio.run(play())
"""
# It plans at its first map, crashes or plays otherwise if a file tells it to, and saves slowly.
PLANNER = """
import json, pathlib, runpy, sys, time
here, command = pathlib.Path(__file__).parent, runpy.run_path(%r)["command"]

def save(name):
    with (here / name).open("w") as file:
        time.sleep(0.05)
        file.write("saved")

print("ready", flush=True)
for line in sys.stdin:
    message = json.loads(line)
    game = message.get("game_state") or {"screen_type": "", "floor": 0}
    if game["screen_type"] == "MAP":
        route = route if game["floor"] else "planned"
        if game["floor"] == 2 and (here / "crash").exists():
            sys.exit("crashed")
    if game["screen_type"] == "GAME_OVER":
        save("at the end")
    strays = (here / "stray").exists() and "play" in message["available_commands"]
    print("end" if strays else command(message), flush=True)
save("on exit")
"""


def python(*words):
    return shlex.join([sys.executable, *map(str, words)])


def example_with(tmp_path, old, new):
    source = EXAMPLE.read_text("utf-8")
    assert old in source
    path = tmp_path / "my agent.py"
    path.write_text(source.replace(old, new), "utf-8")
    return python(path)


def test_the_example_agent_plays_a_run(tmp_path):
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 50
    done = bench(tmp_path, "--agent", python(EXAMPLE), "--seeds", 1)
    assert done.code == 0, done.err
    assert done.scores["results"][0]["floor"] == done.logs()[0].summary.floor > 0
    assert [r.batch for r in done.records(Response)] == [call.batch for call in done.calls()]


def test_reported_usage_is_priced_and_the_budget_ends_the_agent(tmp_path):
    usage = '"model": "anthropic:claude-haiku-4-5", "input": 100_000, "output": 0}'
    agent = example_with(
        tmp_path, '"model": "leftmost", "input": 0, "output": 0, "cost": 0}', usage
    )
    before = set(psutil.Process().children())
    done = bench(tmp_path, "--agent", agent, "--budget", 0.55)
    assert [response.cost for response in done.records(Response)] == [0.1] * 5
    assert done.code == 1 and "--budget" in done.err
    assert set(psutil.Process().children()) == before
    assert "$5.00" in bench(tmp_path, "--agent", agent, "--budget", 0.55, "--price", "10,0").err


def test_an_agent_that_numbers_its_batches_from_one_at_each_start_pays_for_all(tmp_path):
    (agent := tmp_path / "agent.py").write_text(TWO_CALLS_A_START, "utf-8")
    done = bench(tmp_path, "--agent", python(agent), "--budget", 3.5)
    assert [r.batch for r in done.records(Response)] == ["1", "2", "1"]
    assert [call.status for call in done.calls()][:3] == ["ok"] * 3
    own_costs = bench(tmp_path, "--agent", python(agent), "--budget", 3.5, "--price", "0,0")
    assert "$3.00" in own_costs.err


def test_usage_that_cannot_be_read_stops_the_command(tmp_path):
    done = bench(tmp_path, "--agent", example_with(tmp_path, '"input": 0', '"input_tokens": 0'))
    assert done.code == 1 and "input_tokens" in done.err


def test_an_agent_that_keeps_exiting_is_a_harness_failure(tmp_path):
    done = bench(tmp_path, "--agent", python("-c", "import sys; sys.exit(sys.argv[1])", "{url}"))
    assert (done.code, done.scores["harness_failures"]) == (1, 1)
    [output] = tmp_path.glob("*/*.output.txt")
    assert output.read_text("utf-8").count("http://127.0.0.1:") == 4


def test_a_bot_plays_the_cohorts_seed_and_goes_on_after_a_crash(tmp_path):
    arguments = ["--seeds", "ABC,DEF", "--ascension", 7, "--jobs", 1]
    done = bench(tmp_path / "whole", "--bot", python(BOT, "ironclad"), *arguments)
    assert done.code == 0, done.err
    assert [commands[0] for commands in done.commands()] == [
        "start ironclad 7 ABC",
        "start ironclad 7 DEF",
    ]
    assert all(log.summary.marks == ("raw",) and log.summary.floor > 1 for log in done.logs())
    logs = list((tmp_path / "whole").glob("*/*.game.jsonl"))
    subprocess.run(["spire-mcp", "verify", *logs], check=True)

    crashing = ["--bot", python(BOT, "ironclad", 30), *arguments]
    attempts = [bench(tmp_path / "broken", *crashing)]
    while attempts[-1].code and len(attempts) < 20:
        attempts.append(bench(tmp_path / "broken", *crashing))
    assert "the bot exited" in attempts[0].err
    assert attempts[-1].commands() == done.commands()


@pytest.mark.parametrize("strays", [False, True])
def test_a_bot_that_plans_its_route_resumes_and_has_time_to_save(strays, tmp_path):
    (tmp_path / "bot.py").write_text(PLANNER % str(BOT), "utf-8")
    options = ["--bot", python(tmp_path / "bot.py", "ironclad"), "--seed", "ABC"]
    (tmp_path / "crash").touch()
    [before] = bench(tmp_path, *options).commands()
    (tmp_path / "crash").rename(tmp_path / ("stray" if strays else "mended"))
    done = bench(tmp_path, *options)
    [after] = done.commands()
    assert done.code == 0 and after[: len(before)] == before and len(after) > len(before) > 10
    assert [(tmp_path / name).read_text("utf-8") for name in ("at the end", "on exit")] == [
        "saved"
    ] * 2


def test_a_bot_for_another_character_is_refused(tmp_path):
    done = bench(tmp_path, "--bot", python(BOT, "THE_SILENT"))
    assert done.code == 2 and "--character silent" in done.err
