import numpy as np
import pytest
from pytest import approx
from scipy import stats

from spire_mcp.records.transcript import Repriced
from spire_mcp.scoring.metrics.significance import over_seeds
from tests.scoring import made
from tests.scoring.commands import spire
from tests.scoring.made import ending, write_cohort, write_log, write_trials


def compared(tmp_path, *options):
    ran = spire("compare", tmp_path / "a", tmp_path / "b", *options)
    assert (ran.code, ran.err) == (0, "")
    return ran.json if options else ran.out


def test_runs_are_paired_by_seed_not_by_order(tmp_path):
    floors = [3, 50, 9, 30, 12, 40, 7]
    write_cohort(tmp_path / "a", [*floors, 57])
    for episode, (number, floor) in enumerate(reversed(list(enumerate(floors, 1))), 1):
        write_log(tmp_path / "b", episode, ending(floor + 1), seed=f"SEED{number}", game="real")
    found = compared(tmp_path, "--json")
    assert (found["seeds"], found["unpaired_seeds"]) == (7, 1)
    assert (found["measures"]["floor"]["difference"], found["measures"]["floor"]["p"]) == approx(
        (1, 2 / 2**7)
    )
    table = compared(tmp_path)
    assert "Floor: B is ahead" in table and "game: embedded against real" in table
    assert "Acts cleared: 7 seeds cannot tell the two apart" in table


def test_it_says_how_many_seeds_would_tell(tmp_path):
    write_cohort(tmp_path / "a", [10] * 9 + [20])
    write_cohort(tmp_path / "b", [20] * 3 + [10] * 7)
    # The differences in acts have mean 0.2 and variance 0.4: 2.8² × 0.4 / 0.04 + 1.9 = 80.4.
    assert "10 seeds cannot tell the two apart; about 81 would" in compared(tmp_path)
    assert compared(tmp_path, "--json")["measures"]["acts"]["p"] == 10 / 16


def walked(folder, rooms, costs):
    """A run through these rooms that dies in the last, with a model call on each floor."""
    floors = (made.enter(number, room) for number, room in enumerate(rooms, 1))
    log = write_log(folder, 1, *floors, ending(len(rooms)))
    calls = [made.response(floor, cost) for floor, cost in enumerate(costs)]
    made.write_transcript(log, *calls, made.response(len(rooms), 50, phase="consolidate"))
    return log


def test_usage_is_matched_by_type_of_room_on_completed_floors(tmp_path):
    walked(tmp_path / "a", ["monster", "elite", "monster", "shop"], [1, 2, 30, 4, 90])
    walked(tmp_path / "b", ["shop", "monster", "monster", "elite"], [1, 70, 5, 7, 80])
    found = compared(tmp_path, "--json")
    # The start and two fights match. Each side died in the room that the other completed.
    assert found["matched_floors"] == 3
    cost = found["measures"]["cost"]
    assert (cost["a"], cost["b"]) == approx((7 / 3, 13 / 3))


def test_usage_leaves_out_floors_that_any_arm_did_not_complete(tmp_path):
    for name, rooms in (("a", 3), ("b", 3), ("c", 2)):
        walked(tmp_path / name, ["monster"] * rooms, [1] * (rooms + 1))
    ran = spire("compare", "--json", *(tmp_path / name for name in "abc"))
    assert [each["matched_floors"] for each in ran.json["comparisons"]] == [2, 2]


def test_cost_is_compared_at_a_corrected_price(tmp_path):
    log = walked(tmp_path / "a", ["monster"], [1])
    walked(tmp_path / "b", ["monster"], [1])
    made.write_transcript(log, made.response(cost=1), Repriced(costs=[7]))
    assert compared(tmp_path, "--json")["measures"]["cost"]["difference"] == -6


