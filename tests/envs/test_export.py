import json

import pandas
import pytest

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import bench, model_at, play
from spire_mcp.records import review
from tests.scoring.commands import only, spire


def exported(folder, table, name, *options):
    ran = spire("export", folder / "runs", "--table", table, "--out", folder / name, *options)
    assert ran.code == 0, ran.err
    if table == "chat":
        return [json.loads(line) for line in (folder / name).read_text("utf-8").splitlines()]
    return (pandas.read_csv if name.endswith(".csv") else pandas.read_parquet)(folder / name)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    with MockProvider(play) as mock:
        done = bench(
            folder / "runs",
            *model_at(mock, "chat"),
            "--seeds",
            "22,23",
            "--rng",
            "vanilla",
            "--price",
            "1,5",
        )
    assert done.code == 0, done.err
    return folder, mock.requests, done.scores


@pytest.fixture
def greedy(tmp_path):
    assert bench(tmp_path / "runs", "--policy", "greedy", "--seeds", 1).code == 0
    return tmp_path


def test_chats_are_the_requests_that_the_provider_received(model):
    folder, requests, _ = model
    chats = exported(folder, "chat", "chats.jsonl")
    prefixes = [
        (chat["messages"][:at], chat["tools"])
        for chat in chats
        for at, message in enumerate(chat["messages"])
        if message["role"] == "assistant"
    ]
    assert len(chats) > 5 and len(prefixes) == len(requests)
    for (messages, tools), request in zip(prefixes, requests, strict=True):
        assert messages[1:] == request.body["messages"][1:]
        assert messages[0] == request.body["messages"][0] and tools == request.body["tools"]


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_the_tables_load_and_add_up(model, suffix):
    folder, requests, scores = model
    runs, floors, turns, calls, forecasts = (
        exported(folder, name, f"{name}.{suffix}")
        for name in ("runs", "floors", "turns", "calls", "forecasts")
    )
    assert list(runs["floor"]) == [each["floor"] for each in scores["results"]]
    assert set(calls["settings.ascension"]) == {20} and len(floors) == (runs["floor"] + 1).sum()
    assert (len(turns), turns["hp_lost"].sum()) == (floors["turns"].sum(), floors["damage"].sum())
    assert (len(calls), calls["model"].count()) == (runs["tool_calls"].sum(), len(requests))
    assert calls["cost"].sum() == pytest.approx(2 * scores["per_run"]["cost"])
    assert set(forecasts["kind"]) >= {"act_win", "run_win"}


def test_a_policys_play_becomes_chats_with_whole_turns(greedy):
    chats = exported(greedy, "chat", "chats.jsonl")
    said = [m for chat in chats for m in chat["messages"] if m["role"] == "assistant"]
    assert sum(len(m["tool_calls"]) for m in said) == only(greedy / "runs")["per_run"]["tool_calls"]
    assert max(len(m["tool_calls"]) for m in said) > 2
    assert not any(
        "Refused" in m["content"] for c in chats for m in c["messages"][1:] if m["content"]
    )


def test_a_suites_runs_have_their_points(suite, tmp_path):
    done = bench(tmp_path / "runs", "--suite", suite, "--policy", "greedy")
    points = exported(tmp_path, "runs", "runs.parquet")["points"]
    assert points.mean() == pytest.approx(done.scores["suite"]["score"], abs=0.01)


def test_reviews_become_a_column_and_a_filter(greedy):
    ran = spire("export", greedy, "--table", "chat", "--out", greedy / "c.jsonl", "--max-regret", 1)
    assert ran.code == 2 and "has no review" in ran.err and not (greedy / "c.jsonl").exists()
    [log] = greedy.rglob("*.game.jsonl")
    fight = review.Fight(1, 1, "normal", [], [review.Turn(2, 7.5, None, (75, 50))], 0, 0, 0)
    judged = review.Review(
        judge=review.Judge(1, 1), log_digest=review.log_digest(log), fights=[fight]
    )
    review.write_review(log, judged)
    turns = exported(greedy, "turns", "turns.csv").dropna(subset="regret")
    assert turns[["floor", "turn", "regret"]].values.tolist() == [[1, 2, 7.5]]
    runs = exported(greedy, "runs", "runs.csv")
    assert runs[["accuracy", "regret_per_turn", "judge"]].values.tolist() == [[25, 7.5, 1.1]]
    counts = [len(exported(greedy, "chat", "c.jsonl", "--max-regret", most)) for most in (7, 8)]
    assert counts[1] - counts[0] == 1


def test_a_wrong_export_writes_over_nothing(greedy):
    [log] = greedy.rglob("*.game.jsonl")
    (table := greedy / "mine.csv").write_text("mine")
    before = log.read_bytes()
    for words in (("chat", log), ("rounds", table), ("runs", table, "--won"), ("chat", table)):
        assert spire("export", greedy, "--table", words[0], "--out", *words[1:]).code == 2
    assert (log.read_bytes(), table.read_text()) == (before, "mine")
