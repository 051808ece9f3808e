"""Measures of play over episodes: Max, Mean, learning gain and learning slope."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, linear_regression, stdev

from msgspec import Struct
from msgspec.structs import replace

from spire_mcp.scoring.load.runs import HUMAN, ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort

GAIN_EPISODES = 3  # at most, at each end
TRENDS = ("gain", "slope")
MEASURES = {"max": "Max", "mean": "Mean", "gain": "Learning gain", "slope": "Learning slope"}
# Cohorts that differ in nothing else are one player's results on several games.
_OF_THE_GAME = ("game", "seeds", "minted", "seed_nonce", "episodes", "trials")


class Estimate(Struct, frozen=True):
    value: float
    sd: float | None  # over trials; None with one


class Learning(Struct, frozen=True):
    """Scores are percentages of the game's reference score."""

    trials: list[list[float]]
    curve: list[float]  # the mean over trials, by episode
    weight: float
    # Gain and slope need two episodes, and a control if the episodes are on different seeds.
    measures: dict[str, Estimate]
    control: str | None = None  # the cohort whose gain and slope were subtracted


class Overall(Struct, frozen=True):
    """One player's weighted mean over several games."""

    player: str
    memory: str
    cohorts: list[str]
    weight: float
    measures: dict[str, Estimate]
    title: str
    by_instances: dict[str, dict[str, Estimate]]  # the measures over each `Setup.instances`
    cost_per_episode: float | None


def measure(trials: list[list[float]], weight: float = 1) -> Learning:
    """Trials must be of one length."""
    each = [of_trial(trial) for trial in trials]
    by_name = {name: [trial[name] for trial in each] for name in each[0]}
    return Learning(
        trials=trials,
        curve=[fmean(episode) for episode in zip(*trials, strict=True)],
        weight=weight,
        measures={
            name: Estimate(fmean(values), stdev(values) if len(values) > 1 else None)
            for name, values in by_name.items()
        },
    )


def of_trial(scores: Sequence[float]) -> dict[str, float]:
    measures = {"max": max(scores), "mean": fmean(scores)}
    if ends := min(GAIN_EPISODES, len(scores) // 2):
        measures["gain"] = fmean(scores[-ends:]) - fmean(scores[:ends])
        measures["slope"] = linear_regression(range(len(scores)), scores).slope
    return measures


def aggregate(games: Sequence[Learning]) -> dict[str, Estimate]:
    combined = {}
    for name in MEASURES:
        if known := [(game.weight, game.measures[name]) for game in games if name in game.measures]:
            total = sum(weight for weight, _ in known)
            spreads = [weight / total * each.sd for weight, each in known if each.sd is not None]
            combined[name] = Estimate(
                sum(weight * each.value for weight, each in known) / total,
                math.hypot(*spreads) if len(spreads) == len(known) else None,
            )
    return combined


def learning_of(cohort: ScoredCohort) -> Learning | None:
    """For a cohort played in episodes or trials.

    Where each episode has its own seed, later seeds may simply be easier. A trend then counts as
    learning only as far as it exceeds that of the same player without memory.
    """
    own = by_episode(cohort)
    if own is None or cohort.has_one_seed:
        return own
    measures = {name: each for name, each in own.measures.items() if name not in TRENDS}
    control = by_episode(cohort.control) if cohort.control else None
    if not (cohort.control and control and len(control.curve) == len(own.curve) > 1):
        return replace(own, measures=measures)
    measures |= {name: _less(own.measures[name], control.measures[name]) for name in TRENDS}
    return replace(own, measures=measures, control=cohort.control.name)


def _less(a: Estimate, b: Estimate) -> Estimate:
    sd = None if a.sd is None or b.sd is None else math.hypot(a.sd, b.sd)
    return Estimate(a.value - b.value, sd)


def by_episode(cohort: ScoredCohort) -> Learning | None:
    """The plain measures, over the trials that have come furthest."""
    setup = cohort.setup
    in_episodes = setup.settings.get("episodes") or setup.settings.get("trials", 1) != 1
    if setup.game == HUMAN or setup.suite or (setup.has_floors and not in_episodes):
        return None
    trials = [_unbroken_scores(trial) for trial in cohort.trials]
    longest = max(map(len, trials), default=0)
    if not longest:
        return None
    return measure([trial for trial in trials if len(trial) == longest], setup.weight)


def _unbroken_scores(trial: Sequence[ScoredRun]) -> list[float]:
    return [percent(run) for number, run in enumerate(trial, 1) if run.key.episode == number]


def percent(run: ScoredRun) -> float:
    if run.setup.has_floors:
        return 100 * run.floor / run.setup.last_floor
    return 100 * run.score / (run.setup.reference_score or 100)


def overall(cohorts: Sequence[ScoredCohort]) -> list[Overall]:
    groups: dict[str, list[tuple[ScoredCohort, Learning]]] = defaultdict(list)
    for cohort in cohorts:
        if not (setup := cohort.setup).has_floors and (learning := learning_of(cohort)):
            shared = [item for item in setup.settings.items() if item[0] not in _OF_THE_GAME]
            groups[repr((setup.player, setup.rules, setup.harness, shared))].append(
                (cohort, learning)
            )
    return [_overall(games) for games in groups.values() if len(games) > 1]


def _overall(games: Sequence[tuple[ScoredCohort, Learning]]) -> Overall:
    first = games[0][0]
    player, memory = first.setup.player, str(first.setup.settings.get("memory"))
    kinds = sorted({cohort.setup.instances for cohort, _ in games} - {""})
    costs = [run.spend.cost if run.spend else None for cohort, _ in games for run in cohort.runs]
    return Overall(
        player,
        memory,
        cohorts=[cohort.name for cohort, _ in games],
        weight=sum(game.weight for _, game in games),
        measures=aggregate([game for _, game in games]),
        title=f"{player}, {first.label}" if first.label else f"{player} with memory {memory}",
        by_instances={
            kind: aggregate([game for cohort, game in games if cohort.setup.instances == kind])
            for kind in kinds
        },
        cost_per_episode=None if None in costs else fmean(cost or 0 for cost in costs),
    )
