"""An arm against its baseline, on the seeds that both played, pooled over a sweep's players."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from spire_mcp.records import transcript
from spire_mcp.records.entries import counted
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.records.suite import REMIXED
from spire_mcp.scoring.analysis.agentic import won
from spire_mcp.scoring.analysis.floors import logged_floors
from spire_mcp.scoring.load.logs import naming, transcript_records
from spire_mcp.scoring.load.runs import HUMAN, RunSpend, ScoredRun
from spire_mcp.scoring.metrics import learning, regret
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.official import Verifier, judge
from spire_mcp.scoring.metrics.significance import (
    LEVEL,
    Contrast,
    adjust,
    fisher,
    over_runs,
    over_seeds,
    over_trials,
    sign_flip,
)
from spire_mcp.scoring.metrics.statistics import seed_wins
from spire_mcp.scoring.metrics.suite import UNSEEN, points

Value = Callable[[ScoredRun], float]
Sides = tuple[list[ScoredRun], list[ScoredRun]]
Room = tuple[int, str, int]  # an act, a type of room, and which of that type in the act

# Each result of a run, and the difference in it that a few seeds can easily miss altogether.
_PROGRESS: dict[str, tuple[Value, float]] = {
    "acts": (lambda run: run.acts, 1),
    "floor": (lambda run: run.floor, 0),
    "act_1": (lambda run: 100 * (run.acts > 0), 100),
}
_SUITE: dict[str, tuple[Value, float]] = {"suite": (points, UNSEEN)}
USAGE = ("calls", "input", "output", "thinking", "cost")
# Each measure's label and decimals.
MEASURES = {
    "acts": ("Acts cleared", 2),
    "floor": ("Floor", 1),
    "act_1": ("Act 1 wins, %", 0),
    "score": ("Score", 1),
    "suite": ("Suite score", 1),
    "accuracy": ("Accuracy", 1),
    "regret": ("Regret, HP a turn", 2),
    **{name: (label, 2 if name == "slope" else 1) for name, label in learning.MEASURES.items()},
    "calls": ("Model calls per floor", 1),
    "input": ("Input tokens per floor", 0),
    "output": ("Output tokens per floor", 0),
    "thinking": ("Thinking tokens per floor", 0),
    "cost": ("Dollars per floor", 4),
}
_IN_VERDICT = ("acts", "floor", "score", "suite", "accuracy", "mean", "slope")


def why_unlike(a: ScoredCohort, b: ScoredCohort) -> str | None:
    """Why two cohorts' results are on different scales, if they are."""
    if a.setup.other_game != b.setup.other_game:
        return f"{a.name} and {b.name} are cohorts of different games"
    suites = {a.setup.suite, b.setup.suite}
    if a.setup.settings.get("remix") != b.setup.settings.get("remix"):
        suites = {label.partition(REMIXED)[0] for label in suites}  # Each has pars of its own.
    if len(suites) > 1:
        return (
            f"{a.name} played {a.setup.suite or 'whole runs'}, and {b.name} "
            f"{b.setup.suite or 'whole runs'}: only results on the same suite can be compared"
        )
    return None


@dataclass
class Pair:
    """One player's cohorts in the baseline and in an arm."""

    a: ScoredCohort
    b: ScoredCohort
    point: str = ""
    rivals: Sequence[ScoredCohort] = ()  # the same player in every arm
    by_seed: dict[str, Sides] = field(init=False)

    def __post_init__(self) -> None:
        if reason := why_unlike(self.a, self.b):
            raise BadInput(reason)
        of_a, of_b = _by_seed(self.a), _by_seed(self.b)
        self.by_seed = {seed: (of_a[seed], of_b[seed]) for seed in of_a if seed and seed in of_b}
        if self.is_unpaired and of_a and of_b:
            self.by_seed = {"": (self.a.runs, self.b.runs)}

    @property
    def is_unpaired(self) -> bool:
        """Another game may draw its own seeds. Then all runs of one side meet all of the other."""
        runs = (*self.a.runs, *self.b.runs) if self.a.setup.other_game else ()
        return not all(run.chosen_seed for run in runs)

    @property
    def runs(self) -> Sides:
        a, b = ([run for both in self.by_seed.values() for run in both[side]] for side in (0, 1))
        return a, b


