"""The real hosts, set up by `install` and driven by a scripted model."""

import json
from contextlib import suppress

import psutil
import pytest

from scaffolding.mock_provider import MockProvider
from tests.clients.hosts.machine import AGENTS
from tests.clients.hosts.model import GAME, Model, assert_it_stopped_after_the_draw

HEADLESS = {
    "claude-code": ["claude", "--print"],
    "codex": ["codex", "exec", "--skip-git-repo-check"],
    "opencode": ["opencode", "run", "--pure"],
}


def play(machine, host, model, *options):
    with MockProvider(model) as mock:
        machine.use_model(mock)
        machine.run("spire-mcp", "install", host, *GAME)
        machine.run(*HEADLESS[host], *options, "play the game")
    return mock.requests


def server_environments():
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "serve" in process.cmdline():
                yield process.environ()


@pytest.mark.parametrize("host", AGENTS)
def test_an_installed_host_plays_a_run_to_its_end(machine, host):
    variables = {"SPIRE_MCP_PATIENCE": "2", "JAVA_HOME": "/java"}
    machine.env |= variables
    model, environments = Model(), []

    def looking_at_the_server(request):
        if not environments:
            environments.extend(server_environments())
        return model(request)

    requests = play(machine, host, looking_at_the_server)

    assert variables.items() < environments[0].items()

    first = next(request for request in requests if "get_state" in json.dumps(request.body))
    assert not first.texts("result")
    assert "Call get_state first" in json.dumps(first.body)
    assert "expected_energy_remaining" in json.dumps(first.body), "the tools are loaded up front"
    assert "end_batch" not in json.dumps(first.body)
    assert_it_stopped_after_the_draw(machine.calls())
    scores = machine.scores()
    assert scores["name"].startswith(host)
    assert [(run["seed"], run["floor"]) for run in scores["results"]] == [("22", 1)]
    assert "unsupervised" in machine.log().header.marks
    assert not list(machine.project.iterdir())


def test_codex_without_scripts_goes_on_by_echoing_the_code(machine):
    play(machine, "codex", Model(acknowledges=True), "--model", "gpt-5.5")

    assert_it_stopped_after_the_draw(machine.calls())
    assert machine.scores()["runs"] == 1
