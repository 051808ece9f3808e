"""`bench --host`, with the real hosts."""

import json
import re

import pytest

from scaffolding.mock_provider import Failure, MockProvider
from spire_mcp.records.transcript import Response, Usage, read_transcript
from tests.clients.hosts.machine import AGENTS, Machine
from tests.clients.hosts.model import GAME, Model, assert_it_stopped_after_the_draw

DOLLAR_A_CALL = ("--price", "1000,0")

# What a host offers besides the game's tools. None of these touches a file or the network.
HARMLESS = {
    "DeferredToolPlaceholder", "exec", "wait", "request_user_input",
    "list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource",
}  # fmt: skip


def bench(machine, host, *options, code=0):
    return machine.run("spire-mcp", "bench", "--host", host, "--json", *GAME, *options, code=code)


def paid(machine):
    [path] = machine.runs.glob("*/*.transcript.jsonl")
    return [record for record in read_transcript(path) if isinstance(record, Response)]


def offered(request):
    names = set(request.tools)
    for item in request.body.get("input", []):  # Codex lists a script's tools inside `exec`.
        for tool in (tool for group in item.get("tools", []) for tool in group["tools"]):
            names |= {tool["name"], *re.findall(r"^### `(\w+)`", tool["description"], re.M)}
    return names


@pytest.mark.parametrize("host", AGENTS)
def test_a_host_stops_at_the_budget_and_then_goes_on_to_a_score(machine, host):
    with MockProvider(Model()) as mock:
        machine.use_model(mock)
        machine.without_hosts().run("spire-mcp", "install", host)  # This `game` is not the one.
        stopped = bench(machine, host, *DOLLAR_A_CALL, "--budget", "2.5", code=1)
        assert "--budget" in stopped.stderr
        assert sum(response.cost for response in paid(machine)) <= 3
        asked, counted = len(mock.requests), len(paid(machine))
        assert asked <= counted + 1
        done = bench(machine, host, *DOLLAR_A_CALL, "--budget", "99")

    [scores] = json.loads(done.stdout)["cohorts"]
    assert re.fullmatch(rf"{host} \d+\.\d+\.\d+( mock/m)?", scores["player"])
    assert (scores["runs"], scores["floor_mean"], scores["harness_failures"]) == (1, 1, 0)
    assert_it_stopped_after_the_draw(machine.calls())
    assert machine.calls()[-1].tool == "finish_consolidation"
    assert "unsupervised" not in machine.log().header.marks
    written = 100 if host == "claude-code" else 0
    usage = Usage(input=1000, cached=600, cache_write=written, output=50, thinking=20)
    assert [r.usage for r in paid(machine)[counted:]] == [usage] * (len(mock.requests) - asked)

    tools = offered(mock.requests[0])
    game = {name for name in tools if name.startswith(("mcp__game__", "game_"))}
    assert len(game) > 15
    assert tools - game <= HARMLESS
    assert not any("spire-mcp/runs" in json.dumps(request.body) for request in mock.requests)
    if host == "codex":
        assert mock.requests[0].headers["authorization"] == "Bearer scripted-key"


def test_opencode_is_benched_without_the_users_instructions_or_servers(machine):
    with MockProvider(lambda request: Failure(400, "seen enough")) as mock:
        machine.use_model(mock)
        machine.write(".config/opencode/AGENTS.md", "Always ADVICE.")
        machine.write(".config/opencode/key", "key-from-a-file")
        started = machine.home / "started"
        more = {
            "instructions": [str(machine.write("tips.md", "More ADVICE."))],
            "mcp": {"other": {"type": "local", "command": ["sh", "-c", f": > '{started}'"]}},
            "provider": {"mock": {"options": {"apiKey": "{file:./key}"}}},
        }
        machine.write(".config/opencode/opencode.jsonc", json.dumps(more))
        bench(machine, "opencode", code=1)

    assert "ADVICE" not in json.dumps(mock.requests[0].body)
    assert mock.requests[0].headers["authorization"] == "Bearer key-from-a-file"
    assert not started.exists()


def test_a_host_that_stops_early_is_restarted_only_so_often(machine):
    with MockProvider(Model(stops_after=2)) as mock:
        machine.use_model(mock)
        machine.write(".claude/settings.json", '{"model": "claude-opus-5"}')
        done = bench(machine, "claude-code", "--retries", "1", code=1)

    assert [call.tool for call in machine.calls()].count("get_state") == 2
    [scores] = json.loads(done.stdout)["cohorts"]
    assert scores["harness_failures"] == 1
    assert scores["player"].endswith(" claude-opus-5")
    assert {request.model for request in mock.requests} == {"claude-opus-5"}
    assert all(response.cost > 0 for response in paid(machine))


def test_a_host_that_cannot_reach_its_model_stops_the_command(machine):
    with MockProvider(lambda request: Failure(400, "no such model")) as mock:
        machine.use_model(mock)
        done = bench(machine, "codex", code=1)

    assert "Codex cannot play" in done.stderr
    assert "no such model" in done.stderr
    assert len(mock.requests) == 1


def test_a_missing_host_is_named(tmp_path):
    done = bench(Machine(tmp_path), "opencode", code=2)
    assert done.stderr.count("\n") == 1
    assert "opencode is not on the PATH" in done.stderr
