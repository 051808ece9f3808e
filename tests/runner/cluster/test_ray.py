"""`bench --ray` on a cluster of two nodes."""

import shutil
import socket
import subprocess
import sys
import threading
from importlib.util import find_spec
from pathlib import Path

import pytest

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import Bench, bench, model_at, play
from spire_mcp.records.entries import RunKey
from spire_mcp.records.transcript import Response
from spire_mcp.runner.cluster.messages import PackedRun
from spire_mcp.runner.plan import planned_cohorts
from tests.clients.conftest import no_real_provider  # noqa: F401
from tests.needs import missing
from tests.runner.cluster.nodes import two_nodes

if find_spec("ray") is None:
    missing("needs Ray: install spire-mcp[ray]")

SWEEP = """
seeds: 2
price: 0,100
max_tokens: 100
router: combat=first
arms:
  plain:
  guided: {guide: guide.md}
"""


def on_cluster(nodes, out, *arguments):
    words = ["spire-mcp", "bench", "--json", "--out", out, "--ray", nodes.address, *arguments]
    done = subprocess.run(
        map(str, words), capture_output=True, encoding="utf-8", env=nodes.environment, timeout=500
    )
    return Bench(done.returncode, done.stdout, done.stderr, out)


@pytest.mark.skipif(sys.platform != "linux", reason="Ray has clusters on Linux only")
def test_a_sweep_keeps_to_its_budget_and_outlives_a_node_with_the_serial_results(tmp_path):
    (tmp_path / "guide.md").write_text("Never rest.", "utf-8")
    (tmp_path / "sweep.yaml").write_text(SWEEP, "utf-8")
    both_nodes = threading.Barrier(2, timeout=300)

    def with_a_node_lost(request):
        number = request.number - first
        if number < 2:
            both_nodes.wait()
        elif number == 6:
            nodes.kill_second()
        return play(request)

    with MockProvider(play) as mock, two_nodes() as nodes:
        options = [*model_at(mock), "--config", tmp_path / "sweep.yaml"]
        serial = bench(tmp_path / "serial", *options, "--jobs", 1, "--budget", 1000)
        budget = sum(response.cost for response in serial.records(Response)) / 4

        first = len(mock.requests)
        stopped = on_cluster(nodes, tmp_path / "ray", *options, "--budget", budget)
        assert stopped.code == 1 and "another call could pass the budget" in stopped.err
        paid = stopped.records(Response)
        assert budget / 2 < sum(response.cost for response in paid) <= budget
        assert len(paid) == len(mock.requests) - first

        first, mock.script = len(mock.requests), with_a_node_lost
        done = on_cluster(nodes, tmp_path / "ray", *options, "--budget", 1000)
        assert done.code == 0 and "its Ray worker was lost" in done.err, done.err
        # Only the killed node leaves a scratch folder.
        assert len(list(Path(nodes.environment["TMPDIR"]).glob("spire-mcp-*"))) == 1

    assert done.commands() == serial.commands()
    assert [call.text for call in done.calls()] == [call.text for call in serial.calls()]
    banks = [log.header.bank for log in done.logs()]
    assert banks == [log.header.bank for log in serial.logs()] and banks[1]
    assert [c["floor_mean"] for c in done.cohorts] == [c["floor_mean"] for c in serial.cohorts]
    assert len(mock.requests) <= 2 * len(serial.records(Response)) + 1  # One reply may be lost.


def test_a_run_travels_with_all_that_it_reads(tmp_path):
    home, away = tmp_path / "home", tmp_path / "away"
    home.mkdir(), away.mkdir()
    (home / "guide.md").write_text("Never rest.", "utf-8")
    options = {"policy": "first", "seeds": 1, "reskin": "random", "guide": str(home / "guide.md")}
    bench(home, *(f"--{name}={value}" for name, value in options.items()))
    [cohort] = planned_cohorts(options | {"out": str(home)})
    log, names = cohort.log_path(RunKey()), (cohort.folder / "reskin.json").read_bytes()
    whole = log.read_bytes()
    log.write_bytes(whole + b'{"torn')

    packed = PackedRun.pack(cohort, RunKey())
    shutil.rmtree(home)
    moved = packed.unpack(away)
    assert moved.name == cohort.name and moved.settings.identity() == cohort.identity
    assert moved.log_path(RunKey()).read_bytes() == whole
    assert (moved.folder / "reskin.json").read_bytes() == names


def test_a_cluster_that_is_not_there_gets_one_line(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        for address, cause in [
            (f"127.0.0.1:{unheard.getsockname()[1]}", "cannot join a Ray cluster"),
            ("local", "HOST:PORT or auto"),
        ]:
            done = bench(tmp_path, "--policy", "first", "--ray", address)
            assert done.code == 2 and cause in done.err and not done.logs()
