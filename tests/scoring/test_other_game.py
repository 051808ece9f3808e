"""A game with floors that is not the first is scored on its own scale, and never beside it."""

import msgspec
import pytest
from scipy.stats import ttest_ind

from spire_mcp.records.entries import Header
from spire_mcp.records.options.traits import Traits
from tests.scoring.commands import only, scored, spire
from tests.scoring.made import ending, lines, write_cohort, write_log

ABOUT = Traits(title="Tower", acts=3, first_floor=1, last_floor=40).for_log()


def write_tower(folder, floors, seed=None, about=ABOUT, **settings):
    """The game drew each seed, and tells it unless `seed` is empty."""
    for n, floor in enumerate(floors, 1):
        end = ending(floor, acts=floor // 13, outcome="won" if floor == 40 else "died")
        log = write_log(folder, n, end, about=about, game="tower", **settings)
        header = msgspec.json.decode(log.read_bytes().splitlines()[0], type=Header)
        header.seed = f"{folder.name}{n}" if seed is None else seed
        header.not_set = {"seed": f"SEED{n}"}
        log.write_bytes(lines(header, end))


@pytest.mark.parametrize("seed", [None, "", "SAME"])
def test_its_acts_and_floors_bound_its_score_and_no_run_replaces_another(tmp_path, seed):
    write_tower(tmp_path, [40, 40, 10], seed, episodes=3)
    score = only(tmp_path)
    assert score["act_win_rates"] == pytest.approx([2 / 3] * 3) and not score["official"]
    assert score["learning"]["curve"] == [100, 100, 25]
    if seed != "SAME":
        assert (score["acts_interval"][1], score["floor_interval"][1]) == (3, 40)
        assert "slope" not in score["learning"]["measures"]


def test_a_run_that_was_joined_or_touched_is_named(tmp_path):
    write_log(tmp_path, 1, ending(9, marks=("attached", "touched")), about=ABOUT, game="tower")
    said = " ".join(spire("score", tmp_path).out.split())
    assert "a run was under way before its log began; a person made a move." in said


def test_it_shares_no_table_or_test_with_the_first_game(tmp_path):
    write_tower(tmp_path / "tower", [10, 20])
    write_cohort(tmp_path / "first", [10, 20])
    assert [each["variant"] for each in scored(tmp_path)] == ["", ""]
    assert spire("score", tmp_path).out.count("Act wins %") == 2
    ran = spire("compare", tmp_path / "first", tmp_path / "tower")
    assert ran.code == 2 and "different games" in ran.err


@pytest.mark.parametrize("seed", [None, ""])
def test_runs_on_seeds_that_nobody_chose_are_compared_unpaired(tmp_path, seed):
    a, b = [5, 9, 7, 12], [20, 33, 40, 25, 28]
    write_tower(tmp_path / "a", a, seed)
    write_tower(tmp_path / "b", b, seed)
    found = spire("compare", tmp_path / "a", tmp_path / "b", "--json").json
    floor, welch = found["measures"]["floor"], ttest_ind(b, a, equal_var=False)
    assert (found["unpaired_runs"], found["seeds"], floor["over"]) == ([4, 5], 0, "runs")
    assert floor["p"] == pytest.approx(welch.pvalue)
    assert floor["interval"] == pytest.approx(list(welch.confidence_interval()))
    assert (found["wins"]["a"], found["wins"]["b"]) == ([0, 4], [1, 5])
    assert "4 runs against 5, unpaired" in spire("compare", tmp_path / "a", tmp_path / "b").out


@pytest.mark.parametrize("harm", [{"acts": "0"}, {"last_floor": "0"}, {"boss_floors": "x"}])
def test_an_impossible_extent_is_damage(tmp_path, harm):
    write_tower(tmp_path, [10], about=ABOUT | harm)
    ran = spire("score", tmp_path)
    assert ran.code == 2 and "damaged header" in ran.err
