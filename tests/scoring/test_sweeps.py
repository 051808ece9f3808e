import csv
import io
import re
import shlex
import shutil

import pytest
from pytest import approx

from spire_mcp.records.cohorts.arms import Arm, store_arms
from spire_mcp.runner.plan import planned_cohorts
from tests.needs import ROOT
from tests.scoring import made
from tests.scoring.commands import scored, spire

SWEEP = """
seeds: 2
sweep:
  policy: [first, random]
arms:
  easy: {ascension: 0}
  baseline:
"""


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    (folder / "levels.yaml").write_text(SWEEP)
    assert spire("bench", "--config", folder / "levels.yaml", "--out", folder / "runs").code == 0
    return folder / "runs"


def test_arms_keep_their_labels_and_settings(swept):
    arms = {
        (each["player"], each["label"], each["settings"]["ascension"]) for each in scored(swept)
    }
    assert arms == {
        (p, *arm) for p in ("first", "random") for arm in (("easy", 0), ("baseline", 20))
    }
    assert "easy: ascension=0" in spire("score", swept).out
    for options in ((), ("--runs",)):
        rows = csv.DictReader(io.StringIO(spire("score", "--csv", *options, swept).out))
        shown = {(row["label"], row["settings.ascension"]) for row in rows}
        assert shown == {("easy", "0"), ("baseline", "20")}


def test_a_sweep_is_pooled_over_its_players_and_each_seed_counts_once(swept):
    [found] = spire("compare", swept, "--json").json["comparisons"]
    assert (found["sweep"], found["a"], found["b"]) == ("levels.yaml", "baseline", "easy")
    assert [each["point"] for each in found["players"]] == ["policy=first", "policy=random"]
    easy = [each["floor_mean"] for each in scored(swept) if each["label"] == "easy"]
    floor = found["measures"]["floor"]
    assert (floor["b"], floor["seeds"]) == (approx(sum(easy) / 2), 2)


def test_axes_make_the_arms_where_none_are_named(tmp_path):
    (tmp_path / "secret").mkdir()
    (tmp_path / "secret" / "tips.md").write_text("Block.")
    (tmp_path / "other.md").write_text("Attack.")
    config = tmp_path / "s.yaml"
    config.write_text("sweep:\n  model: [a:b, a:c]\n  guide: [other.md, secret/tips.md]\n")
    cohorts = planned_cohorts({"config": config, "out": tmp_path, "base_url": "http://127.0.0.1"})
    arms = [(arm.point["model"], arm.label) for c in cohorts for arm in c.arms]
    guides = ["guide=other.md", "guide=tips.md"]
    assert arms == [(model, guide) for model in ("a:b", "a:c") for guide in guides]
    assert list(cohorts[0].arms[0].design) == guides


def test_a_shared_baseline_serves_both_sweeps(tmp_path):
    for name, level in (("one", 0), ("two", 5)):
        config = tmp_path / f"{name}.yaml"
        config.write_text(f"arms:\n  hard:\n  a{level}: {{ascension: {level}}}\n")
        spire("bench", "--config", config, "--policy", "first", "--seeds", 1, "--out", tmp_path)
    found = spire("compare", tmp_path, "--json").json["comparisons"]
    assert [(each["a"], each["b"]) for each in found] == [("hard", "a0"), ("hard", "a5")]


def test_a_sweep_is_compared_as_its_latest_command_described_it(tmp_path):
    def compared(arms, policy="first", seeds=1):
        (config := tmp_path / "s.yaml").write_text(f"arms: {{{arms}}}")
        options = "--policy", policy, "--seeds", seeds, "--jobs", 1, "--out", tmp_path
        assert spire("bench", "--config", config, *options).code == 0
        found = spire("compare", tmp_path, "--json").json["comparisons"]
        return [(it["a"], it["b"], it["differences"], len(it["players"])) for it in found]

    def easy(level, players):
        return [("hard", "easy", [f"ascension: 20 against {level}"], players)]

    first, edited = (f"hard: {{}}, easy: {{ascension: {level}}}" for level in (19, 18))
    assert compared(first + ", gone: {ascension: 17}")[:1] == easy(19, 1)
    assert compared(first, "random") == easy(19, 2)
    assert compared(edited) == easy(18, 1)  # The other player's arm meant something else.
    assert compared(first) == easy(19, 2)
    assert compared(first, seeds=2) == easy(19, 2)  # The pilot is not counted again.


