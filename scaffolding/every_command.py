"""The README's benchmark, then each other command once: `python -m scaffolding.every_command DIR`.

It needs only the package's own dependencies, so .ci/lowest-versions can run it on their lowest
versions. `DIR` is a new folder, which also stands in for the home folder.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from scaffolding.mock_provider import FORMATS, MockProvider
from scaffolding.scripted import bench, model_at, play
from scaffolding.stdio import SERVE, Process
from scaffolding.watching import SPIRE_MCP, Watching
from spire_mcp.cli.main import COMMANDS

AGENT = Path(__file__).resolve().parents[1] / "examples" / "agent.py"
SHORT_RUN = ["--seed", "22", "--rng", "vanilla", "--memory", "none"]
tried = {"serve", "watch"}


def run(*words, typed="", code=0):
    tried.add(words[0])
    done = subprocess.run([*SPIRE_MCP, *words], input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == code and "Traceback" not in done.stderr, f"{words}: {done.stderr}"
    return done.stdout


def main(folder):
    folder.mkdir()
    os.chdir(folder)
    os.environ.clear()  # No key is at hand, and no host is on the PATH.
    os.environ |= {"HOME": str(folder), "PATH": str(Path(sys.executable).parent), "LANG": "C.UTF-8"}

    run("bench", "--policy", "greedy")
    [cohort] = json.loads(run("score", "--json", "--analyses"))["cohorts"]
    assert cohort["runs"] == 10
    greedy = str(Path(cohort["results"][0]["file"]).parent)

    for format in FORMATS:
        with MockProvider(play) as mock:
            done = bench(format, *model_at(mock, format), *SHORT_RUN)
        assert done.code == 0 and done.scores["runs"] == 1, done.err
    done = bench("agent", "--agent", f"python '{AGENT}'", "--seeds", 2, "--no-protocol")
    assert done.code == 0 and done.scores["runs"] == 2, done.err

    run("verify", "agent")
    assert "regret" in run("review", "agent").lower()
    run("compare", greedy, "agent")
    run("power", "--floors", "3", greedy)
    run("export", greedy, "--table", "turns", "--out", "turns.parquet")
    run("report", greedy, "agent")
    run("suite", "--out", "mine.json", "--positions", "1", greedy)
    run("bench", "--policy", "first", "--suite", "fights", "--out", "suite")
    run("remix", "mine")
    run("reskin", "themed", "--out", "reskin.yaml")
    run("install", "codex", "--reskin", "reskin.yaml")
    run("doctor", "--game", "steam:nowhere", code=1)
    run("score", "--no-such-option", code=2)
    assert "--policy" in run("bench", "--help")
    assert "game_state" in run("engine", "--stdio", typed="start ironclad 0 22\n")
    assert "floor 0" in run("play", typed="status\nquit\n")
    with Process(SERVE) as server:
        assert not server.call("get_state").get("isError")
    with Watching(greedy, "--http", 0) as watch:
        assert b"greedy" in build_opener(ProxyHandler({})).open(watch.url()).read()
    assert tried >= set(COMMANDS), f"add {set(COMMANDS) - tried} to {__file__}"


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
