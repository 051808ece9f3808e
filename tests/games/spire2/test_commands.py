"""The sequel through each command, against the stand-in."""

import csv
import io
import json
import re
import shlex
import sys
from contextlib import contextmanager

import pytest
import yaml

from scaffolding.mock_provider import MockProvider, Reply
from scaffolding.scripted import bench, calls_for
from scaffolding.spire2.game import Game
from scaffolding.spire2.server import StandIn
from scaffolding.stdio import SERVE, Process
from spire_mcp.compendium.names import real_names
from spire_mcp.records.cohorts.cohort import last_bank
from spire_mcp.runner.options import load_settings
from tests.clients.bounded.played import all_of, played
from tests.clients.hosts.machine import Machine
from tests.clients.hosts.model import _as_the_host_wants
from tests.needs import ROOT
from tests.scoring.commands import only, spire

LOST = [["ancient", "deadly"]]
WON = [["ancient", "Chalk Titan"]] * 3
CELLS = ROOT / "examples" / "agentic-sts"
SWEEP = ROOT / "examples" / "spire2" / "cells.yaml"


@contextmanager
def sequel(acts=LOST, **game):
    with StandIn(Game(acts, **game)) as mod:
        mod.option = ["--game", f"spire2:{mod.url}"]
        yield mod


def test_a_cohort_outlives_its_url_and_its_runs_never_overlap(tmp_path):
    for started in (3, 0):
        with sequel() as mod:
            done = bench(tmp_path, *mod.option, "--policy", "random", "--seeds", 3, "--jobs", 3)
        assert (done.code, done.scores["runs"], mod.game.runs_started) == (0, 3, started)
    score = done.scores
    assert (score["game"], score["ascension"], score["official"]) == ("spire2", 0, False)
    assert [run["seed"] for run in score["results"]] == [f"MADEUP000{n}" for n in (1, 2, 3)]
    assert score["not_set"] == {"seed": 3} and not any(score["checks"].values())
    assert not any(b"127.0.0.1" in path.read_bytes() for path in tmp_path.rglob("*.json*"))


def test_a_run_counts_under_the_level_that_the_game_had(tmp_path, caplog):
    with sequel(ascension=4) as mod:
        done = bench(tmp_path, *mod.option, "--policy", "first", "--seeds", 1, "--ascension", 2)
    assert (done.scores["ascension"], done.logs()[0].header.not_set["ascension"]) == (4, "2")
    assert "This run has ascension 4, not the 2 asked for." in caplog.text
    assert "The ascension could not be set" in spire("score", tmp_path).out


def test_a_sweep_compares_only_runs_of_one_level(tmp_path):
    (sweep := tmp_path / "sweep.yaml").write_text("seeds: 3\nsweep: {policy: [first, random]}")
    with sequel() as mod:
        mod.after_post = lambda _: setattr(mod.game, "ascension", int(len(mod.game.history) == 5))
        done = bench(tmp_path / "runs", *mod.option, "--config", sweep)
    assert sorted((c["ascension"], c["runs"]) for c in done.cohorts) == [(0, 2), (0, 3), (1, 1)]
    [found] = spire("compare", tmp_path / "runs", "--json").json["comparisons"]
    assert sorted(found["unpaired_runs"]) == [2, 3] and len(found["differences"]) == 1


def test_runs_whose_seeds_the_mod_does_not_tell_are_each_counted(tmp_path):
    with sequel() as mod:
        mod.game.pages = dict
        done = bench(tmp_path, *mod.option, "--policy", "first", "--seeds", 2)
    assert [run["seed"] for run in done.scores["results"]] == ["", ""]
    assert (done.scores["seeds"], done.scores["partial"]) == (2, False)


