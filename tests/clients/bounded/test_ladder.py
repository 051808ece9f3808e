"""The ascension ladder."""

from scaffolding.scripted import bench, sturdy_player
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.runner.options import load_settings
from tests.scoring.made import ending, write_log


def test_the_check_sequence_and_a_second_trial_that_starts_anew(tmp_path):
    cohort, levels = Cohort(load_settings({"ladder": True, "seeds": 10, "out": tmp_path})), []
    for episode, result in enumerate("LLWLLLWWWL", 1):
        levels.append(cohort.ascension_of(RunKey(1, episode)))
        write_log(cohort.folder, episode, ending(52 if result == "W" else 50), ascension=levels[-1])
    assert levels == [0, 0, 0, 1, 1, 1, 1, 2, 3, 4]
    assert cohort.ascension_of(RunKey(2, 1)) == 0


def test_a_win_raises_the_next_run_and_the_ladder_is_scored_as_one_cohort(tmp_path):
    with sturdy_player():
        done = bench(tmp_path, "--policy", "first", "--ladder", "--seeds", 2)
    assert [commands[0].split()[2] for commands in done.commands()] == ["0", "1"]
    assert (done.scores["runs"], done.scores["ladder"]) == (2, [1])
    assert not any(done.scores["checks"].values())
