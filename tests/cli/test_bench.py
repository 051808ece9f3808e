"""The `bench` command: its options, its queue, and how it ends."""

import re
import signal
import socket
import subprocess
import sys
import threading
import time

import pytest

from scaffolding.mock_provider import Failure, MockProvider
from scaffolding.scripted import bench, model_at, play
from spire_mcp.records.transcript import Response
from spire_mcp.runner.plan import planned_cohorts
from spire_mcp.scoring.load.activity import stopped_runs
from spire_mcp.scoring.load.library import Library
from tests.clients.conftest import no_real_provider  # noqa: F401

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals or a pty")


def started(folder, *arguments, **streams):
    words = ["spire-mcp", *map(str, arguments), "--out", str(folder)]
    return subprocess.Popen(words, encoding="utf-8", **streams)


def test_ten_standard_seeds_by_default_and_nothing_is_played_twice(tmp_path):
    done = bench(tmp_path, "--policy", "Random")
    assert (done.code, done.scores["runs"], done.scores["harness_failures"]) == (0, 10, 0)
    assert len(re.findall(r"floor +\d+ +HP 0/\d+ +died", done.err)) == 10
    again = bench(tmp_path, "--policy", "random", "--budget", "$50", "--jobs", 3)
    assert again.out == done.out and "died" not in again.err
    assert "Nothing was played" in again.err and "--name" in again.err
    assert "Nothing was played" not in done.err


def test_another_setting_is_another_cohort_and_is_named(tmp_path):
    bench(tmp_path, "--policy", "first", "--seeds", 1)
    other = bench(tmp_path, "--policy", "first", "--seeds", 1, "--ascension", 3)
    assert "new cohort: ascension is 3, not 20" in other.err


def test_fresh_seeds_are_minted_once(tmp_path):
    options = {"policy": "first", "seeds": "fresh", "out": str(tmp_path)}
    [first], [second] = planned_cohorts(dict(options)), planned_cohorts(dict(options))
    assert first.name == second.name and len(set(first.settings.seeds)) == 10


def test_one_process_waits_on_a_hundred_conversations(tmp_path):
    everyone = threading.Barrier(100, timeout=60)

    def script(request):
        everyone.wait()
        return Failure(401)

    with MockProvider(script) as mock:
        bench(tmp_path, *model_at(mock), "--memory", "none", "--seeds", 100, "--jobs", 100)
    assert len(mock.requests) == 100


def test_two_commands_cannot_write_one_cohort(tmp_path):
    [cohort] = planned_cohorts({"policy": "first", "out": str(tmp_path)})
    with cohort.lock():
        second = bench(tmp_path, "--policy", "first")
    assert second.code == 2 and "another process" in second.err and not second.logs()


def test_a_sweep_shares_one_budget(tmp_path):
    sweep = tmp_path / "sweep.yaml"
    text = "\ufeffSeeds: 1\r\nprice: 10,100\r\nMax tokens: 99\r\n"
    text += "sweep:\r\n  effort: [low, high]\r\n"
    sweep.write_text(text + "arms:\r\n  a:\r\n  b: {reskin: none}\r\n", "utf-8", newline="")
    with MockProvider(play) as mock:
        done = bench(tmp_path, *model_at(mock), "--config", sweep, "--budget", 2)
    assert len(done.cohorts) == 4 and done.code == 1
    assert 1.5 < sum(response.cost for response in done.records(Response)) <= 2
    assert {request.body["reasoning_effort"] for request in mock.requests} == {"low", "high"}
    reasons = stopped_runs(Library.load([tmp_path]).cohorts()).values()
    assert reasons and all("budget" in reason for reason in reasons)


def test_a_dry_run_shows_the_real_first_request_and_leaves_nothing(tmp_path):
    with MockProvider(lambda request: Failure(401)) as mock:
        dry = bench(tmp_path, *model_at(mock), "--dry-run", "--price", "1,5")
        assert not mock.requests and not list(tmp_path.iterdir())
        bench(tmp_path, *model_at(mock))
    [request] = mock.requests
    assert all(
        text in dry.out for text in [*request.system, *request.texts("user"), *request.tools]
    )
    assert re.search(r"10 runs: from \$[\d.]+ .* to \$[\d.]+", dry.out)
    without_a_key = bench(tmp_path, "--model", "anthropic:not-listed", "--dry-run")
    assert "unknown price" in without_a_key.out and "$0" not in without_a_key.out


def test_a_server_at_a_url_plays_as_one_in_process(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}/mcp"
    serve = ["serve", "--http", port, "--protocol", "--seeds", 2]
    with MockProvider(play) as mock, started(tmp_path / "a", *serve) as server:
        try:
            for _ in range(200):
                remote = bench(tmp_path / "a", *model_at(mock), "--server", url)
                if "no game answers" not in remote.err:
                    break
                time.sleep(0.2)
        finally:
            server.terminate()
        local = bench(tmp_path / "b", *model_at(mock), "--seeds", 2)
    assert remote.code == 0, remote.err
    assert remote.commands() == local.commands()
    assert len(remote.records(Response)) == len(local.records(Response))


