"""No call goes out unless the budget can bear its worst case, and every billed call is counted."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import anyio
import pytest

from scaffolding.mock_provider import Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play
from spire_mcp.clients.budget import Budget, Spend
from spire_mcp.clients.progress import ProgressBoard
from spire_mcp.clients.reference import batch
from spire_mcp.records.transcript import BrokenCall, Response

PRICE = ["--price", "5,25"]


def billed(requests):
    replies = [request.answer for request in requests if isinstance(request.answer, Reply)]
    return sum(reply.input_tokens * 5 + reply.output_tokens * 25 for reply in replies) / 1e6


def wordy(request):
    """Its first reply is short, and all the others are as long as they may be."""
    reply = play(request) if request.tools else Reply(text="{}")
    reply.input_tokens = len(json.dumps(request.body)) // 3
    reply.output_tokens = request.body["max_tokens"] if request.number else 50
    return reply


def test_a_budget_too_small_for_one_call_is_refused_with_the_amount_needed(tmp_path):
    with MockProvider(wordy) as mock:
        arguments = [*model_at(mock), *PRICE, "--memory", "none"]
        refused = bench(tmp_path, *arguments, "--budget", 1)
        assert refused.code == 1 and not mock.requests
        needed = re.search(r"needs at least \$([\d.]+)", refused.err)[1]
        bench(tmp_path, *arguments, "--budget", needed)
    assert 1.64 < float(needed) < 2 and mock.requests and billed(mock.requests) <= float(needed)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--memory", "none", "--seeds", 20, "--jobs", 100],
        ["--context", "continuous"],
        ["--context", "bounded", "--memory", "none"],
    ],
)
def test_the_default_budget_is_used_up_to_one_call_and_never_passed(arguments, tmp_path):
    with MockProvider(wordy) as mock:
        stopped = bench(tmp_path, *model_at(mock), *PRICE, *arguments)
    assert 18 < billed(mock.requests) <= 20 and "--budget" in stopped.err.splitlines()[-1]
    assert len(stopped.records(Response)) == len(mock.requests)


def test_a_token_cap_stands_in_for_an_unknown_price(tmp_path):
    with MockProvider(wordy) as mock:
        stopped = bench(tmp_path, *model_at(mock), "--memory", "none", "--token-cap", 500_000)
    used = sum(r.answer.input_tokens + r.answer.output_tokens for r in mock.requests)
    assert 380_000 < used <= 500_000
    assert "unknown price" in stopped.err and "$0" not in stopped.err
    assert "--token-cap" in stopped.err.splitlines()[-1]


def test_streams_that_break_count_against_the_budget_and_in_the_cost(tmp_path, monkeypatch):
    def breaking(request):
        reply = wordy(request)
        reply.breaks = "cut" if request.number % 2 else ""
        return reply

    monkeypatch.setattr("spire_mcp.clients.reference.llm.calls._BACKOFF", lambda tried: 0)
    with MockProvider(breaking) as mock:
        arguments = [*model_at(mock), *PRICE, "--seeds", 1]
        bench(tmp_path, *arguments)
        calls, again = len(mock.requests), bench(tmp_path, *arguments)
    [run] = again.scores["unfinished"]
    assert billed(mock.requests) <= run["cost"] <= 20 and len(mock.requests) == calls
    assert "allowed for broken calls" in again.err


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_an_interrupt_keeps_the_replies_in_flight_and_sends_no_more(tmp_path, monkeypatch):
    jobs = 10
    all_asked = threading.Barrier(jobs, lambda: os.kill(os.getpid(), signal.SIGINT))
    waiting = threading.Event()

    def script(request):
        all_asked.wait(120)
        waiting.wait(120)
        return play(request)

    def say(board, text, say=ProgressBoard.say):
        say(board, text)
        if text.startswith("Waiting"):
            waiting.set()

    monkeypatch.setattr(ProgressBoard, "say", say)
    monkeypatch.setattr("spire_mcp.runner.interrupts.SECONDS_OF_GRACE", 120)
    with MockProvider(script) as mock:
        stopped = bench(tmp_path, *model_at(mock), *PRICE, "--memory", "none")
    assert stopped.code == 130 and "in flight (10)" in stopped.err
    assert len(stopped.records(Response)) == len(mock.requests) == jobs
    cost = sum(run["cost"] for run in stopped.scores["unfinished"])
    assert cost == pytest.approx(billed(mock.requests)) and not stopped.records(BrokenCall)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_a_call_in_flight_when_the_command_is_killed_is_counted_once(tmp_path):
    in_flight, ended = threading.Event(), threading.Event()

    def script(request):
        if not request.number:
            in_flight.set()
            ended.wait(120)
        return Failure(401)

    with MockProvider(script) as mock:
        arguments = [*model_at(mock), *PRICE, "--seeds", "1"]
        command = [Path(sys.executable).with_name("spire-mcp"), "bench", "--out", tmp_path]
        with subprocess.Popen([*command, *arguments], stderr=subprocess.DEVNULL) as process:
            assert in_flight.wait(120)
            process.kill()
        ended.set()
        refused = bench(tmp_path, *arguments, "--budget", 3)
        assert len(mock.requests) == 1 and "needs at least $3." in refused.err
        resumed = bench(tmp_path, *arguments)
    [lost] = [call for call in resumed.records(BrokenCall) if call.cost]
    assert 1.64 < lost.cost == pytest.approx(resumed.scores["unfinished"][0]["cost"], abs=0.01)


def test_each_paid_step_is_on_the_disk_before_the_next(tmp_path, monkeypatch):
    """What a power cut leaves of a file is what it held at its last fsync."""
    kept, checked = {}, []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        kept[status.st_ino] = status.st_size

    def is_on_disk(pattern):
        [path] = tmp_path.glob(pattern)
        return kept.get(path.stat().st_ino) == path.stat().st_size

    def script(request):
        checked.append(is_on_disk("*/*.transcript.jsonl") and is_on_disk("*/cohort.json"))
        checked.append(not request.number or is_on_disk("*/*.game.jsonl"))
        return play(request) if request.number < 5 else Failure(401)

    async def execute(*given, execute=batch.execute, **options):
        checked.append(is_on_disk("*/*.transcript.jsonl"))
        return await execute(*given, **options)

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(batch, "execute", execute)
    with MockProvider(script) as mock:
        bench(tmp_path, *model_at(mock), "--seeds", 1)
    assert checked == [True] * 17


@pytest.mark.anyio
async def test_programs_start_only_as_far_as_the_budget_has_room_for_their_calls():
    budget, started, over = Budget(20, 0), [], anyio.Event()

    async def program():
        async with budget.room_for_program():
            started.append(True)
            await over.wait()

    async with anyio.create_task_group() as programs:
        for _ in range(100):
            programs.start_soon(program)
        await anyio.wait_all_tasks_blocked()
        assert len(started) == 1, "until one has shown what a call costs"
        budget.add(Spend(1, 3))
        await anyio.wait_all_tasks_blocked()
        assert len(started) == 5
        over.set()
    assert len(started) == 100


def test_a_fast_model_is_held_to_its_own_worst_case(tmp_path):
    fast = ["--context", "bounded", "--fast-model", "anthropic:claude-opus-5", "--price", "0,0"]
    with MockProvider(wordy) as mock:
        stopped = bench(tmp_path, *model_at(mock, "anthropic"), *fast, "--budget", 5)
    paid = [response for response in stopped.records(Response) if response.cost]
    assert all(response.fast for response in paid)
    assert 3 < sum(response.cost for response in paid) <= 5
