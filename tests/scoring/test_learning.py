"""The check values of Learn2Play and AgenticSTS."""

import numpy as np
import pytest
from pytest import approx

from spire_mcp.scoring.metrics.learning import Estimate, Learning, aggregate
from tests.scoring.commands import analysed, only, scored, spire
from tests.scoring.made import ending, write_cohort, write_log, write_trials

# Max, Mean, gain, slope and weight of Memory with Kimi K3, from Appendix D of Learn2Play Bench.
FIXED = [
    (69.7, 64.4, 8.8, 3.09, 1), (28.6, 8.2, 14.6, 5.50, 1), (46.0, 39.9, 4.5, 0.75, 3),
    (62.3, 35.4, 36.4, 12.22, 1), (75.2, 69.3, 7.2, 1.19, 3), (73.0, 31.4, 11.5, 5.01, 1),
    (31.2, 13.8, 6.2, 1.25, 1), (70.0, 38.0, 16.3, 6.28, 1), (89.3, 71.5, 43.8, 14.83, 1),
    (40.0, 31.3, 26.7, 3.52, 3),
]  # fmt: skip
RESHUFFLED = [
    (70.3, 43.1, 46.2, 14.50, 1), (75.0, 49.2, 49.6, 15.92, 1), (77.4, 70.8, 16.4, 2.65, 3),
    (95.1, 81.0, 17.8, 8.70, 1), (54.2, 43.8, 9.0, 1.56, 3), (58.3, 46.3, 11.7, 3.50, 1),
    (66.7, 40.0, 28.0, 11.17, 1), (71.4, 54.3, -7.1, 0.00, 1), (58.5, 32.9, -6.4, 0.74, 1),
    (100.0, 65.7, 38.8, 9.07, 1),
]  # fmt: skip
A = [[20, 40, 80, 60, 80], [0, 60, 40, 120, 100], [40, 20, 120, 120, 160]]
B = [[0, 10, 10, 30, 20, 50, 40, 70, 90, 80]]


def values(learning):
    return approx([measure["value"] for measure in learning["measures"].values()], abs=5e-4)


def test_two_games_and_their_weighted_mean(tmp_path):
    write_trials(tmp_path / "a", A, reference=200)
    write_trials(tmp_path / "b", B, reference=100, weight=3)
    ran = spire("score", tmp_path, "--json").json
    a, b = (cohort["learning"] for cohort in ran["cohorts"])
    assert values(a) == [60, 35.333, 38.333, 12.333] and a["measures"]["max"]["sd"] == 20
    assert values(b) == [90, 40, 73.333, 9.939] and b["measures"]["max"]["sd"] is None
    assert values(ran["learning"][0]) == [82.5, 38.833, 64.583, 10.538]
    table = spire("score", tmp_path, "--analyses").out
    assert "Learning gain" in table and "64.6" in table and "Act 1" not in table


def test_deviations_combine_by_weight_and_methods_stay_apart(tmp_path):
    write_trials(tmp_path / "a", A, reference=200)
    write_trials(tmp_path / "b", A, reference=100, weight=3)
    write_trials(tmp_path / "c", B, reference=100, memory="reflexion")
    [overall] = spire("score", tmp_path, "--json").json["learning"]
    assert overall["cohorts"] == ["a", "b"]
    assert overall["measures"]["max"]["sd"] == approx((5**2 + 30**2) ** 0.5)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (FIXED + RESHUFFLED, [63.260, 48.017, 16.920, 4.693]),
        (FIXED, [56.731, 42.763, 15.800, 4.035]),
        (RESHUFFLED, [70.721, 54.021, 18.200, 5.445]),
    ],
)
def test_the_papers_games_give_its_totals(rows, expected):
    names = ("max", "mean", "gain", "slope")
    games = [
        Learning([], [], weight, {n: Estimate(v, None) for n, v in zip(names, row, strict=True)})
        for *row, weight in rows
    ]
    assert [each.value for each in aggregate(games).values()] == approx(expected, abs=6e-4)


