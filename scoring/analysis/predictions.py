"""Matching each forecast of a run to what then happened."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Call, Entry, Forecast
from spire_mcp.scoring.analysis.floors import effects_of
from spire_mcp.scoring.load.runs import ScoredRun

Kind = Literal["act_win", "run_win", "hp_after_turn", "hp_after_fight"]


class Prediction(NamedTuple):
    kind: Kind
    act: int
    said: float
    actual: float
    distance: int  # floors, or turns, until it was settled


def predictions_of(run: ScoredRun, entries: Iterable[Entry]) -> list[Prediction]:
    """The last forecast of each floor or turn, if its outcome was still open."""
    matcher = _ForecastMatcher()
    for entry in entries:
        if isinstance(entry, Call) and not matcher.over:
            for forecast in entry.forecasts:
                matcher.note(forecast)
        for effect in effects_of(entry):
            matcher.follow(effect)
    return matcher.hp_predictions + matcher.chances(run)


class _ForecastMatcher:
    def __init__(self) -> None:
        self.over = False
        self.hp_predictions: list[Prediction] = []
        self._hp = 0
        self._place = fx.FloorEntered(0, 1, "start")
        self._boss_floors: dict[int, int] = {}  # by act, where its last boss so far fell
        self._bosses = 0
        self._bosses_by_act: dict[int, int] = {}  # the total of `_bosses` at that point
        self._chances: dict[tuple[int, int, int], Forecast] = {}  # by bosses fallen, act and floor
        self._in_fight: dict[int, Forecast] = {}  # by turn
        self._last_turn: Forecast | None = None

    def note(self, forecast: Forecast) -> None:
        if forecast.act_win is not None or forecast.run_win is not None:
            self._chances[self._bosses, forecast.act, forecast.floor] = forecast
        if forecast.hp_after_turn is not None:
            self._last_turn = forecast
        if forecast.hp_after_fight is not None:
            self._in_fight[forecast.turn] = forecast

    def follow(self, effect: fx.Effect) -> None:
        match effect:
            case fx.Stat("hp", _, after, None):
                self._hp = after
            case fx.TurnBegan(_, position):
                self._hp = position.hp
                self._settle_turn()
            case fx.FightEnded(turns, outcome):
                self._end_fight(turns, lost=outcome == "lost")
            case fx.FloorEntered():
                self._place = effect
            case fx.RunEnded():
                self.over = True

    def _settle_turn(self) -> None:
        forecast, self._last_turn = self._last_turn, None
        if forecast and (said := forecast.hp_after_turn) is not None:
            self.hp_predictions.append(Prediction("hp_after_turn", forecast.act, said, self._hp, 0))

    def _end_fight(self, turns: int, lost: bool) -> None:
        if lost:
            self._hp = 0
        elif self._place.room == "boss":
            self._bosses += 1
            self._bosses_by_act[self._place.act] = self._bosses
            self._boss_floors[self._place.act] = self._place.floor
        self._settle_turn()
        self.hp_predictions += (
            Prediction("hp_after_fight", each.act, each.hp_after_fight, self._hp, turns - turn)
            for turn, each in self._in_fight.items()
            if each.hp_after_fight is not None
        )
        self._in_fight = {}

    def chances(self, run: ScoredRun) -> list[Prediction]:
        found = []
        for (bosses, act, floor), forecast in self._chances.items():
            if run.outcome == "won" and bosses == self._bosses:
                continue
            cleared = act <= run.acts
            already_cleared = cleared and bosses >= self._bosses_by_act.get(act, 0)
            if forecast.act_win is not None and not already_cleared:
                end = self._boss_floors.get(act, run.floor) if cleared else run.floor
                found.append(Prediction("act_win", act, forecast.act_win, cleared, end - floor))
            if forecast.run_win is not None:
                won = run.acts == run.setup.acts
                found.append(Prediction("run_win", act, forecast.run_win, won, run.floor - floor))
        return found
