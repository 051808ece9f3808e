"""Table 17: success at each scale of decision, and the human time at which it falls to half."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from spire_mcp.scoring.analysis.floors import FloorResult
from spire_mcp.scoring.analysis.shares import Share, Shares
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun

SCALES = {
    "turn": "Turns without an error",
    "combat": "Fights won",
    "hallway": "Act 1 hallway fights won",
    "boss": "Boss fights won",
    "act": "Acts cleared, of those entered",
    "run": "Runs that cleared Act 3",
}
# How long people take in the first game, from the paper.
TURN_MINUTES = 10 / 60
ACT_MINUTES = (8.8 + 11.9 + 20.3) / 3
RUN_MINUTES = 50


class Scales(Struct, frozen=True):
    success: dict[str, Share]
    horizon_minutes: float | None


class ScaleTally:
    def __init__(self) -> None:
        self._shares = Shares()
        self._has_human_times = True

    def add(self, run: ScoredRun, floors: Sequence[FloorResult]) -> None:
        self._has_human_times = not run.setup.other_game
        add = self._shares.add
        turns = 0
        for floor in floors:
            for fight in floor.fights:
                turns += fight.turns
                add("turns_per_fight", fight.turns)
                add("combat", not fight.lost)
                if floor.room == "boss":
                    add("boss", not fight.lost)
                elif floor.act == 1 and floor.room == "monster":
                    add("hallway", not fight.lost)
        if run.setup.game != HUMAN:  # As in the paper, each error counts as one failed turn.
            spend = run.spend
            errors = run.refused + run.energy_errors
            if spend and spend.errors_counted:
                errors = spend.no_call + spend.refused + spend.energy
            add("turn", max(turns - errors, 0), turns)
        add("act", min(run.acts, 3), min(run.acts + 1, 3))
        add("run", run.acts >= 3)

    def result(self) -> Scales:
        success = {scale: self._shares[scale] for scale in SCALES}
        rates = [success[scale].value for scale in ("turn", "combat", "act", "run")]
        known = [rate for rate in rates if rate is not None]
        turns = self._shares["turns_per_fight"].value
        can_fit = self._has_human_times and known == rates
        return Scales(success, horizon(known, turns) if turns and can_fit else None)


def horizon(success: Sequence[float], turns_per_fight: float) -> float | None:
    """The minutes of human play at which success falls to half.

    A logistic curve over log time is fitted to the success rates of turns, fights, acts and runs.
    """
    from scipy.optimize import minimize

    rates = np.array(success)
    if not rates[0] > 0.5 > rates[-1]:
        return None
    times = np.log([TURN_MINUTES, TURN_MINUTES * turns_per_fight, ACT_MINUTES, RUN_MINUTES])

    def deviance(line: NDArray[np.float64]) -> float:
        odds = line[0] + line[1] * times
        return float(np.sum(np.logaddexp(0, odds) - rates * odds))

    intercept, slope = minimize(deviance, np.zeros(2)).x
    return math.exp(-intercept / slope) if slope < 0 else None