@dataclass
class Question:
    """Whether `b` differs from `a`."""

    a: str
    b: str
    pairs: list[Pair]
    sweep: str | None = None


class Wins(Struct, frozen=True):
    """Runs that cleared Act 3, and all runs. AgenticSTS's test counts seeds, and does not pair."""

    a: tuple[int, int]
    b: tuple[int, int]
    fisher_p: float


class PairMeans(Struct, frozen=True):
    point: str
    cohorts: tuple[str, str]
    means: dict[str, tuple[float, float]]


class Comparison(Struct, kw_only=True):
    a: str  # a cohort's name, or in a sweep its arm's
    b: str
    sweep: str | None
    labels: tuple[str | None, str | None]
    models: tuple[list[str], list[str]]  # that answered on each side
    official: tuple[bool, bool]
    seeds: int
    unpaired_seeds: int
    unpaired_runs: tuple[int, int] | None = None  # in place of seeds, if the game drew its own
    harness_failures: tuple[int, int]
    differences: list[str]  # in settings
    measures: dict[str, Contrast]
    matched_floors: int  # on which usage is compared
    wins: Wins | None
    players: list[PairMeans]  # that were pooled
    verdict: str = ""


def compare(questions: Sequence[Question], verify: Verifier) -> list[Comparison]:
    """A sweep's tests of one measure are corrected together."""
    verdicts: dict[int, bool] = {}

    def is_official(cohort: ScoredCohort) -> bool:
        if id(cohort) not in verdicts:  # A baseline is replayed once, however many arms it has.
            verdicts[id(cohort)] = not judge(cohort, verify).faults
        return verdicts[id(cohort)]

    usage = _Usage()
    comparisons = [_answer(question, is_official, usage) for question in questions]
    families: dict[tuple[str | None, str], list[Contrast]] = defaultdict(list)
    for comparison in comparisons:
        for name, contrast in comparison.measures.items():
            families[comparison.sweep, name].append(contrast)
    for family in families.values():
        adjust(family)
    for comparison in comparisons:
        shown = [name for name in comparison.measures if name in _IN_VERDICT]
        comparison.verdict = " ".join(_verdict(name, comparison.measures[name]) for name in shown)
    return comparisons


def _answer(
    question: Question, is_official: Callable[[ScoredCohort], bool], usage: "_Usage"
) -> Comparison:
    if not (pairs := [pair for pair in question.pairs if pair.by_seed]):
        raise BadInput(f"{question.a} and {question.b} have finished no seed in common")
    a, b = [pair.a for pair in pairs], [pair.b for pair in pairs]
    has_floors = a[0].setup.has_floors
    is_suite = bool(a[0].setup.suite)
    if has_floors:
        results = _SUITE if is_suite else _PROGRESS
    else:  # Raw scores of different games cannot be pooled, unlike the measures of learning.
        one_game = len({cohort.setup.game for cohort in a}) == 1
        results = {"score": (lambda run: run.score, 0)} if one_game else {}
    measures = {name: _contrast(pairs, *result) for name, result in results.items()}
    largest = {"acts": a[0].setup.acts, "floor": a[0].setup.last_floor, "act_1": 100}
    for name, most in largest.items():
        if name in measures and (ends := measures[name].interval):
            measures[name].interval = max(ends[0], -most), min(ends[1], most)
    spending, floors = usage.contrasts(pairs) if has_floors else ({}, 0)
    paired = {seed for pair in pairs for seed in pair.by_seed if seed}
    others = {run.seed for cohort in (*a, *b) for run in cohort.runs} - paired
    runs = sum(len(cohort.runs) for cohort in a), sum(len(cohort.runs) for cohort in b)
    return Comparison(
        a=question.a,
        b=question.b,
        sweep=question.sweep,
        labels=(question.a, question.b) if question.sweep else (a[0].label, b[0].label),
        models=(_models(a), _models(b)),
        official=(all(map(is_official, a)), all(map(is_official, b))),
        seeds=len(paired),
        unpaired_seeds=len(others) if paired else 0,
        unpaired_runs=None if paired else runs,
        harness_failures=(sum(c.harness_failures for c in a), sum(c.harness_failures for c in b)),
        differences=list(dict.fromkeys(d for pair in pairs for d in _differences(pair.a, pair.b))),
        measures=measures | _reviews(pairs) | _learning(pairs, len(paired)) | spending,
        matched_floors=floors,
        wins=_wins(pairs) if has_floors and not is_suite else None,
        players=[_means(pair) for pair in pairs],
    )