@on_posix
def test_a_background_job_stops_spending_when_it_is_terminated(tmp_path):
    asked, over = threading.Event(), threading.Event()

    def script(request):
        asked.set()
        over.wait(120)
        return Failure(401)

    def as_a_shell_starts_it():
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    with MockProvider(script) as mock:
        arguments = ["bench", *model_at(mock)]
        with started(tmp_path, *arguments, preexec_fn=as_a_shell_starts_it) as process:
            try:
                assert asked.wait(120)
                process.terminate()  # The call never ends, so it is waited for in vain.
                assert process.wait(60) == 130
            finally:
                over.set()


@on_posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_ends_cleanly_with_a_live_line_on_a_terminal(name, tmp_path):
    import os
    import pty

    asked, over = threading.Event(), threading.Event()

    def script(request):
        if request.number == 8:
            asked.set()
            over.wait(120)
        return play(request)

    ours, theirs = pty.openpty()
    with MockProvider(script) as mock, os.fdopen(ours, "rb", buffering=0) as terminal:
        arguments = ["bench", *model_at(mock), "--price", "10,100"]
        environment = os.environ | {"TERM": "xterm"}
        with started(tmp_path, *arguments, stderr=theirs, env=environment) as process:
            os.close(theirs)
            shown = b""
            while not re.search(rb"floor +\d+ +HP \d+/\d+ +8 calls +\$0\.12", shown):
                shown += terminal.read(4096)
            assert asked.wait(120)
            process.send_signal(getattr(signal, name))
            while b"Ctrl-C drops them" not in shown:
                shown += terminal.read(4096)
            process.send_signal(signal.SIGINT)
            while b"run the same command" not in shown:
                shown += terminal.read(4096)
        over.set()
    assert process.returncode == 130 and b"Traceback" not in shown
    assert (b"up to 8 seconds" in shown) == (name == "SIGTERM")
    assert b"allowed for broken calls" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--policy"),
        (["--policy", "best"], "first"),
        (["--policy", "first", "--model", "a:b"], "one player"),
        (["--policy", "first", "--effort", "low"], "--effort needs --model"),
        (["--policy", "first", "--jobs", "0"], "jobs"),
        (["--policy", "first", "--seed", "A", "--episodes", 100_000, "--trials", 1000], "limit"),
        (["--policy", "first", "--dry-run"], "needs --model"),
        (["--policy", "first", "--server", "nowhere"], "--server"),
        (["--policy", "first", "--server", "nowhere", "--seed", "A"], "--seed"),
        (["--policy", "first", "--reskin", "missing.yaml"], "missing.yaml"),
        (["--model", "anthropic:x"], "ANTHROPIC_API_KEY"),
        (["--model", "a:b", "--base-url", "nowhere"], "http://"),
        (["--model", "a:b", "--budget", "nan"], "budget"),
        (["--model", "a:b", "--price", "3"], "INPUT,OUTPUT"),
        (["--model", "a:b", "--router", "combat"], "PART=POLICY"),
        (["--model", "a:b", "--router", "shops=first"], "combat"),
        (["--model", "a:b", "--memory", "perfect"], "keep-notes"),
        (["--agent", "no-such-program"], "no-such-program"),
        (["--bot", "python 'unclosed"], "quotation"),
    ],
)
def test_bad_usage_gets_one_line_and_leaves_nothing(arguments, cause, tmp_path):
    done = bench(tmp_path, *arguments)
    [line] = done.err.splitlines()
    assert done.code == 2 and cause in line and not list(tmp_path.iterdir())


def test_an_output_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "runs").write_text("")
    done = bench(tmp_path / "runs", "--policy", "first")
    assert done.code == 2 and "cannot write in" in done.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- a list", "name: value"),
        ("sweep: [effort]", "sweep must hold"),
        ("sweep: {ascension: []}", "0 cohorts"),
        ("arms: {a: {ascensoin: 1}}", "did you mean ascension"),
        ("arms: {a: {budget: 1}}", "whole command"),
        (f"sweep: {{a: {[1] * 50}, b: {[1] * 50}}}", "2,500 cohorts"),
        ("{seed: A, episodes: 1000, sweep: {trials: [600, 601]}}", "1,201,000 runs"),
    ],
)
def test_a_bad_sweep(text, cause, tmp_path):
    (sweep := tmp_path / "sweep.yaml").write_text(text, "utf-8")
    done = bench(tmp_path, "--policy", "first", "--config", sweep)
    assert done.code == 2 and cause in done.err
