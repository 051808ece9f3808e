from bisect import bisect_right

import numpy as np
from pytest import approx
from scipy import stats

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Forecast
from spire_mcp.scoring.analysis.forecasts import ForecastTally, score_forecasts
from spire_mcp.scoring.analysis.predictions import Prediction
from tests.scoring.commands import analysed
from tests.scoring.made import call, ending, enter, position, write_log

BEGAN = fx.FightBegan(("Cultist",))
WON = call(BEGAN, fx.FightEnded(1, "won"))
DIED = call(BEGAN, fx.FightEnded(1, "lost"), fx.RunEnded(False, 0))


def predict(act, floor, act_win, run_win=None):
    return call(forecasts=[Forecast(act, floor, act_win=act_win, run_win=run_win)])


def test_no_forecast_counts_once_its_outcome_is_known(tmp_path):
    write_log(
        tmp_path,
        1,
        *(enter(15), predict(1, 15, 0.1), predict(1, 15, 0.8, 0.2)),  # The later one stands.
        *(enter(16, "boss"), WON, predict(1, 16, 1.0, 0.4)),  # The act is won, but not the run.
        *(enter(17, "boss_chest"), predict(2, 17, 0.6)),
        *(enter(18), DIED, predict(2, 18, 0.0, 0.0)),
        ending(18),
    )
    forecasts = analysed(tmp_path)["forecasts"]
    act, run = forecasts["chances"].values()
    assert [act[key] for key in ("count", "predicted", "observed", "auc")] == approx(
        [2, 0.7, 0.5, 1]
    )
    assert act["brier"] == act["brier_adjusted"] == approx((0.2**2 + 0.6**2) / 2)
    assert [run["count"], run["brier"], run["auc"]] == approx([2, (0.2**2 + 0.4**2) / 2, None])
    assert forecasts["calibration_error"] == approx(100 * (0.2**0.5 + 0.1**0.5) / 2)


def test_the_third_act_is_open_until_its_second_boss_falls(tmp_path):
    write_log(
        tmp_path,
        1,
        *(enter(50, "boss"), WON, predict(3, 50, 0.5, 0.5)),
        *(enter(51, "boss"), WON, predict(3, 51, 1.0, 0.0)),
        call(fx.RunEnded(True, 0)),
        ending(52, 3, "won"),
    )
    chances = analysed(tmp_path)["forecasts"]["chances"].values()
    assert [(each["count"], each["observed"]) for each in chances] == [(1, 1), (1, 0)]


def test_hp_forecasts(tmp_path):
    def end_turn(turn, next_turn, at_end, *effects):
        forecast = Forecast(1, 1, turn, hp_after_turn=next_turn, hp_after_fight=at_end)
        return call(*effects, forecasts=[forecast])

    write_log(
        tmp_path,
        1,
        *(enter(1), call(BEGAN, fx.TurnBegan(1, position(hp=50)))),
        end_turn(1, 42, 30, fx.Stat("hp", 50, 44), fx.TurnBegan(2, position(hp=44))),
        call(fx.Stat("hp", 44, 40), fx.FightEnded(2, "won")),
        *(enter(2), call(BEGAN, fx.TurnBegan(1, position(hp=40)))),
        end_turn(1, 6, 4, fx.FightEnded(1, "lost"), fx.RunEnded(False, 0)),
        ending(2),
    )
    analyses = analysed(tmp_path)
    turn, fight = analyses["forecasts"]["hit_points"].values()
    assert (turn["error"], turn["bias"], fight["error"], fight["bias"]) == (4, 2, 7, -3)
    assert analyses["combat"]["next_turn_hp_error"]["value"] == 4


def auc(said, actual):
    hits, misses = said[actual == 1], said[actual == 0]
    return stats.mannwhitneyu(hits, misses).statistic / len(hits) / len(misses)


def test_the_scores_agree_with_a_plain_regression_and_rank_test():
    rng = np.random.default_rng(7)
    player = np.repeat([0, 1, 2], 300)
    distance = rng.binomial(14, 0.3 + 0.1 * player)  # Each has its own mix.
    distance[::9], distance[1::9] = 0, 12
    said = rng.integers(0, 21, 900) / 20
    actual = (rng.random(900) < said * (1 - distance / 20)).astype(int)
    tallies = [ForecastTally() for _ in range(3)]
    for who, *row in zip(player, said, actual, distance, strict=True):
        tallies[who].add([Prediction("act_win", 1, *row)])

    band = np.array([bisect_right([2, 5, 9], each) for each in distance])
    mix = np.bincount(band) / len(band)
    fit = np.linalg.lstsq(np.hstack([np.eye(3)[player], np.eye(4)[band]]), (said - actual) ** 2)[0]
    for who, forecasts in enumerate(score_forecasts(tallies)):
        found, own = forecasts.chances["act_win"], player == who
        assert found.brier == approx(np.mean((said - actual)[own] ** 2))
        assert found.brier_adjusted == approx(fit[who] + mix @ fit[3:])
        assert found.auc == approx(auc(said[own], actual[own]))
        within = [auc(said[own & (band == b)], actual[own & (band == b)]) for b in range(4)]
        assert found.auc_adjusted == approx(mix @ within)
        tenth = np.minimum(np.round(said * 20) // 2, 9)
        bins = [own & (tenth == b) for b in range(10)]
        gaps = [each.sum() * (said[each].mean() - actual[each].mean()) ** 2 for each in bins]
        assert found.reliability == approx(sum(gaps) / 300)
