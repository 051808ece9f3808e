import csv
import io
import subprocess
import sys

import pytest
from pytest import approx

from tests.scoring import made
from tests.scoring.commands import only, scored, spire
from tests.scoring.made import ending, enter, write_cohort, write_log
from tests.scoring.played import HOSTILE


def test_the_score_of_a_cohort(tmp_path):
    write_cohort(tmp_path / "a", [7, 16, 20, 40, 57])
    cohort = only(tmp_path)
    expected = {
        "name": "a",
        "runs": 5,
        "acts_mean": 1.4,
        "floor_mean": 28,
        "floor_median": 20,
        "floor_range": [7, 57],
        "act_win_rates": [0.6, 0.4, 0.2, 0.2],
        "harness_failures": 0,
        "partial": False,
    }
    assert {key: cohort[key] for key in expected} == expected
    assert cohort["act_win_intervals"][0] == approx([0.1704, 0.9274], abs=1e-4)
    assert [(r["seed"], r["floor"], r["acts"]) for r in cohort["results"]][2] == ("SEED3", 20, 1)


def test_a_baseline_is_scored_as_it_was_played(tmp_path):
    ran = spire("bench", "--policy", "random", "--seeds", 2, "--out", tmp_path, "--json")
    assert ran.json["cohorts"] == scored(tmp_path)
    table = spire("score", tmp_path).out
    assert all(result["seed"] in table for result in ran.json["cohorts"][0]["results"])
    assert "Not official: not played by the reference client" in table


def test_usage_counts_floor_zero_and_errors_are_per_hundred_model_calls(tmp_path):
    first, second = write_cohort(tmp_path, [4, 14])
    made.write_transcript(first, *[made.response()] * 10, made.outcome(no_call=1, refused=2))
    made.write_transcript(second, *[made.response()] * 30, made.outcome(energy=4, prose=8))
    cohort = only(tmp_path)
    per_floor = [1, 2, 2000, 800, 200, 120, 0.02]
    assert list(cohort["per_floor"].values()) == approx(per_floor)
    assert list(cohort["per_run"].values()) == approx([10 * value for value in per_floor])
    assert list(cohort["tool_errors"].values()) == ["model calls", 2.5, 5, 10, 20]


def test_an_unknown_price_is_not_a_cost_of_nothing(tmp_path):
    first, second = write_cohort(tmp_path, [4, 14])
    made.write_transcript(first, made.response())
    made.write_transcript(second, made.response(), made.response(cost=None))
    assert only(tmp_path)["per_run"]["cost"] is None


def test_without_a_transcript_the_servers_errors_count(tmp_path):
    write_log(
        tmp_path, 1, ending(5, calls=50, errors={"illegal": 2, "not_in_hand": 1, "energy": 1})
    )
    assert list(only(tmp_path)["tool_errors"].values()) == ["tool calls", None, 6, 2, None]


def test_a_partial_score_has_a_lower_bound(tmp_path):
    write_cohort(tmp_path, [35, 5])
    live = write_log(tmp_path, 3, enter(20))
    live.write_bytes(live.read_bytes() + made.lines(enter(21))[:40])
    made.plan(tmp_path, 4)
    cohort = only(tmp_path)
    assert (cohort["partial"], cohort["runs"], cohort["acts_mean"]) == (True, 2, 1)
    bound = {"acts_mean": 0.75, "floor_mean": 15, "act_win_rates": [0.5, 0.25, 0, 0]}
    assert cohort["lower_bound"] == bound
    assert "Partial: 2 of 4 runs finished" in spire("score", tmp_path).out


def test_a_cohort_with_no_finished_run(tmp_path):
    write_log(tmp_path, 1, enter(3))
    assert only(tmp_path)["acts_mean"] is None
    for options in ([], ["--csv"], ["--analyses"]):
        assert spire("score", tmp_path, *options).code == 0


def test_runs_that_the_harness_ended_are_told_apart_and_are_no_deaths(tmp_path):
    write_log(tmp_path, 1, ending(20))
    write_log(tmp_path, 2, ending(4, outcome="failed"))
    cohort = only(tmp_path)
    assert (cohort["runs"], cohort["harness_failures"], cohort["acts_mean"]) == (1, 1, 1)
    assert "The harness ended 1 run" in spire("score", tmp_path).out
    assert cohort["partial"] and cohort["lower_bound"]["acts_mean"] == 0.5
    assert [run["outcome"] for run in cohort["unfinished"]] == ["failed"]


def test_the_engine_and_the_real_game_are_never_pooled(tmp_path):
    write_log(tmp_path, 1, ending(20), game="real")
    write_log(tmp_path, 2, ending(4))
    assert {(c["game"], c["floor_mean"]) for c in scored(tmp_path)} == {
        ("real", 20),
        ("embedded", 4),
    }