def _by_seed(cohort: ScoredCohort) -> dict[str, list[ScoredRun]]:
    found: dict[str, list[ScoredRun]] = defaultdict(list)
    for run in cohort.runs:
        found[run.seed].append(run)
    return found


def _models(cohorts: Sequence[ScoredCohort]) -> list[str]:
    return list(dict.fromkeys(model for cohort in cohorts for model in cohort.models))


def _means(pair: Pair) -> PairMeans:
    results = _SUITE if pair.a.setup.suite else _PROGRESS
    values = {name: value for name, (value, _) in results.items()}
    (a, b), has_floors = pair.runs, pair.a.setup.has_floors
    means = {
        name: (fmean(map(value, a)), fmean(map(value, b)))
        for name, value in (values if has_floors else {"mean": learning.percent}).items()
    }
    return PairMeans(pair.point, (pair.a.name, pair.b.name), means)


def _contrast(pairs: Sequence[Pair], value: Value, unseen: float) -> Contrast:
    """Players who share a seed share its luck, so their runs on it count as one."""
    if pairs[0].is_unpaired:
        return _unpaired([pair.runs for pair in pairs], value)
    by_seed: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for pair in pairs:
        for seed, (a, b) in pair.by_seed.items():
            by_seed[seed].append((fmean(map(value, a)), fmean(map(value, b))))
    sides = [pair.runs for pair in pairs]
    if len(by_seed) == 1:  # Then only the trials are independent, as each starts with no memory.
        return over_trials([(1, _trials(a, value), _trials(b, value)) for a, b in sides], seeds=1)
    found = over_seeds([_averaged(values) for values in by_seed.values()], unseen)
    if len(pairs) > 1:
        gains = [fmean(map(value, b)) - fmean(map(value, a)) for a, b in sides]
        found.p_over_players = sign_flip(gains)
    return found


def _unpaired(sides: Sequence[Sides], value: Value) -> Contrast:
    return over_runs([(list(map(value, a)), list(map(value, b))) for a, b in sides])


def _averaged(values: Sequence[tuple[float, float]]) -> tuple[float, float]:
    return fmean(a for a, _ in values), fmean(b for _, b in values)


def _trials(runs: Sequence[ScoredRun], value: Value) -> list[float]:
    by_trial: dict[int, list[float]] = defaultdict(list)
    for run in runs:
        by_trial[run.key.trial].append(value(run))
    return list(map(fmean, by_trial.values()))


