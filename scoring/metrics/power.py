"""The seeds and dollars that a comparison needs to show a difference of a chosen size."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Literal

from msgspec import Struct

from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.significance import seeds_needed
from spire_mcp.scoring.metrics.statistics import seed_means

Measure = Literal["floor", "acts"]

FEWEST_PILOT_SEEDS = 5
# The share of runs that end in each act, after Table 1's models on floors 10 and 37.
PAPERS_PLAYERS = {"a weak model": (0.9, 0.1, 0, 0), "a strong model": (0.1, 0.4, 0.4, 0.1)}
_ACT_FLOORS = (range(1, 17), range(18, 34), range(35, 52), range(53, 57))


class Need(Struct, frozen=True):
    like: str  # the player whose spread is assumed
    spread: float  # the standard deviation of one run's result
    seeds: int  # for each side
    dollars: float | None  # for both sides


def needs_like_pilots(
    pilots: Sequence[ScoredCohort], measure: Measure, difference: float
) -> list[Need]:
    needs = []
    for cohort in pilots:
        values = [getattr(run, measure) for run in cohort.runs]
        seeds = len(seed_means(values, [run.seed for run in cohort.runs]))
        if cohort.setup.has_floors and not cohort.setup.suite and seeds >= FEWEST_PILOT_SEEDS:
            costs = [run.spend.cost if run.spend else None for run in cohort.runs]
            cost = None if None in costs else fmean(cost or 0 for cost in costs)
            needs.append(_need(cohort.name, stdev(values), measure, difference, cost))
    if not needs:
        raise BadInput(
            f"a pilot needs a cohort of whole runs with {FEWEST_PILOT_SEEDS} finished seeds"
        )
    return needs


def needs_like_paper(
    measure: Measure, difference: float, run_costs: Sequence[float | None] = (None, None)
) -> list[Need]:
    """`run_costs` are the dollars of one run of the weak and of the strong model."""
    return [
        _need(name, _spread(endings, measure), measure, difference, cost)
        for (name, endings), cost in zip(PAPERS_PLAYERS.items(), run_costs, strict=True)
    ]


def _need(
    like: str, spread: float, measure: Measure, difference: float, cost: float | None
) -> Need:
    # Runs on one seed part ways early, so pairing is not counted on to lessen the spread.
    variance = 2 * spread**2
    if measure == "acts":  # Whole numbers that differ by this on average vary at least so much.
        variance = max(variance, difference % 1 * (1 - difference % 1))
    seeds = seeds_needed(difference, math.sqrt(variance))
    return Need(like, spread, seeds, None if cost is None else 2 * seeds * cost)


def _spread(endings: Sequence[float], measure: Measure) -> float:
    """A run is taken to end on any floor of its last act alike."""
    chances = [
        (floor if measure == "floor" else act, share / len(floors))
        for act, (share, floors) in enumerate(zip(endings, _ACT_FLOORS, strict=True))
        for floor in floors
    ]
    mean = sum(value * chance for value, chance in chances)
    return math.sqrt(sum((value - mean) ** 2 * chance for value, chance in chances))
