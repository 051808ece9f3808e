"""`runner.bench`: the benchmark as a Python call."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import bench, model_at, play
from spire_mcp import runner
from tests.clients.conftest import no_real_provider  # noqa: F401


def test_it_returns_what_the_command_prints_and_prints_nothing(tmp_path, capfd):
    scores = runner.bench(policy="first", seeds=["ABC", 12], ascension=0, out=tmp_path)
    assert capfd.readouterr().out == ""
    again = bench(tmp_path, "--policy", "first", "--seeds", "ABC,12", "--ascension", 0)
    assert scores == json.loads(again.out) and scores["cohorts"][0]["runs"] == 2


def test_it_works_in_a_running_event_loop_and_in_a_thread(tmp_path):
    def runs(seed):
        return runner.bench(policy="first", seed=seed, out=tmp_path)["cohorts"][0]["runs"]

    async def as_a_notebook_does():
        return runs("A")

    with ThreadPoolExecutor() as threads:
        assert asyncio.run(as_a_notebook_does()) == threads.submit(runs, "B").result() == 1


def test_a_script_needs_no_main_guard_to_use_several_cores(tmp_path):
    (tmp_path / "script.py").write_text(
        "import sys\n"
        "from spire_mcp import runner\n"
        "print('anyio' in sys.modules)\n"
        "scores = runner.bench(policy='random', seeds=3, jobs=2, out='runs')\n"
        "print(scores['cohorts'][0]['runs'], 'typer' in sys.modules)\n",
        "utf-8",
    )
    said = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True)
    assert said.split() == ["False", "3", "False"]
    options = ["--policy", "random", "--seeds", 3]
    alone = bench(tmp_path / "alone", *options)
    assert bench(tmp_path / "runs", *options).commands() == alone.commands()


def test_a_model_takes_python_values_and_a_stop_returns_what_there_is(tmp_path):
    with MockProvider(play) as mock:
        _, model, _, url = model_at(mock)
        options = {"model": model, "base_url": url, "price": (1, 5), "out": tmp_path}
        assert "===== Estimate" in runner.bench(**options, dry_run=True)["dry_run"]
        [cohort] = runner.bench(**options, router={"combat": "first"}, budget=0)["cohorts"]
    assert (cohort["runs"], cohort["planned"], mock.requests) == (0, 10, [])


def test_a_wrong_keyword_is_named(tmp_path):
    with pytest.raises(runner.BadInput, match="did you mean policy"):
        runner.bench(polcy="first", out=tmp_path)
