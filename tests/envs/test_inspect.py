import os
import subprocess
import sys
from pathlib import Path

from inspect_ai.log import read_eval_log

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import bench, model_at, play


def passive(request):
    """It plays no card, so its runs are short."""
    reply = play(request)
    if any(tool in ("play_card", "end_turn") for tool, _ in reply.calls):
        reply.calls = [("end_turn", {"expected_energy_remaining": 9})]
    return reply


def evaluated(folder, mock, *words):
    """Through Inspect's own command, with no key or proxy in its environment."""
    env = {"HOME": str(folder), "MOCK_API_KEY": "none", "MOCK_BASE_URL": mock.base_url("chat")}
    env |= {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    command = [Path(sys.executable).with_name("inspect"), "eval", *words, "--display", "none"]
    options = ["--model", "openai-api/mock/model", "--max-samples", "3", "--log-format", "json"]
    done = subprocess.run([*command, *options], cwd=folder, env=env, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    [path] = (folder / "logs").iterdir()
    log = read_eval_log(str(path))
    assert log.status == "success", log.error
    return log


def test_three_samples_at_once_score_as_the_reference_client_does(tmp_path):
    options = "--memory", "none", "--no-protocol"
    with MockProvider(passive) as mock:
        log = evaluated(
            tmp_path, mock, "spire_mcp/spirebench", "-T", "seeds=3", "-T", "protocol=false"
        )
        ours = bench(tmp_path / "ours", *model_at(mock, "chat"), "--seeds", 3, *options)
    assert max(s.started_at for s in log.samples) < min(s.completed_at for s in log.samples)
    floors = {s.metadata["seed"]: s.scores["progress"].value["floor"] for s in log.samples}
    assert floors == {each["seed"]: each["floor"] for each in ours.scores["results"]}
    [metrics] = [each.metrics for each in log.results.scores if each.name == "floor"]
    assert [each.value for each in metrics.values()] == [
        ours.scores["floor_mean"],
        *ours.scores["floor_interval"],
    ]


def test_the_suites_task_scores_as_bench_does(tmp_path, suite):
    with MockProvider(play) as mock:
        log = evaluated(tmp_path, mock, "spire_mcp/fights", "-T", f"suite={suite}")
        ours = bench(tmp_path / "ours", *model_at(mock, "chat"), "--suite", suite)
    assert log.results.scores[0].metrics["mean"].value == ours.scores["suite"]["score"]