def test_a_file_that_is_named_twice_counts_once(tmp_path):
    [log] = write_cohort(tmp_path / "a", [5])
    assert only(tmp_path, log, tmp_path / "a" / ".." / "a")["checks"]["one_run_per_seed"] is None


DAMAGE = {
    "empty": lambda data: b"",
    "binary": lambda data: bytes(range(256)) * 9,
    "foreign": lambda data: b'{"hello": "world"}\n',
    "last line": lambda data: data + b"{nonsense\n",
    "a line between the ends": lambda data: data.replace(b"\n", b"\n\0\0\0\n", 1),
    "a later format": lambda data: data.replace(b'"version":1', b'"version":9'),
    "impossible acts": lambda data: data.replace(b'"acts":0', b'"acts":70'),
    "no settings": lambda data: data.replace(b'"ascension"', b'"other"'),
    "two logs joined": lambda data: data + data,
    "nested": lambda data: b"[" * 100_000 + b"\n",
    "a bad frame": lambda data: data[: data.index(b"\n") + 1] + made.lines(enter(2, hp="much")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_log_is_named_and_the_rest_are_scored(tmp_path, damage):
    _, bad, _ = write_cohort(tmp_path, [4, 5, 12])
    bad.write_bytes(DAMAGE[damage](bad.read_bytes()))
    ran = spire("score", tmp_path, "--json")
    assert ran.code == 1 and bad.name in ran.err and ran.err.count("\n") == 1
    assert ran.json["cohorts"][0]["floor_mean"] == 8


def test_a_line_that_is_json_but_no_record_is_found_by_the_analyses(tmp_path):
    write_cohort(tmp_path, [4])
    bad = write_log(tmp_path, 2, enter(1), ending(9))
    bad.write_bytes(bad.read_bytes().replace(b'"type":"call"', b'"type":"other"'))
    ran = spire("score", tmp_path, "--json", "--analyses")
    assert ran.code == 1 and bad.name in ran.err and ran.json["cohorts"][0]["floor_mean"] == 4


@pytest.mark.parametrize("name", ["t1-e0001-a1.transcript.jsonl", "cohort.json", "other.jsonl"])
def test_damage_beside_a_log_does_not_lose_its_score(tmp_path, name):
    write_cohort(tmp_path, [4])
    (tmp_path / name).write_text("nonsense\n")
    ran = spire("score", tmp_path, "--json")
    assert ran.code == 1 and name in ran.err and ran.json["cohorts"][0]["runs"] == 1


def test_bad_usage_gets_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr("spire_mcp.cli.score.own_runs", lambda: tmp_path / "nowhere")
    (tmp_path / "notes.txt").write_text("hello")
    cases = {
        "does not exist": [tmp_path / "nowhere"],
        "no run to score": [tmp_path],
        "with --character irnclad --ascension 0": [
            tmp_path,
            "--character=irnclad",
            "--ascension=0",
        ],
        "no run has been logged": [],
        "notes.txt is not a game log": [tmp_path / "notes.txt"],
        "not both": [tmp_path, "--json", "--csv"],
    }
    for cause, arguments in cases.items():
        ran = spire("score", *arguments)
        assert (ran.code, ran.out) == (2, "") and cause in ran.err and ran.err.count("\n") == 1


@pytest.mark.parametrize("text", [HOSTILE, "=1+1", " @cmd", "[red]x[/red]\x9b2J\r:smile:"])
def test_text_from_a_log_stays_text(tmp_path, text):
    write_log(tmp_path, 1, ending(5), name=text, player=text, seed=text)
    table = spire("score", tmp_path).out
    assert table.replace("\n", "").isprintable() and text[:4] in table and text[-4:] in table
    assert only(tmp_path)["player"] == text
    for options in ([], ["--runs"]):
        _, row = csv.reader(io.StringIO(spire("score", tmp_path, "--csv", *options).out))
        assert all(cell.isprintable() and not cell.lstrip().startswith(("=", "@")) for cell in row)


def test_csv_holds_the_figures_of_json(tmp_path):
    write_cohort(tmp_path, [7, 20])
    [row] = csv.DictReader(io.StringIO(spire("score", tmp_path, "--csv").out))
    assert (row["floor_mean"], row["act_win_rates.1"]) == ("13.5", "0.5")
    rows = csv.DictReader(io.StringIO(spire("score", tmp_path, "--csv", "--runs").out))
    assert [(row["seed"], row["floor"]) for row in rows] == [("SEED1", "7"), ("SEED2", "20")]


def test_score_loads_no_slow_library_and_suits_any_terminal(tmp_path):
    write_cohort(tmp_path, [7, 20], name="模型")
    program = (
        "import atexit, sys; from spire_mcp.cli.main import main; sys.stdout.reconfigure("
        "encoding='ascii'); atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    command = [sys.executable, "-c", program, "score", tmp_path]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "13.5" in ran.stdout and not {"scipy", "vl_convert", "mcp"} & set(ran.stderr.split())