def test_a_trial_under_way_does_not_bend_the_curve(tmp_path):
    write_trials(tmp_path, [[-10, 20, 50], [90]], reference=100)
    assert only(tmp_path)["learning"]["curve"] == [-10, 20, 50]


def test_floors_stand_in_for_the_score_in_the_first_game(tmp_path):
    write_cohort(tmp_path, [0, 57], seed="SAME", episodes=2)
    assert values(only(tmp_path)["learning"]) == [100, 50, 100, 100]


def write_episodes(folder, trials, **settings):
    """Each episode has its own seed, and each trial the same seeds."""
    for trial, floors in enumerate(trials, 1):
        for episode, floor in enumerate(floors, 1):
            write_log(folder, (trial, episode), ending(floor), trials=len(trials), **settings)


def test_the_order_of_the_seeds_is_not_learning(tmp_path):
    write_episodes(tmp_path / "learner", [[0, 57]] * 2, memory="consolidate")
    assert list(only(tmp_path)["learning"]["measures"]) == ["max", "mean"]
    assert "Learning" not in spire("score", tmp_path).out
    write_episodes(tmp_path / "other", [[0, 0]] * 2, reskin="themed")
    assert "Learning" not in spire("score", tmp_path).out
    write_episodes(tmp_path / "plain", [[0, 19]] * 3)
    learner, _, plain = (cohort["learning"] for cohort in scored(tmp_path))
    assert learner["control"] == "plain" and "gain" not in plain["measures"]
    assert learner["measures"]["gain"]["value"] == approx(100 - 100 / 3)


def test_identical_trials_change_no_interval_or_test(tmp_path):
    found = []
    for trials in (1, 5):
        folder = tmp_path / str(trials)
        write_episodes(folder / "a", [[57, 55, 20, 9, 30, 57]] * trials)
        write_episodes(folder / "b", [[5, 6, 20, 9, 57, 7]] * trials)
        cohort = only("--analyses", folder / "a")
        compared = spire("compare", folder / "a", folder / "b", "--json").json
        figures = [
            *(value for name, value in cohort.items() if "interval" in name),
            *(value for value in cohort["analyses"]["agentic_sts"].values() if type(value) is list),
            [compared["wins"]["fisher_p"], compared["measures"]["floor"]["p"]],
        ]
        found.append(np.concatenate([np.ravel(each) for each in figures]))
    assert len(found[0]) == 24 and found[1] == approx(found[0])


# Final floors from AgenticSTS's data (Shanda AI Research, CC BY 4.0). W is a win on floor 48.
@pytest.mark.parametrize(
    ("floors", "mean_floor", "bosses", "score", "interval"),
    [
        ("17 30 W 48 48 48 W 24 33 W", 39.2, 1.8, 70.40, [52.80, 87.13]),
        ("31 17 W 17 31 W 48 W 48 W", 38.4, 1.8, 69.60, [48.17, 89.63]),
        ("W 31 W W W W 48 48 24 W", 43.9, 2.4, 85.50, [71.03, 96.53]),
        ("48 W W 48 W 33 W W W 17", 43.4, 2.3, 83.27, [64.93, 98.27]),
        ("W W W 42 48 W 27 W 17 W", 42.2, 2.3, 82.07, [63.73, 97.67]),
    ],
)
def test_the_cells_of_agentic_sts(tmp_path, floors, mean_floor, bosses, score, interval):
    for number, floor in enumerate(floors.split(), 1):
        write_log(tmp_path, number, ending(48, 3, "won") if floor == "W" else ending(int(floor)))
    assert only(tmp_path)["floor_mean"] == approx(mean_floor)
    agentic = analysed(tmp_path)["agentic_sts"]
    found = [agentic["bosses"], agentic["score"], *agentic["interval"]]
    assert found == approx([bosses, score, *interval], abs=0.005)
    assert agentic["wins"] == floors.count("W")
