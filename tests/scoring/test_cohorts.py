"""Each cohort check, and each condition of an official score, broken in turn."""

import pytest

from tests.scoring import made
from tests.scoring.commands import only, scored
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


def test_runs_of_another_harness_version_are_not_pooled(tmp_path):
    first, _ = write_cohort(tmp_path, [5, 7])
    first.write_bytes(first.read_bytes().replace(b'"rules":1', b'"rules":1,"harness":2'))
    assert sorted((c["harness"], c["floor_mean"]) for c in scored(tmp_path)) == [(1, 7), (2, 5)]


def test_a_setting_added_later_splits_a_cohort_only_if_it_is_used(tmp_path):
    first, _ = write_cohort(tmp_path, [5, 7])
    whole = first.read_bytes()
    assert b'"bestiary":false,' in whole
    first.write_bytes(whole.replace(b'"bestiary":false,', b""))
    assert only(tmp_path)["runs"] == 2
    write_log(tmp_path, 2, ending(7), bestiary=True)
    assert len(scored(tmp_path)) == 2
