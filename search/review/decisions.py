"""The regret of one decision in a fight: the best plan's value, less that of the player's."""

from collections.abc import Sequence
from itertools import islice
from math import expm1, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from spire_mcp.engine import Game
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import DEATH, lasting_worth, position_value
from spire_mcp.search.review.plans import Plan, expert_plans, follow, future, play_until

RIVALS = 3  # The expert's plans that are weighed against the player's.
CHOOSING_SAMPLES = 3  # Twice as many if a plan is open.
VALUING_SAMPLES = 8, 24  # for a small and a large lead
LARGE_LEAD = 3.0
LEAST_LEAD = 0.25
# A plan's value is the mean of the estimates after these numbers of further turns. The near one is
# steady, and the far one depends little on the estimate's faults.
HORIZONS = 1, 4

_CLEAR_HP, _CLEAR_ERRORS = 3.0, 3.0


class Gap(NamedTuple):
    """A mean of paired differences in HP, with its standard error."""

    mean: float = 0
    error: float = 0

    @classmethod
    def of(cls, differences: list[float]) -> "Gap":
        return cls(fmean(differences), stdev(differences) / sqrt(len(differences)))

    @property
    def is_clear(self) -> bool:
        return self.mean >= max(_CLEAR_HP, _CLEAR_ERRORS * self.error)


class Verdict(NamedTuple):
    better: Plan | None = None
    regret: Gap = Gap()


def judge_plan(fight: Game, rates: Rates, played: Plan, seed: int) -> Verdict:
    """The better plan is chosen in some futures and valued in others, so noise adds no regret.

    `fight` comes from `fight_only`, so nothing here can depend on what was hidden.
    """
    rivals = list(dict.fromkeys(_as_long_as(played, plan) for plan in expert_plans(fight, rates)))
    if rivals[0] == played:
        return Verdict()
    plans = [played, *islice((plan for plan in rivals if plan != played), RIVALS)]
    count = CHOOSING_SAMPLES * (1 + any(plan.is_open for plan in plans))
    choosing = range(seed, seed + count)
    means = [fmean(_value(fight, rates, plan, n, (0,)) for n in choosing) for plan in plans]
    if (lead := max(means) - means[0]) < LEAST_LEAD:
        return Verdict()
    better = plans[means.index(max(means))]
    differences = [
        _value(fight, rates, better, n, HORIZONS) - _value(fight, rates, played, n, HORIZONS)
        for n in range(choosing.stop, choosing.stop + VALUING_SAMPLES[lead >= LARGE_LEAD])
    ]
    return Verdict(better, Gap.of(differences))


def _as_long_as(played: Plan, rival: Plan) -> Plan:
    """The quick policy finishes an open plan, and plays worse than the search does.

    So that a player is not charged for drawing early, it takes over from the rival just as soon.
    """
    if played.is_open and len(rival.actions) > len(played.actions):
        return Plan(rival.actions[: len(played.actions)], True)
    return rival


def _value(fight: Game, rates: Rates, plan: Plan, sample: int, horizons: Sequence[int]) -> float:
    after = future(fight, sample)
    follow(after, plan)
    held, values = lasting_worth(fight), []
    for turns in horizons:
        play_until(after, rates, fight.combat.turn + 1 + turns)
        values.append(hp_value(after, rates, held))
    return fmean(values)


def hp_value(fight: Game, rates: Rates, held: float) -> float:
    """The HP that the fight should leave, plus lasting gains beyond the worth `held` before.

    Death is worth -DEATH. The search's estimate falls without limit as a fight gets more hopeless,
    so below zero it is bent towards that: no position is worse than being dead.
    """
    if fight.over:
        return -DEATH
    value = position_value(fight, rates) - held
    return value if value >= 0 else DEATH * expm1(value / DEATH)
