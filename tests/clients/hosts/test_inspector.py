"""The real Inspector and the conformance suite."""

import json
import re
import subprocess

import pytest

from tests.clients.hosts.machine import Machine
from tests.clients.hosts.model import GAME

SCENARIOS = (
    "server-initialize", "ping", "tools-list", "resources-list", "prompts-list",
    "server-sse-multiple-streams", "dns-rebinding-protection",
)  # fmt: skip


def test_the_inspector_plays_a_floor_with_a_process_for_each_call(machine):
    def call(tool, *arguments, code=0):
        words = ["--method", "tools/call", "--tool-name", tool]
        words += ["--tool-arg", *arguments] if arguments else []
        done = machine.run("mcp-inspector", "--cli", "--server", "game", *words, code=code)
        return json.loads(done.stdout)["content"][0]["text"]

    # This game's first option leaves the first enemy with 1 HP.
    machine.run("spire-mcp", "install", "inspector", "--seed", "4")
    assert "Next: choose_path" in call("choose_by_index", "choice_index=1")
    assert "Entered floor 1" in call("choose_path", "choice_index=0")
    assert "Refused" in call("play_card", "card_name=Nothing", code=5)
    assert "Fight won" in call("play_card", "card_name=Strike")  # No code to echo
    assert "Entered floor 2" in call("choose_by_index", "choice_index=0")
    assert len(machine.calls()) == 5


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("served")).with_hosts()
    words = ["spire-mcp", "serve", "--http", "0", *GAME]
    with subprocess.Popen(words, env=machine.env, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield machine, re.search(r"http://[^,\s]+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_conformance(served, scenario):
    machine, url = served
    done = machine.run("conformance", "server", "--url", url, "--scenario", scenario)
    assert re.search(r"Passed: ([1-9]\d*)/\1, 0 failed", done.stdout), done.stdout
