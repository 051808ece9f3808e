"""One decision in a fight: its regret, and its accuracy, which weighs that against the stakes."""

from collections.abc import Mapping
from itertools import islice
from math import expm1, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from spire_mcp.engine import Game
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import DEATH, lasting_worth, position_value
from spire_mcp.search.review.plans import (
    Plan,
    expert_plans,
    follow,
    future,
    is_picking,
    play_until,
    random_plan,
)

RIVALS = 3  # The expert's plans that are weighed against the player's.
CHOOSING_SAMPLES = 3  # Twice as many if a plan is open.
VALUING_SAMPLES = 24
RANDOM_PLANS = 6
LEAST_LEAD = 0.25
LEAST_STAKE = 1.0
# A plan's value is a mean of the estimates after these numbers of further turns, with these
# weights. The nearest has little noise, but alone it would charge a player for seeing further.
HORIZONS = {0: 0.5, 1: 0.25, 4: 0.25}
_NEAREST = {0: 1.0}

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
    better: Plan | None
    regret: Gap
    accuracy: float | None  # From 0 to 100. None for a pick of cards, or if little was at stake.


def judge_plan(fight: Game, rates: Rates, played: Plan, seed: int) -> Verdict:
    """`fight` comes from `fight_only`, so nothing here can depend on what was hidden."""
    offered = list(expert_plans(fight, rates))
    better, regret = _regret(fight, rates, played, offered, seed)
    if is_picking(fight) or (stake := _stake(fight, rates, offered[0], seed)) < LEAST_STAKE:
        return Verdict(better, regret, None)
    return Verdict(better, regret, 100 * min(1, max(0, 1 - regret.mean / stake)))


def _stake(fight: Game, rates: Rates, best: Plan, seed: int) -> float:
    """The HP that random play would give away here. It does not depend on what the player did."""
    return fmean(
        _value(fight, rates, best, n) - _value(fight, rates, random_plan(fight, rates, n), n)
        for n in range(seed, seed + RANDOM_PLANS)
    )


def _regret(
    fight: Game, rates: Rates, played: Plan, offered: list[Plan], seed: int
) -> tuple[Plan | None, Gap]:
    """The better plan is chosen in some futures and valued in others, so noise adds no regret."""
    rivals = list(dict.fromkeys(_as_long_as(played, plan) for plan in offered))
    if rivals[0] == played:
        return None, Gap()
    plans = [played, *islice((plan for plan in rivals if plan != played), RIVALS)]
    count = CHOOSING_SAMPLES * (1 + any(plan.is_open for plan in plans))
    choosing = range(seed, seed + count)
    means = [fmean(_value(fight, rates, plan, n) for n in choosing) for plan in plans]
    if max(means) - means[0] < LEAST_LEAD:
        return None, Gap()
    better = plans[means.index(max(means))]
    differences = [
        _value(fight, rates, better, n, HORIZONS) - _value(fight, rates, played, n, HORIZONS)
        for n in range(choosing.stop, choosing.stop + VALUING_SAMPLES)
    ]
    return better, Gap.of(differences)


def _as_long_as(played: Plan, rival: Plan) -> Plan:
    """The quick policy finishes an open plan, and plays worse than the search does.

    So that a player is not charged for drawing early, it takes over from the rival just as soon.
    """
    if played.is_open and len(rival.actions) > len(played.actions):
        return Plan(rival.actions[: len(played.actions)], True)
    return rival


def _value(
    fight: Game, rates: Rates, plan: Plan, sample: int, horizons: Mapping[int, float] = _NEAREST
) -> float:
    after = future(fight, sample)
    follow(after, plan)
    held, values = lasting_worth(fight), []
    for turns in horizons:
        play_until(after, rates, fight.combat.turn + 1 + turns)
        values.append(hp_value(after, rates, held))
    return fmean(values, list(horizons.values()))


def hp_value(fight: Game, rates: Rates, held: float) -> float:
    """The HP that the fight should leave, plus lasting gains beyond the worth `held` before.

    Death is worth -DEATH. The search's estimate falls without limit as a fight gets more hopeless,
    so below zero it is bent towards that: no position is worse than being dead.
    """
    if fight.over:
        return -DEATH
    value = position_value(fight, rates) - held
    return value if value >= 0 else DEATH * expm1(value / DEATH)