def test_the_ladder_climbs_as_far_as_the_game_does(tmp_path):
    with sequel(WON, hp=500, max_hp=500) as mod:
        mod.after_post = lambda _: setattr(mod.game, "ascension", min(len(mod.game.history), 1))
        done = bench(tmp_path, *mod.option, "--policy", "greedy", "--ladder", "--seeds", 3)
    assert [log.header.not_set.get("ascension") for log in done.logs()] == [None, None, "2"]
    assert (done.scores["ladder"], done.scores["act_win_rates"]) == ([1], [1, 1, 1])
    assert only("--analyses", tmp_path)["analyses"]["agentic_sts"]["score"] == 100


def test_the_five_cells_play_with_no_fact_of_the_first_game(tmp_path):
    def as_bash(state):
        return json.loads(json.dumps(state).replace("Drench", "Bash"))

    def cell(config, *more):
        return played(tmp_path / config.stem, *mod.option, "--config", config, *more)

    with sequel() as mod:
        mod.edit = as_bash
        swept, asked = cell(SWEEP, "--seeds", 1)
        for store in ("ladder", "self-filling"):
            asked += cell(CELLS / f"{store}.yaml", "--seeds", 1)[1]
        [episodes], [skills] = ((tmp_path / it).iterdir() for it in ("ladder", "self-filling"))
        before = last_bank(episodes)
        full = cell(CELLS / "full-frozen.yaml", "--seeds", 1, "--bank", episodes)[1]
        filled = cell(CELLS / "mode-b-frozen.yaml", "--seeds", 1, "--bank", skills)[1]
    assert "Died to Doom Ox" in all_of("From earlier runs", full) and last_bank(episodes) == before
    assert "My own advice on Fights." in all_of("Advice", filled)
    said = "\n".join(text for r in asked + full for text in (*r.system, *r.texts("user")))
    assert "Apply 2 Soggy" in said and "Vulnerable" not in said
    names = [*real_names("relic").values(), *real_names("monster").values()]
    assert not [name for name in names if re.search(rf"\b{re.escape(name)}\b", said)]

    assert {(c["character"], c["runs"]) for c in swept.cohorts} == {("silent", 1)}
    compared = spire("compare", tmp_path / "cells", "--json").json["comparisons"]
    assert [(each["b"], each["unpaired_runs"]) for each in compared] == [
        ("prompt-only", [1, 1]),
        ("mode-a", [1, 1]),
    ]
    assert (compared[0]["measures"]["calls"]["over"], compared[0]["matched_floors"]) == ("runs", 1)
    refused = spire("bench", "--policy", "first", "--bank", episodes, "--out", tmp_path)
    assert refused.code == 2 and "learned in another game" in refused.err


def test_the_sweep_holds_the_same_cells_as_their_own_files():
    sweep = yaml.safe_load(SWEEP.read_text("utf-8"))
    model = {"model": "a:b", "game": "embedded"}
    for name, arm in sweep.pop("arms").items():
        own = load_settings({"config": CELLS / f"{name}.yaml"} | model)
        layers = {layer: mode or "off" for layer, mode in arm["layers"].items()}
        assert load_settings(sweep | model | {"layers": layers}).identity() == own.identity()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--policy expert", "our engine"),
        ("--model a:b --router combat=expert", "our engine"),
        ("--policy first --remix mine", "engine's rules"),
        ("--policy first --suite fights --character regent", "our engine"),
        ("--policy first --start a.game.jsonl:3", "our engine"),
        ("--model anthropic:b --dry-run", "our engine cannot stand in"),
        ("--bot mine", "--bot plays the embedded game"),
        ("--policy first --ray auto", "on this machine alone"),
        ("--policy first --reskin themed", "no --reskin themed: write none or random"),
        ("--policy first --character watcher", "defect, regent or necrobinder"),
        ("--policy first --ascension 11", "write 0 to 10"),
        ("--policy first --bestiary", "does not apply to Slay the Spire 2"),
    ],
)
def test_what_it_cannot_do_is_refused_before_the_game_is_touched(tmp_path, words, said):
    with sequel() as mod:
        ran = spire("bench", *mod.option, "--out", tmp_path, *words.split())
    assert (ran.code, mod.reads, mod.posts) == (2, 0, []) and said in ran.err


