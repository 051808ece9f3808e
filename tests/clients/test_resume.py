"""An interrupted chain ends exactly as an unbroken one, and pays for nothing twice."""

import itertools
import json
import multiprocessing
import os
import random
import re

import psutil
import pytest

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import bench, model_at, play
from spire_mcp.records.log import LogWriter
from spire_mcp.records.transcript import BrokenCall, Response, is_sealed, read_transcript
from tests.clients.test_misbehaviour import as_prose

KILLS = 20
FORMAT = "responses"
CHAIN = [
    "--seeds",
    3,
    "--price",
    "10,100",
    "--max-tokens",
    100,
    "--budget",
    100,
    "--router",
    "rewards=random",
]


def flawed(request):
    """Now and then it writes its calls as text, so that those are resumed too."""
    return as_prose(request) if len(request.parts[-1].text) % 5 == 0 else play(request)


def sent(requests):
    """What the model was sent, without the ids that a provider makes up."""
    return [json.dumps([r.system, [(p.kind, p.text) for p in r.parts]]) for r in requests]


def ending(done):
    banks = [(log.summary.bank_before, log.summary.bank_after) for log in done.logs()]
    results = [(r["seed"], r["floor"], r["acts"]) for r in done.scores["results"]]
    return done.commands(), banks, results


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    with MockProvider(flawed) as mock:
        done = bench(folder, *model_at(mock, FORMAT), *CHAIN)
    assert done.code == 0, done.err
    lines = sum(len(path.read_bytes().splitlines()) for path in folder.glob("*/*.jsonl"))
    return ending(done), sent(mock.requests), lines


def bench_until_killed(folder, arguments, writes, moment):
    """`kill -9` before, in the middle of, or after one write to a log or a transcript."""
    write, count = LogWriter.write, itertools.count(1)

    def fatal_write(self, *records):
        if next(count) < writes:
            return write(self, *records)
        if moment != "before":
            write(self, *records)
        if moment == "torn":
            self._file.truncate(self._file.tell() - 20)
        return psutil.Process(os.getpid()).kill()

    LogWriter.write = fatal_write
    bench(folder, *arguments)


def test_a_chain_killed_at_twenty_random_points(unbroken, tmp_path):
    expected, requests, lines = unbroken
    quick = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if quick else "spawn")
    processes.set_forkserver_preload([__name__, "tests.clients.warm_up"])
    dice = random.Random(6)
    points = sorted(dice.sample(range(1, lines * 9 // 10), KILLS))
    with MockProvider(flawed) as mock:
        arguments = [*model_at(mock, FORMAT), *CHAIN]
        for last, point in itertools.pairwise([0, *points]):
            kill = (point - last, dice.choice(["before", "torn", "after"]))
            process = processes.Process(
                target=bench_until_killed, args=(tmp_path, arguments, *kill)
            )
            process.start()
            process.join()
            assert process.exitcode not in (0, 1)
        done = bench(tmp_path, *arguments)
    assert ending(done) == expected
    assert [request for request, _ in itertools.groupby(sent(mock.requests))] == requests
    assert len(done.records(Response)) == len(requests)
    assert len(mock.requests) - len(requests) <= len(done.records(BrokenCall)) <= KILLS
    assert all(is_sealed(read_transcript(path)) for path in tmp_path.glob("*/*.transcript.jsonl"))


def test_a_chain_stopped_by_its_budget(unbroken, tmp_path):
    expected, requests, _ = unbroken
    with MockProvider(flawed) as mock:
        arguments = [*model_at(mock, FORMAT), *CHAIN]
        for budget in (1, 1, 1.6):
            stopped = bench(tmp_path, *arguments, "--budget", budget)
            spent = sum(response.cost for response in stopped.records(Response))
            assert stopped.code == 1 and budget - 0.6 < spent <= budget
            assert re.search(r"run the same command with --budget \d", stopped.err)
        done = bench(tmp_path, *arguments)
    assert ending(done) == expected and sent(mock.requests) == requests
    assert "new cohort" not in done.err
