"""Each cohort check, and each condition of an official score, broken in turn."""

import pytest

from spire_mcp.records.minting import standard_seeds
from tests.scoring import made
from tests.scoring.commands import only, scored, spire
from tests.scoring.made import EMPTY, ending, enter, write_cohort, write_log


def failed(cohort):
    return [check for check, problem in cohort["checks"].items() if problem]


def link(folder, key, before, after, floor=5):
    return write_log(folder, key, ending(floor, banks=(before, after)), memory="consolidate")


def test_unlike_settings_are_not_pooled(tmp_path):
    write_cohort(tmp_path, [5, 7])
    assert not failed(only(tmp_path))
    write_log(tmp_path, 3, ending(30), actions="single")
    ours, stranger = scored(tmp_path)
    assert (ours["floor_mean"], stranger["floor_mean"]) == (6, 30)
    assert failed(ours) == ["one_configuration"] and ours["name"] != stranger["name"]


def test_two_versions_of_a_model(tmp_path):
    for log, model in zip(write_cohort(tmp_path, [5, 7]), ["m-1", "m-2"], strict=True):
        made.write_transcript(log, made.response(model=model))
    assert failed(only(tmp_path)) == ["one_configuration"]


def test_an_unfinished_run_is_left_out(tmp_path):
    write_cohort(tmp_path, [5])
    write_log(tmp_path, 2, enter(9))
    assert failed(cohort := only(tmp_path)) == ["finished_runs"] and cohort["floor_mean"] == 5


def test_a_seed_counts_by_its_latest_finished_run(tmp_path):
    write_log(tmp_path, (1, 1, 1), ending(30))
    write_log(tmp_path, (1, 1, 2), ending(6))
    write_log(tmp_path, (1, 1, 3), enter(2))
    assert failed(cohort := only(tmp_path)) == ["one_run_per_seed"] and cohort["floor_mean"] == 6


def test_episodes_and_trials_may_repeat_a_seed(tmp_path):
    for key in [(1, 1), (1, 2), (2, 1), (2, 2)]:
        write_log(tmp_path, key, ending(5), seed="SAME", episodes=2, trials=2)
    assert not failed(cohort := only(tmp_path)) and cohort["runs"] == 4


@pytest.mark.parametrize(
    ("banks", "holds"),
    [
        ([(EMPTY, "a"), ("a", "b"), ("b", "c")], True),
        ([("x", "a"), ("a", "b"), ("b", "c")], False),
        ([(EMPTY, "a"), ("a", "b"), ("a", "c")], False),
    ],
)
def test_the_memory_chain(tmp_path, banks, holds):
    for episode, (before, after) in enumerate(banks, 1):
        link(tmp_path, episode, before, after)
    assert failed(only(tmp_path)) == ([] if holds else ["memory_chain"])


def test_a_stray_later_run_is_not_spliced_into_the_chain(tmp_path):
    link(tmp_path, 1, EMPTY, "a", floor=4)
    link(tmp_path, 2, "a", "b", floor=6)
    link(tmp_path, (1, 1, 2), EMPTY, "stray", floor=40)
    assert failed(cohort := only(tmp_path)) == ["one_run_per_seed"] and cohort["floor_mean"] == 5


def test_an_official_score_says_how_it_differs_from_the_paper(official):
    cohort = only(official)
    assert cohort["official"] and not cohort["not_official_because"]
    table = spire("score", official).out
    assert all(word in table for word in ("seeds (", "prompts (", "themed names (", "back end ("))


def edit(old, new, pattern="*.game.jsonl"):
    def change(folder):
        for file in folder.glob(pattern):
            file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))

    return change


def remove(pattern):
    return lambda folder: next(folder.glob(pattern)).unlink()


def replay_first_seed(folder):
    log = (folder / "t1-e0001-a1.game.jsonl").read_bytes().replace(b'"attempt":1', b'"attempt":2')
    (folder / "t1-e0001-a2.game.jsonl").write_bytes(log)


THIRD = "*e0003*.game.jsonl"
OTHER_SEED = edit(standard_seeds(1)[0], "CHOSEN", "*.json*")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (edit('"host":null', '"host":"codex"'), "not played by the reference client"),
        (remove("*.transcript.jsonl"), "no transcript"),
        (edit('"ascension":20', '"ascension":19'), "not the main configuration (ascension is 19)"),
        (edit('"effort":"max"', '"effort":"low"'), "effort is low"),
        (edit('"protocol":true', '"protocol":false'), "protocol is False"),
        (OTHER_SEED, "not the ten standard seeds"),
        (remove("*e0010*.game.jsonl"), "1 of 10 runs are unfinished"),
        (replay_first_seed, "played again"),
        (edit('"outcome":"died"', '"outcome":"failed"', THIRD), "The harness ended 1 run"),
        (edit('"bank_before"', '"marks":["touched"],"bank_before"', THIRD), "a person made a move"),
        (edit('"bank_before":"', '"bank_before":"x', THIRD), "memory chain is broken"),
        (edit('"acts":0', '"acts":3', THIRD), "does not follow from its log"),
        (edit('"type":"sync"', '"type":"other"', THIRD), "is damaged"),
    ],
)
def test_what_makes_a_score_unofficial(official, change, reason):
    change(official)
    cohort = only(official)
    assert not cohort["official"] and not cohort["differs_from_paper"]
    assert reason in spire("score", official).out


def test_minted_seeds_are_official_too(official):
    OTHER_SEED(official)
    edit('"minted":false', '"minted":true')(official)
    assert only(official)["official"]
