"""`spire-mcp review`, and what `score` and `compare` show once it has run."""

import json
import re
import shutil

import msgspec
import pytest

from spire_mcp import runner
from spire_mcp.records.review import Judge, Turn, read_review, review_path, write_review
from spire_mcp.runner.review import cohorts
from spire_mcp.scoring.metrics.regret import pooled_mean
from tests.release.stored import unpack
from tests.scoring import made
from tests.scoring.commands import only, spire


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    out = tmp_path_factory.mktemp("reviewed")
    runner.bench(policy="random", seeds=2, out=out)
    ran = spire("review", out, "--json", "--jobs", 1)
    assert ran.code == 0 and "of 2 runs" in ran.err
    return out, ran.json["cohorts"][0]


@pytest.fixture
def folder(reviewed, tmp_path):
    return shutil.copytree(reviewed[0], tmp_path / "runs")


def logs(folder):
    return sorted(folder.rglob("*.game.jsonl"))


def edit(log, change):
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    change(lines)
    log.write_text("".join(json.dumps(line) + "\n" for line in lines))


def make_flawless(folder):
    for log in logs(folder):
        review = read_review(log)
        for fight in review.fights:
            fight.turns[:] = [Turn(turn.number, accuracies=(100,)) for turn in fight.turns]
        write_review(log, review)


def cut_short(log, floor=2):
    def cut(lines):
        floors = [line.get("changed", {}).get("floor") for line in lines]
        del lines[floors.index(floor) :]

    edit(log, cut)


def test_the_json_has_the_regret_and_the_worst_turns(reviewed):
    out, cohort = reviewed
    low, high = cohort["regret_interval"]
    assert low < cohort["regret_per_turn"] < high and 1 < cohort["regret_per_turn"] < 10
    low, high = cohort["accuracy_interval"]
    assert 0 <= low < cohort["accuracy"] < high <= 100 and 30 < cohort["accuracy"] < 85
    for split in ("by_act", "by_fight"):
        assert sum(part["turns"] for part in cohort[split]) == cohort["turns"]
    regrets = [turn["regret"] for turn in cohort["worst"]]
    assert len(regrets) > 3 and regrets == sorted(regrets, reverse=True)
    assert {turn["file"] for turn in cohort["worst"]} <= set(map(str, logs(out)))
    assert all(turn["floor"] > 0 < turn["turn"] for turn in cohort["worst"])


def test_nothing_is_judged_twice_and_the_words_name_real_things(folder, monkeypatch):
    monkeypatch.setattr(cohorts, "review_log", None)
    ran = spire("review", folder)
    assert (ran.code, ran.err) == (0, "")
    assert "Better: " in ran.out and "Defend" in ran.out and "[card:" not in ran.out
    assert "Not judged" in ran.out


def test_an_interruption_keeps_what_was_finished(folder, monkeypatch):
    for log in logs(folder):
        cut_short(log)
    review_log, calls = cohorts.review_log, []

    def once(path):
        calls.append(path)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return review_log(path)

    monkeypatch.setattr(cohorts, "review_log", once)
    assert spire("review", folder, "--jobs", 1).code == 130
    assert spire("review", folder, "--jobs", 1).code == 0
    assert calls[2:] == [calls[1]]


def test_a_run_with_no_turn_is_not_called_free_of_mistakes(folder):
    cut_short(log := logs(folder)[0], floor=1)
    shown = spire("review", log).out
    assert "No turn to judge" in shown and "Accuracy" not in shown
    assert "mistake" not in shown


def test_workers_give_the_same_reviews(folder):
    whole = [read_review(log).fights[0] for log in logs(folder)]
    for log in logs(folder):
        cut_short(log)
    assert only(folder)["review"] is None  # The logs have changed.
    assert spire("review", folder, "--jobs", 2).code == 0
    assert [read_review(log).fights for log in logs(folder)] == [[fight] for fight in whole]


def test_score_and_compare_show_it(reviewed, folder):
    out, cohort = reviewed
    assert only(folder)["review"].items() <= cohort.items()
    shown = spire("score", folder).out
    assert "Regret, HP a turn" in shown and "Accuracy" in shown.split("Cohort")[-1]
    make_flawless(folder)
    compared = spire("compare", out, folder, "--json").json
    regret, accuracy = compared["measures"]["regret"], compared["measures"]["accuracy"]
    assert (regret["a"], regret["b"]) == pytest.approx((cohort["regret_per_turn"], 0))
    assert (accuracy["a"], accuracy["b"]) == pytest.approx((cohort["accuracy"], 100))
    assert "Accuracy" in compared["verdict"] and "Regret" not in compared["verdict"]