@pytest.mark.parametrize("url", ["ftp://a", "http://", "http://[", "127.0.0.1:99999", "a b"])
@pytest.mark.parametrize("command", ["serve", "play", "doctor", "bench --policy first"])
def test_a_bad_url_is_named(command, url):
    ran = spire(*command.split(), "--game", f"spire2:{url}")
    assert ran.code == 2 and "URL" in ran.err


def test_what_needs_the_engine_refuses_its_logs_and_export_takes_them(tmp_path):
    with sequel() as mod:
        done = bench(runs := tmp_path / "runs", *mod.option, "--policy", "first", "--seeds", 1)
    log = done.scores["results"][0]["file"]
    for words in (
        ["review", runs],
        ["verify", runs],
        ["verify", log],
        ["suite", "--out", tmp_path / "suite.json", runs],
        ["play", "--out", runs, "--start", f"{log}:2"],
        ["export", runs, "--table", "chat", "--out", tmp_path / "chat.jsonl"],
    ):
        ran = spire(*words)
        assert ran.code and "our engine" in ran.err and "no difference" not in ran.out, words
    assert spire("export", runs, "--table", "floors", "--out", tmp_path / "floors.csv").code == 0
    rows = csv.DictReader((tmp_path / "floors.csv").read_text("utf-8").splitlines())
    assert [(row["floor"], row["settings.game"]) for row in rows] == [(n, "spire2") for n in "12"]
    assert done.scores["per_floor"]["tool_calls"] == done.scores["per_run"]["tool_calls"] / 2


def test_doctor_only_looks():
    with sequel(start="saved") as mod:
        ran = spire("doctor", *mod.option)
        assert (ran.code, mod.posts) == (0, []) and "saved run" in ran.out
        assert spire("doctor", *mod.option, "--fix").code == 2
        mod.close()
        ran = spire("doctor", *mod.option)
    assert ran.code == 1 and ran.out.startswith("FAIL")


def test_a_person_plays_in_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\nmap\n0\nthwack\nlook thwack\nend\nquit\n"))
    with sequel() as mod:
        ran = spire("play", *mod.option, "--character", "The Regent", "--out", tmp_path)
    assert ran.code == 0 and "Doom Ox" in ran.out and "Regent" in ran.out, ran.out + ran.err
    assert [post["action"] for post in mod.game.applied][-2:] == ["play_card", "end_turn"]


def test_serve_speaks_on_stdio(tmp_path):
    with sequel() as mod, Process([*SERVE, *mod.option, "--out", str(tmp_path)]) as server:
        assert "Grandmother Moss" in server.call("get_state")["content"][0]["text"]


def test_an_agent_plays_a_scored_run(tmp_path):
    agent = shlex.join([sys.executable, str(ROOT / "examples" / "agent.py")])
    with sequel() as mod:
        done = bench(tmp_path, *mod.option, "--agent", agent, "--seeds", 1)
    assert (done.code, done.scores["floor_mean"]) == (0, 2), done.err


def test_a_host_is_set_up_for_it_and_plays_a_scored_run(tmp_path):
    def model(request):
        results = request.texts("result")
        if results and re.search("run is over|Consolidation|no runs? left", results[-1], re.I):
            return Reply(text="That is all.")
        return _as_the_host_wants(request, calls_for(results) if results else [("get_state", {})])

    machine = Machine(tmp_path).with_hosts()
    with sequel() as mod, MockProvider(model) as mock:
        machine.use_model(mock)
        installed = machine.run("spire-mcp", "install", "codex", *mod.option)
        assert "Slay the Spire 2, Ironclad" in installed.stdout
        words = ["--host", "claude-code", "--json", "--seeds", "1", "--price", "1,1"]
        done = machine.run("spire-mcp", "bench", *mod.option, *words, "--memory", "none")
    assert json.loads(done.stdout)["cohorts"][0]["floor_mean"] == 2
