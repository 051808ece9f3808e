from pytest import approx

from spire_mcp.records.transcript import Repriced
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


def test_cost_is_compared_on_the_floors_that_both_played(tmp_path):
    [short], [long] = write_cohort(tmp_path / "a", [1]), write_cohort(tmp_path / "b", [3])
    consolidation = made.response(1, 50, phase="consolidate")
    made.write_transcript(short, made.response(0, 1), made.response(1, 3), consolidation)
    made.write_transcript(long, *(made.response(n, cost) for n, cost in enumerate([1, 1, 9, 9])))
    cost = compared(tmp_path, "--json")["measures"]["cost"]
    assert (cost["a"], cost["b"]) == (2, 1)


def test_cost_is_compared_at_a_corrected_price(tmp_path):
    [a], [b] = write_cohort(tmp_path / "a", [0]), write_cohort(tmp_path / "b", [0])
    made.write_transcript(a, made.response(cost=1), Repriced(costs=[7]))
    made.write_transcript(b, made.response(cost=1))
    assert compared(tmp_path, "--json")["measures"]["cost"]["difference"] == -6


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
