"""Each statistic against scipy, brute force, or a published value."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from spire_mcp.scoring.analysis.play.scales import horizon
from spire_mcp.scoring.metrics import significance, statistics
from spire_mcp.scoring.present.pages.figures.catalog import pareto_front
from spire_mcp.scoring.present.pages.paper import references


@pytest.mark.parametrize(
    ("wins", "interval"), [(3, (10.8, 60.3)), (4, (16.8, 68.7)), (6, (31.3, 83.2))]
)
def test_wilson_gives_the_published_intervals(wins, interval):
    assert [round(100 * end, 1) for end in statistics.wilson(wins, 10)] == list(interval)


@given(st.integers(0, 40), st.integers(0, 40))
def test_wilson_agrees_with_scipy(wins, losses):
    if runs := wins + losses:
        expected = stats.binomtest(wins, runs).proportion_ci(method="wilson")
        assert statistics.wilson(wins, runs) == approx(tuple(expected), abs=1e-4)


def test_clopper_pearson_and_fisher_give_the_published_values():
    assert statistics.clopper_pearson(18, 30) == approx((0.4060, 0.7734), abs=5e-5)
    tables = [(3, 10, 6, 10), (7, 20, 18, 30), (4, 10, 6, 10)]
    assert [round(significance.fisher(*table), 4) for table in tables] == [0.3698, 0.1482, 0.6563]


def distinct(values):
    return [f"SEED{number}" for number, _ in enumerate(values)]


def test_students_percentile_agrees_with_scipy():
    for freedom in (*range(1, 40), 1000):
        assert statistics.student(freedom) == approx(stats.t.ppf(0.975, freedom), abs=1e-3)


@given(st.lists(st.booleans(), min_size=1, max_size=40))
def test_a_rates_interval_is_wilsons_with_the_continuity_correction(wins):
    expected = stats.binomtest(sum(wins), len(wins)).proportion_ci(method="wilsoncc")
    assert statistics.rate_interval(wins, distinct(wins)) == approx(tuple(expected), abs=1e-4)


@given(st.lists(st.integers(0, 57), min_size=2, max_size=12), st.integers(2, 5))
def test_repeats_of_the_seeds_do_not_narrow_an_interval(floors, times):
    seeds, wins = distinct(floors), [floor > 16 for floor in floors]
    low, high = statistics.mean_interval(floors, seeds, 57)
    assert 0 <= low <= np.mean(floors) <= high <= 57 and low < high
    assert statistics.mean_interval(floors * times, seeds * times, 57) == approx((low, high))
    once = statistics.rate_interval(wins, seeds)
    assert statistics.rate_interval(wins * times, seeds * times) == approx(once)


def test_one_seed_gives_no_interval_of_a_mean():
    assert statistics.mean_interval([2, 0, 1], ["SAME"] * 3, 4) is None
    assert statistics.mean_interval([2, 0, 1], [""] * 3, 4)


def test_ten_seeds_cover_every_row_of_the_papers_table():
    """The coverage is exact: every outcome of ten runs is weighed by its chance."""
    outcomes = list(itertools.combinations_with_replacement(range(5), 10))
    counts, seeds = [np.bincount(acts, minlength=5) for acts in outcomes], distinct(range(10))
    low, high = np.transpose([statistics.mean_interval(acts, seeds, 4) for acts in outcomes])
    rates = [statistics.rate_interval([n < won for n in range(10)], seeds) for won in range(11)]
    for row in (row for group in references().values() for row in group.values()):
        shares = -np.diff([100, *row.act_percents, 0]) / 100
        true = shares @ range(5)
        assert stats.multinomial.pmf(counts, 10, shares) @ ((low <= true) & (true <= high)) > 0.93
        for rate in np.divide(row.act_percents, 100):
            assert stats.binom.pmf(range(11), 10, rate) @ [a <= rate <= b for a, b in rates] > 0.93


@given(st.lists(st.integers(-40, 40).map(lambda n: n / 10), min_size=2, max_size=8))
def test_the_sign_flip_test_agrees_with_scipy(differences):
    tenths = np.round(np.array(differences) * 10)
    expected = stats.permutation_test((tenths,), np.sum, permutation_type="samples").pvalue
    assert significance.sign_flip(differences) == approx(expected)


@pytest.mark.parametrize("size", [1, 3, 0.37])
def test_many_differences_of_one_size_give_the_sign_test(size):
    differences = [size] * 70 + [-size] * 45 + [0] * 9
    assert significance.sign_flip(differences) == approx(stats.binomtest(70, 115).pvalue)


def test_many_differences_of_two_sizes():
    ones, threes = np.meshgrid(np.arange(16), np.arange(11))
    chances = stats.binom.pmf(ones, 15, 0.5) * stats.binom.pmf(threes, 10, 0.5)
    expected = chances[abs(2 * ones - 15 + 3 * (2 * threes - 10)) >= 17].sum()
    assert significance.sign_flip([1] * 10 + [-1] * 5 + [3] * 7 + [-3] * 3) == approx(expected)


def test_the_seeds_needed_do_find_the_difference_four_times_in_five():
    seen = [5, -3, 4, 0, 7, -6, 2, 3, -2, 6]
    draws = np.random.default_rng(1).choice(seen, (400, significance.seeds_like_these(seen)))
    assert np.mean([significance.sign_flip(draw) < 0.05 for draw in draws]) == approx(0.8, abs=0.07)


def test_no_fewer_than_six_seeds_that_differ_are_needed():
    assert significance.seeds_like_these([1, 1, 1]) == 6
    assert significance.seeds_like_these([1, -1]) is None


def test_the_horizon_is_the_papers():
    """Table 17's rates give its times. It has no turns per fight; 4.3 is about a model's."""
    assert horizon([0.986, 0.95, 0.67, 0.2], 4.3) == approx(19, abs=0.5)
    assert horizon([0.871, 0.78, 0, 0], 4.3) * 60 == approx(74, abs=4)
    assert horizon([1, 1, 0.9, 0.7], 4.3) is None


def test_the_pareto_front_keeps_what_nothing_as_cheap_beats():
    points = [(3, 1.0), (1, 0.2), (1, 0.5), (2, 0.5), (9, 0.9), (10, 1.5)]
    assert pareto_front(points) == [(1, 0.5), (3, 1.0), (10, 1.5)]


def test_the_papers_rows_add_up():
    rows = [row for group in references().values() for row in group.values()]
    assert [sum(row.act_percents) / 100 for row in rows] == approx(
        [r.acts for r in rows], abs=0.015
    )