def _reviews(pairs: Sequence[Pair]) -> dict[str, Contrast]:
    """Over the seeds that one judge has reviewed on both sides."""
    sides: tuple[list[regret.Reviewed], list[regret.Reviewed]] = [], []
    for pair in pairs:
        of_a, of_b = regret.reviews_of(pair.a), regret.reviews_of(pair.b)
        shared = {each.run.seed for each in of_a} & {each.run.seed for each in of_b}
        for side, reviewed in zip(sides, (of_a, of_b), strict=True):
            side += (each for each in reviewed if each.run.seed in shared)
    if len({each.review.judge for side in sides for each in side}) != 1:
        return {}
    contrasts = {}
    for name, measure in (("accuracy", regret.accuracies), ("regret", regret.turn_regrets)):
        a, b = (regret.seed_totals(side, measure) for side in sides)
        if seeds := [seed for seed in a if seed in b]:
            values = (regret.seed_values({s: side[s] for s in seeds}).values() for side in (a, b))
            contrasts[name] = over_seeds(list(zip(*values, strict=True)))
    return contrasts


def _learning(pairs: Sequence[Pair], seeds: int) -> dict[str, Contrast]:
    """Both sides must meet the same seeds in one order, or the order would pass for a trend."""
    strata: dict[str, list[tuple[float, list[float], list[float]]]] = defaultdict(list)
    for pair in pairs:
        a, b = learning.by_episode(pair.a), learning.by_episode(pair.b)
        if not (a and b):
            continue
        episodes = min(len(a.curve), len(b.curve))
        order_a, order_b = (
            {(r.key.episode, r.chosen_seed) for r in cohort.runs if r.key.episode <= episodes}
            for cohort in (pair.a, pair.b)
        )
        if order_a == order_b:
            of_a, of_b = ([learning.of_trial(t[:episodes]) for t in s.trials] for s in (a, b))
            for name in of_a[0]:
                strata[name].append((a.weight, [t[name] for t in of_a], [t[name] for t in of_b]))
    return {name: over_trials(each, seeds) for name, each in strata.items()}


def _wins(pairs: Sequence[Pair]) -> Wins:
    a, b = ([run for pair in pairs for run in pair.runs[side]] for side in (0, 1))
    of_a, of_b = (seed_wins(list(map(won, runs)), [run.seed for run in runs]) for runs in (a, b))
    return Wins((sum(map(won, a)), len(a)), (sum(map(won, b)), len(b)), fisher(*of_a, *of_b))


class _Usage:
    """Later floors cost more, so usage counts only the rooms that every arm's runs completed."""

    def __init__(self) -> None:
        self._rooms: dict[str, dict[Room, RunSpend]] = {}

    def contrasts(self, pairs: Sequence[Pair]) -> tuple[dict[str, Contrast], int]:
        """The contrasts, and the number of floors that they rest on."""
        if pairs[0].is_unpaired:
            return self._unpaired(pairs)
        by_seed: dict[str, list[tuple[list[RunSpend], list[RunSpend]]]] = defaultdict(list)
        for pair in pairs:
            rivals = [_by_seed(cohort) for cohort in pair.rivals]
            for seed, (a, b) in pair.by_seed.items():
                if all(run.spend for run in (*a, *b)):
                    others = (run for rival in rivals for run in rival[seed] if run.spend)
                    completed = [set(self._of(run)) for run in (*a, *b, *others)]
                    by_seed[seed] += (
                        ([self._of(run)[room] for run in a], [self._of(run)[room] for run in b])
                        for room in sorted(set.intersection(*completed))
                    )
        seeds = [rooms for rooms in by_seed.values() if rooms]
        spends = [spend for rooms in seeds for both in rooms for side in both for spend in side]
        contrasts = {name: _per_floor(seeds, name) for name in _known(spends) if seeds}
        return contrasts, sum(map(len, seeds))

    def _unpaired(self, pairs: Sequence[Pair]) -> tuple[dict[str, Contrast], int]:
        sides = [pair.runs for pair in pairs]
        compared = [run for both in sides for side in both for run in side]
        if not all(run.spend for run in compared):
            return {}, 0
        others = (run for pair in pairs for it in pair.rivals for run in it.runs if run.spend)
        rooms = set.intersection(*(set(self._of(run)) for run in (*compared, *others)))
        spends = {run.path: [self._of(run)[room] for room in rooms] for run in compared}

        def per_floor(name: str) -> Value:
            return lambda run: fmean(getattr(spend, name) for spend in spends[run.path])

        known = _known([spend for each in spends.values() for spend in each]) if rooms else []
        return {name: _unpaired(sides, per_floor(name)) for name in known}, len(rooms)

    def _of(self, run: ScoredRun) -> dict[Room, RunSpend]:
        if run.path not in self._rooms:
            self._rooms[run.path] = _spend_by_room(run)
        return self._rooms[run.path]


