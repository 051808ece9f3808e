"""A suite's score: random play has 0 on each position, and the expert 100."""

from collections.abc import Callable, Sequence
from typing import get_args

from msgspec import Struct

from spire_mcp.records.origin import LEAST_POINTS, MOST_POINTS, Rank, SetFight
from spire_mcp.scoring.load.runs import ACTS, ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.statistics import Interval, mean, seed_means, widened_interval

UNSEEN = 50  # points. An interval allows for a position that falls this far from the mean.


class Part(Struct, kw_only=True):
    positions: int  # that are finished
    score: float | None
    interval: Interval | None


class SuiteScore(Part, kw_only=True):
    name: str  # with the expert's version, and a digest of the positions
    wins: int  # fights
    by_act: dict[str, Part]
    by_kind: dict[str, Part]  # normal, elite, boss


def points(run: ScoredRun) -> float:
    assert run.par
    return run.par.points(run.score)


def points_interval(means: Sequence[float]) -> Interval | None:
    score = mean(means) or 0
    ends = widened_interval([(each, 1) for each in means], score - UNSEEN, score + UNSEEN)
    return ends and (max(ends[0], LEAST_POINTS), min(ends[1], MOST_POINTS))


def suite_score(cohort: ScoredCohort) -> SuiteScore | None:
    if not cohort.setup.suite:
        return None

    def parts(keys: Sequence[object], key_of: Callable[[SetFight], object]) -> dict[str, Part]:
        runs = cohort.runs
        groups = {
            key: [run for run in runs if run.fight and key_of(run.fight) == key] for key in keys
        }
        return {str(key): _part(group) for key, group in groups.items() if group}

    whole = _part(cohort.runs)
    return SuiteScore(
        positions=whole.positions,
        score=whole.score,
        interval=whole.interval,
        name=cohort.setup.suite,
        wins=sum(run.outcome == "won" for run in cohort.runs),
        by_act=parts(range(1, ACTS + 1), lambda fight: fight.act),
        by_kind=parts(get_args(Rank), lambda fight: fight.rank),
    )


def _part(runs: Sequence[ScoredRun]) -> Part:
    """Each position counts once, however often it was played."""
    means = [each for each, _ in seed_means(map(points, runs), [run.seed for run in runs])]
    return Part(positions=len(means), score=mean(means), interval=points_interval(means))
