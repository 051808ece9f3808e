"""A real host plays the second game."""

import json

from scaffolding.mock_provider import MockProvider, Reply
from tests.clients.hosts.machine import Machine
from tests.clients.hosts.model import _as_the_host_wants


def model(request):
    opening = ("act", {"action": "open_2"})
    lesson = ("save_memory", {"key": "colour", "memory": "Grey."})
    calls = [("get_state", {}), opening, opening, lesson, ("finish_consolidation", {})]
    due = calls[len(request.texts("result")) :][:1]
    return _as_the_host_wants(request, due) if due else Reply(text="That is all.")


def test_a_host_plays_an_episode(vault, tmp_path):
    machine = Machine(tmp_path).with_hosts()
    with MockProvider(model) as mock:
        machine.use_model(mock)
        words = [
            "--host",
            "claude-code",
            "--json",
            *map(str, vault),
            "--episodes",
            "1",
            "--price",
            "1,1",
        ]
        done = machine.run("spire-mcp", "bench", *words)
    assert json.loads(done.stdout)["cohorts"][0]["score_mean"] == 100
    assert machine.log().summary.memory == {"colour": "Grey."}