def _known(spends: Sequence[RunSpend]) -> list[str]:
    return [name for name in USAGE if all(getattr(spend, name) is not None for spend in spends)]


def _per_floor(
    seeds: Sequence[Sequence[tuple[list[RunSpend], list[RunSpend]]]], name: str
) -> Contrast:
    """Each seed's total over the mean number of floors, so that the means are per floor."""
    floors = fmean(map(len, seeds))

    def total(rooms: Sequence[tuple[list[RunSpend], list[RunSpend]]], side: int) -> float:
        return sum(fmean(getattr(spend, name) for spend in both[side]) for both in rooms)

    return over_seeds([(total(rooms, 0) / floors, total(rooms, 1) / floors) for rooms in seeds])


def _spend_by_room(run: ScoredRun) -> dict[Room, RunSpend]:
    by_floor: dict[int, RunSpend] = defaultdict(RunSpend)
    for charge in transcript.charges(transcript_records(run)):
        if getattr(charge, "phase", "") != "consolidate":  # It is logged on the last floor.
            by_floor[charge.floor].add(charge)
    with naming(run.path):
        floors = logged_floors(entry for entry, _ in counted(read_log(Path(run.path)).entries))
    floors = [floor for floor in floors if floor.number >= run.setup.first_floor]
    met: Counter[tuple[int, str]] = Counter()
    rooms: dict[Room, RunSpend] = {}
    for floor in floors if run.outcome == "won" or run.fight else floors[:-1]:
        met[floor.act, floor.room] += 1
        rooms[floor.act, floor.room, met[floor.act, floor.room]] = by_floor[floor.number]
    return rooms


def _differences(a: ScoredCohort, b: ScoredCohort) -> Iterator[str]:
    def described(cohort: ScoredCohort) -> dict[str, object]:
        setup = cohort.setup
        versions = {"rules": setup.rules, "harness": setup.harness}
        logged = setup.settings | versions if HUMAN not in games else {}
        own = {"game": setup.game, "character": setup.character, "ascension": setup.ascension}
        return logged | own

    games = a.setup.game, b.setup.game
    of_a, of_b = described(a), described(b)
    for name in of_a | of_b:
        if of_a.get(name) != of_b.get(name):
            values = of_a.get(name), of_b.get(name)
            shown = ("unset" if value in (None, "") else value for value in values)
            yield "{}: {} against {}".format(name, *shown)


def _verdict(name: str, contrast: Contrast) -> str:
    count = contrast.trials or contrast.seeds
    measure, units = MEASURES[name][0], f"{count:,} {contrast.over[: -1 if count == 1 else None]}"
    if contrast.p_adjusted < LEVEL:
        return f"{measure}: {'B' if contrast.difference > 0 else 'A'} is ahead, judging by {units}."
    cannot = f"{measure}: {units} cannot tell the two apart"
    if contrast.seeds_needed:
        return f"{cannot}; about {contrast.seeds_needed:,} would, if the difference is as seen."
    if contrast.p < LEVEL:
        return f"{cannot} once the other tests are allowed for."
    if count == 1:
        least = "2 runs a side" if contrast.over == "runs" else "6 seeds, or 2 trials"
        return f"{cannot}; it takes at least {least}."
    if contrast.trials and not contrast.interval:
        return f"{cannot}, since each side's {contrast.over} all came out the same."
    return f"{cannot}."
