"""The real hosts play the second game."""

import json

import pytest

from tests.clients.hosts.machine import AGENTS, Machine
from tests.clients.hosts.model import _as_the_host_wants
from tests.clients.mock_provider import MockProvider, Reply


def model(request):
    if request.format == "chat" and not request.tools:
        return Reply(text="A title")
    opening = ("act", {"action": "open_2"})
    lesson = ("save_memory", {"key": "colour", "memory": "Grey."})
    calls = [("get_state", {}), opening, opening, lesson, ("finish_consolidation", {})]
    due = calls[len(request.texts("result")) :][:1]
    return _as_the_host_wants(request, due) if due else Reply(text="That is all.")


@pytest.mark.parametrize("host", AGENTS)
def test_a_host_plays_an_episode(host, vault, tmp_path):
    machine = Machine(tmp_path).with_hosts()
    with MockProvider(model) as mock:
        machine.use_model(mock)
        words = ["--host", host, "--json", *map(str, vault), "--episodes", "1", "--price", "1,1"]
        done = machine.run("spire-mcp", "bench", *words)
    assert json.loads(done.stdout)["cohorts"][0]["score_mean"] == 100
    assert machine.log().summary.memory == {"colour": "Grey."}