def test_many_arms_are_corrected_together(tmp_path):
    write_cohort(tmp_path / "a", [10] * 7)
    write_cohort(tmp_path / "b", [12] * 7)
    for name in "cde":
        write_cohort(tmp_path / name, [11] * 4 + [9] * 3)
    paths = [tmp_path / name for name in "abcde"]
    floor = spire("compare", "--json", *paths).json["comparisons"][0]["measures"]["floor"]
    assert (floor["p"], floor["p_adjusted"]) == approx((2 / 2**7, 4 * 2 / 2**7))
    assert "B is ahead" not in spire("compare", *paths).out
    assert "Floor: B is ahead" in compared(tmp_path)


@pytest.mark.parametrize("chances", [(0.95, 0.8), (0.5, 0.5), (0.9, 0.3)])
def test_the_interval_of_a_difference_covers_it(chances):
    dice, truth = np.random.default_rng(5), chances[0] - chances[1]
    draws = (dice.random((1000, 10, 2)) > chances).astype(float)
    intervals = [over_seeds(list(map(tuple, seeds)), unseen=1).interval for seeds in draws]
    assert np.mean([low <= truth <= high for low, high in intervals]) > 0.93


def test_the_interval_of_a_difference_in_floors_covers_it():
    weak, strong = [4, 6, 7, 7, 8, 12, 16, 16, 16, 24], [7, 14, 16, 16, 22, 28, 33, 33, 45, 51]
    dice, truth = np.random.default_rng(6), np.mean(strong) - np.mean(weak)
    draws = (zip(dice.choice(weak, 10), dice.choice(strong, 10), strict=True) for _ in range(1000))
    intervals = [over_seeds(list(seeds)).interval for seeds in draws]
    assert np.mean([low <= truth <= high for low, high in intervals]) > 0.93


def test_learning_is_compared_over_trials(tmp_path):
    flat = [[10, 12, 9, 11, 10], [11, 10, 10, 9, 12], [9, 11, 12, 10, 10]]
    rising = [[10, 20, 30, 45, 50], [12, 18, 35, 40, 55], [9, 22, 28, 42, 47]]
    write_trials(tmp_path / "a" / "game", flat, reference=100)
    write_trials(tmp_path / "b" / "game", rising, reference=100)
    slope = compared(tmp_path, "--json")["measures"]["slope"]
    sides = [[stats.linregress(range(5), t).slope for t in side] for side in (rising, flat)]
    welch = stats.ttest_ind(*sides, equal_var=False)
    assert (slope["over"], slope["trials"], slope["p"]) == ("trials", 3, approx(welch.pvalue))
    assert slope["interval"] == approx(list(welch.confidence_interval()))
    assert "Learning slope: B is ahead, judging by 3 trials" in compared(tmp_path)


def test_identical_trials_prove_nothing(tmp_path):
    write_trials(tmp_path / "a" / "game", [[10, 10]] * 5, reference=100)
    write_trials(tmp_path / "b" / "game", [[11, 11]] * 5, reference=100)
    assert compared(tmp_path, "--json")["measures"]["mean"]["p"] == 1
    assert "trials all came out the same" in " ".join(compared(tmp_path).split())


def test_wins_get_fishers_test(tmp_path):
    write_cohort(tmp_path / "a", [57] * 3 + [9] * 7)
    write_cohort(tmp_path / "b", [57] * 6 + [9] * 4)
    assert compared(tmp_path, "--json")["wins"]["fisher_p"] == approx(0.3698, abs=5e-5)


def test_what_cannot_be_compared(tmp_path):
    write_cohort(tmp_path / "a", [5])
    write_cohort(tmp_path / "b", [5], seed="OTHER")
    write_trials(tmp_path / "c", [[1]], reference=10)
    causes = {"no seed in common": "b", "different games": "c", "holds 3 cohorts": "."}
    for cause, other in causes.items():
        ran = spire("compare", tmp_path / "a", tmp_path / other)
        assert ran.code == 2 and cause in ran.err
