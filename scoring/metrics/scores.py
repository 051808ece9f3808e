"""A cohort's score. `score --json` prints these structures as they are."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from spire_mcp.scoring.analysis.analyses import Analyses
from spire_mcp.scoring.analysis.episodes import Exploration
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup
from spire_mcp.scoring.metrics import official
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.learning import Learning, learning_of
from spire_mcp.scoring.metrics.regret import Summary, stored_summary
from spire_mcp.scoring.metrics.statistics import Interval, mean, mean_interval, rate_interval, ratio
from spire_mcp.scoring.metrics.suite import SuiteScore, points, suite_score


class Result(Struct, frozen=True, gc=False):
    seed: str
    floor: int
    acts: int
    outcome: str
    score: float
    trial: int
    episode: int
    cost: float | None
    file: str
    encounter: str | None = None  # of a suite's position
    points: float | None = None


class Usage(Struct, frozen=True):
    """None where the client did not report it."""

    tool_calls: float
    calls: float | None  # to the model
    input_tokens: float | None
    cached_tokens: float | None
    output_tokens: float | None
    thinking_tokens: float | None
    cost: float | None  # dollars


class ToolErrors(Struct, frozen=True):
    """Per 100 calls (Table 23). Only the reference client sees the first and last kinds."""

    per_100: str  # "model calls" or "tool calls"
    no_usable_call: float | None
    refused_call: float
    energy_mismatch: float
    recovered_from_prose: float | None


class LowerBound(Struct, frozen=True):
    """The score if every unfinished run ended where it is. A run not begun counts as floor 0."""

    acts_mean: float
    floor_mean: float
    act_win_rates: list[float]


class ExpertScore(Struct, frozen=True):
    """How the expert did on the same remix, which shows how hard that is."""

    name: str
    runs: int
    same_seeds: bool
    acts_mean: float | None
    floor_mean: float | None


class OtherGame(Struct, frozen=True):
    """A game with floors that is not Slay the Spire."""

    title: str
    last_floor: int
    boss_floors: tuple[int, ...]


class Score(Struct, kw_only=True):
    name: str
    label: str | None  # its arm's name, if a sweep played it
    variant: str  # the settings that tell it from the player's other cohorts scored with it
    player: str  # as the user named it
    models: list[str]  # the versions that answered, from the transcripts
    efforts: list[str]  # as sent
    rules: int | None  # the two versions; None for a person's runs
    harness: int | None
    game: str
    other_game: OtherGame | None = None
    character: str
    ascension: int
    not_set: dict[str, int] = {}  # for each setting, the runs in which the game had another value
    runs: int  # won or lost
    seeds: int  # among those runs; intervals count each seed once
    planned: int
    partial: bool
    harness_failures: int  # among the unfinished
    # None until a run has ended, and for a game without floors:
    acts_mean: float | None = None
    acts_interval: Interval | None = None
    act_win_rates: list[float] | None = None
    act_win_intervals: list[Interval] | None = None
    floor_mean: float | None = None
    floor_interval: Interval | None = None
    floor_median: float | None = None
    floor_range: tuple[int, int] | None = None
    lower_bound: LowerBound | None = None
    suite: SuiteScore | None  # A suite has this in place of acts and floors.
    expert: ExpertScore | None  # of a remixed cohort, if the expert's is scored with it
    score_mean: float | None  # the game's own
    per_floor: Usage | None
    per_run: Usage | None
    tool_errors: ToolErrors | None
    learning: Learning | None
    review: Summary | None  # None until `review` has judged its runs
    ladder: list[int] | None  # the highest ascension attempted in each trial
    broken_calls: int  # to the model, that were billed or may have been, but gave no response
    official: bool
    digest: str | None  # of an official score's files
    not_official_because: list[str]
    differs_from_paper: list[str]
    checks: dict[str, str | None]  # None if the check holds
    analyses: Analyses | None
    exploration: Exploration | None = None  # with the analyses, if one seed is played again
    settings: dict[str, Any]  # all that affect play, but for the seeds
    results: list[Result]
    unfinished: list[Result]


def score(
    cohort: ScoredCohort, verify: official.Verifier, analyses: Analyses | None = None
) -> Score:
    setup, runs = cohort.setup, cohort.runs
    objections, digest = official.judge(cohort, verify)
    logged = runs if setup.game != HUMAN else []
    climbs = setup.has_floors and not setup.suite
    scored = Score(
        name=cohort.name,
        label=cohort.label,
        variant=cohort.variant,
        player=setup.player,
        models=cohort.models,
        efforts=cohort.efforts,
        rules=setup.rules or None,
        harness=setup.harness or None,
        game=setup.game,
        other_game=OtherGame(setup.title, setup.last_floor, setup.boss_floors)
        if setup.title
        else None,
        not_set=dict(Counter(name for run in cohort.all_runs for name in run.not_set)),
        character=setup.character,
        ascension=setup.ascension,
        runs=len(runs),
        seeds=len({run.seed or run.path for run in runs}),
        planned=cohort.planned,
        partial=len(runs) < cohort.planned,
        harness_failures=cohort.harness_failures,
        suite=suite_score(cohort),
        expert=_expert_score(cohort),
        score_mean=mean(run.score for run in runs),
        per_floor=_usage(logged, per_floor=True) if climbs else None,
        per_run=_usage(logged, per_floor=False),
        tool_errors=_tool_errors(logged),
        learning=learning_of(cohort),
        review=stored_summary(cohort),
        ladder=[max(run.rung or 0 for run in trial) for trial in cohort.trials]
        if setup.settings.get("ladder")
        else None,
        broken_calls=sum(run.spend.broken for run in logged if run.spend),
        official=not objections,
        digest=digest or None,
        not_official_because=objections,
        differs_from_paper=[] if objections else official.departures(cohort),
        checks=cohort.checks(),
        analyses=analyses,
        settings=setup.settings,
        results=list(map(result_of, runs)),
        unfinished=list(map(result_of, cohort.unfinished)),
    )
    if climbs and runs:
        _add_progress(scored, runs, setup)
    if climbs and scored.partial:
        standing, planned = [*runs, *cohort.unfinished], cohort.planned
        scored.lower_bound = LowerBound(
            acts_mean=sum(run.acts for run in standing) / planned,
            floor_mean=sum(run.floor for run in standing) / planned,
            act_win_rates=[wins / planned for wins in act_wins(standing, setup.acts)],
        )
    return scored


def _expert_score(cohort: ScoredCohort) -> ExpertScore | None:
    if not (expert := cohort.expert):
        return None
    return ExpertScore(
        name=expert.name,
        runs=len(expert.runs),
        same_seeds=expert.seeds == cohort.seeds,
        acts_mean=mean(run.acts for run in expert.runs),
        floor_mean=mean(run.floor for run in expert.runs),
    )


def act_wins(runs: Sequence[ScoredRun], acts: int) -> list[int]:
    return [sum(run.acts > act for run in runs) for act in range(acts)]


def result_of(run: ScoredRun) -> Result:
    cost = run.spend.cost if run.spend else None
    trial, episode = run.key.trial, run.key.episode
    result = Result(
        run.seed, run.floor, run.acts, run.outcome, run.score, trial, episode, cost, run.path
    )
    if not (run.fight and run.par):
        return result
    return replace(result, encounter=run.fight.encounter, points=points(run) if run.ended else None)


def _add_progress(scored: Score, runs: Sequence[ScoredRun], setup: Setup) -> None:
    acts, floors = [run.acts for run in runs], [run.floor for run in runs]
    seeds = [run.seed for run in runs]
    scored.acts_mean = mean(acts)
    scored.acts_interval = mean_interval(acts, seeds, setup.acts)
    scored.act_win_rates = [won / len(runs) for won in act_wins(runs, setup.acts)]
    scored.act_win_intervals = [
        rate_interval([cleared > act for cleared in acts], seeds) for act in range(setup.acts)
    ]
    scored.floor_mean = mean(floors)
    scored.floor_interval = mean_interval(floors, seeds, setup.last_floor)
    scored.floor_median = median(floors)
    scored.floor_range = min(floors), max(floors)


def _usage(runs: Sequence[ScoredRun], per_floor: bool) -> Usage | None:
    if not runs:
        return None

    def units(of: Sequence[ScoredRun]) -> int:
        return sum(run.floor - run.first_floor + 1 if per_floor else 1 for run in of)

    spends = [run.spend for run in runs if run.spend]
    paid = units([run for run in runs if run.spend])
    costs = [spend.cost for spend in spends if spend.cost is not None]
    return Usage(
        tool_calls=sum(run.tool_calls for run in runs) / units(runs),
        calls=ratio(sum(spend.calls for spend in spends), paid),
        input_tokens=ratio(sum(spend.input for spend in spends), paid),
        cached_tokens=ratio(sum(spend.cached for spend in spends), paid),
        output_tokens=ratio(sum(spend.output for spend in spends), paid),
        thinking_tokens=ratio(sum(spend.thinking for spend in spends), paid),
        cost=ratio(sum(costs), paid) if len(costs) == len(spends) else None,
    )


def _tool_errors(runs: Sequence[ScoredRun]) -> ToolErrors | None:
    if counted := [run.spend for run in runs if run.spend and run.spend.errors_counted]:
        hundreds = sum(spend.calls for spend in counted) / 100
        return ToolErrors(
            "model calls",
            sum(spend.no_call for spend in counted) / hundreds,
            sum(spend.refused for spend in counted) / hundreds,
            sum(spend.energy for spend in counted) / hundreds,
            sum(spend.prose for spend in counted) / hundreds,
        )
    if not (hundreds := sum(run.tool_calls for run in runs) / 100):
        return None
    refused, energy = sum(run.refused for run in runs), sum(run.energy_errors for run in runs)
    return ToolErrors("tool calls", None, refused / hundreds, energy / hundreds, None)