def test_no_arm_stands_in_for_a_baseline_that_has_not_been_played(tmp_path):
    (config := tmp_path / "s.yaml").write_text("sweep: {ascension: [20, 19, 18]}")
    spire("bench", "--config", config, "--policy", "first", "--seeds", 1, "--out", tmp_path)
    assert "ascension=19: ascension=19" not in spire("score", tmp_path).out
    header = spire("compare", tmp_path, "--csv").out.splitlines()[0].split(",")
    assert {"interval.1", "interval.2", "trials"} <= set(header) and "interval" not in header
    shutil.rmtree(next(tmp_path.glob("*a20*")))
    assert "whose baseline" in spire("compare", tmp_path).err


def test_a_sweep_over_games_has_figures_but_nothing_to_compare(tmp_path):
    design = {"inn": "1", "soup": "2"}
    for game in design:
        made.write_trials(tmp_path / game, [[10, 20]], reference=100)
        made.plan(tmp_path / game, 2)
        store_arms(tmp_path / game, [Arm("s.yaml", game, 0, design, {})])
    assert spire("report", tmp_path, "--figures", tmp_path / "figures").code == 0
    assert "of the same game" in spire("compare", tmp_path).err


def test_a_cohort_is_not_told_from_its_players_cohorts_of_another_game(tmp_path):
    made.write_cohort(tmp_path / "spire", [3])
    made.write_trials(tmp_path / "soup", [[10]], reference=100)
    assert [each["variant"] for each in scored(tmp_path)] == ["", ""]


def test_an_interval_on_few_seeds_is_possible_and_has_a_width(tmp_path):
    made.write_cohort(tmp_path / "a", [7, 8])
    made.write_cohort(tmp_path / "b", [9, 10])
    found = spire("compare", tmp_path / "a", tmp_path / "b", "--json").json["measures"]
    assert (found["floor"]["interval"], found["act_1"]["interval"]) == (None, [-100, 100])


def test_a_folder_with_no_sweep_says_what_to_give(tmp_path):
    spire("bench", "--policy", "first", "--seeds", 1, "--out", tmp_path)
    ran = spire("compare", tmp_path)
    assert ran.code == 2 and "holds no sweep" in ran.err


def test_the_walkthrough_in_the_docs_gives_a_table_and_a_figure(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "studies.md").read_text("utf-8")
    shown, commands = re.findall(r"```(?:yaml|sh)\n(.*?)```", page, re.DOTALL)[:2]
    assert shown in (ROOT / "examples" / "walkthrough.yaml").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for line in commands.splitlines():
        command, _, file = line.partition(" > ")
        words = [ROOT / w if w.startswith("examples/") else w for w in shlex.split(command)[1:]]
        ran = spire(*words)
        assert ran.code == 0, ran.err
        (tmp_path / (file or "printed")).write_text(ran.out, "utf-8")

    def rows(name):
        return list(csv.DictReader((tmp_path / name).read_text("utf-8").splitlines()))

    table = [float(row["difference"]) for row in rows("table.csv") if row["measure"] == "floor"]
    drawn = [float(row["difference"]) for row in rows("figures/arms-floor.csv")]
    assert len(table) == 2 and min(table) > 0 and drawn == approx(table, abs=1e-4)
    assert "ascension-0 against baseline" in (tmp_path / "figures/arms-floor.svg").read_text(
        "utf-8"
    )
    assert (tmp_path / "figures/ascension.pdf").read_bytes().startswith(b"%PDF")