def test_only_cohorts_of_one_setting_are_ranked_together(reviewed, folder, tmp_path):
    [watcher] = unpack("hosts", tmp_path / "hosts").glob("*a10*")
    make_flawless(folder)
    ranking = re.split("Runs +Turns", spire("review", reviewed[0], folder, watcher).out)
    assert len(ranking) == 2 and "Ironclad, Ascension 20" in ranking[0].splitlines()[-1]
    assert ranking[1].count("random") == 2 and watcher.name not in ranking[1]
    assert "100.0" in next(line for line in ranking[1].splitlines() if "random" in line)


def test_unlike_judges_never_pool(reviewed, folder):
    def by_old_judge(log):
        write_review(log, msgspec.structs.replace(read_review(log), judge=Judge(0, 1)))

    first, second = logs(folder)
    by_old_judge(first)
    assert only(folder)["review"]["runs"] == 1
    by_old_judge(second)
    measures = spire("compare", reviewed[0], folder, "--json").json["measures"]
    assert not {"accuracy", "regret"} & set(measures)
    assert "(judge 0.1)" in spire("score", reviewed[0], folder).out


@pytest.mark.parametrize("text", ["", "{", "[]", '{"judge": 1}', "\xff", "[" * 100_000])
def test_a_damaged_review_counts_as_none(folder, text):
    for log in logs(folder):
        review_path(log).write_bytes(text.encode("latin-1"))
    assert only(folder)["review"] is None


def test_a_folder_that_cannot_be_written_is_still_reviewed(folder, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(cohorts, "write_review", refuse)
    for log in logs(folder):
        cut_short(log)
    ran = spire("review", folder, "--json", "--jobs", 1)
    assert ran.json["cohorts"][0]["runs"] == 2 and ran.err.count("cannot keep reviews") == 1


@pytest.mark.parametrize("lasting", [False, True])
def test_a_real_games_log_is_judged_as_far_as_the_engine_follows_it(folder, lasting):
    def as_real(lines):
        lines[0]["settings"]["game"] = "real"
        floors = [line.get("changed", {}).get("floor") for line in lines]
        turns = [line.get("changed", {}).get("turn") for line in lines]
        at = turns.index(0, floors.index(1)) + 1  # just after the first fight
        hp = [line["changed"]["hp"] for line in lines[1:at] if "hp" in line.get("changed", {})][-1]
        lines[at].setdefault("changed", {})["hp"] = hp - 1
        if not lasting:
            lines[at + 1].setdefault("changed", {}).setdefault("hp", hp)

    log = logs(folder)[0]
    whole = read_review(log).fights
    cut_short(log, floor=3)
    edit(log, as_real)
    assert spire("review", log).code == 0
    review = read_review(log)
    assert review.fights[0] == whole[0]
    assert ("differ in the HP" in review.stopped) == lasting == ("part" in spire("review", log).out)


def test_what_cannot_be_reviewed_says_why(folder, tmp_path):
    made.write_run_file(human := tmp_path / "one.run")
    ran = spire("review", human)
    assert ran.code == 2 and "only a game log" in ran.err
    edit(logs(folder)[0], lambda lines: lines[0].update(rules=99))
    ran = spire("review", folder, human, "--json")
    assert ran.code == 1 and "rules version 99" in ran.err and "left out" in ran.err
    assert [cohort["runs"] for cohort in ran.json["cohorts"]] == [1]


def test_the_boss_fight_that_a_model_threw_away_holds_its_worst_turns(tmp_path):
    [cohort] = unpack("hosts", tmp_path).glob("*a20*")
    [review] = spire("review", cohort, "--json").json["cohorts"]
    assert [turn["floor"] for turn in review["worst"][:4]] == [16] * 4
    assert review["by_fight"][-1]["regret_per_turn"] > 5 and not review["stopped"]


def test_the_interval_counts_seeds_and_not_turns():
    mean, (low, high) = pooled_mean({"a": (1000, 1000), "b": (3000, 1000), "c": (2000, 1000)})
    assert (mean, high - low) == pytest.approx((2, 2 * 4.303 / 3**0.5))
    assert pooled_mean({"a": (30, 10), "b": (30, 30)})[0] == 1.5
