"""Two cohorts side by side, paired by seed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from spire_mcp.records import transcript
from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.analysis.agentic import won
from spire_mcp.scoring.load.logs import transcript_records
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Spend
from spire_mcp.scoring.metrics.cohorts import Cohort, counted
from spire_mcp.scoring.metrics.official import Verifier, judge
from spire_mcp.scoring.metrics.statistics import LEVEL, fisher, seed_wins, seeds_needed, sign_flip
from spire_mcp.scoring.present.wording import Row, Table, figure

Pair = tuple[list[ScoredRun], list[ScoredRun]]  # each cohort's runs on one seed

# Each measure's label and decimals.
MEASURES = {
    "acts": ("Acts cleared", 2),
    "floor": ("Floor", 1),
    "score": ("Score", 1),
    "calls": ("Model calls per floor", 1),
    "input": ("Input tokens per floor", 0),
    "output": ("Output tokens per floor", 0),
    "thinking": ("Thinking tokens per floor", 0),
    "cost": ("Dollars per floor", 4),
}
_OF_SPEND = ("calls", "input", "output", "thinking", "cost")


class Contrast(Struct, frozen=True):
    a: float
    b: float
    difference: float  # b less a
    p: float  # two-sided, by the sign-flip test
    seeds: int
    seeds_needed: int | None  # if these seeds cannot tell, and the means differ at all


class Wins(Struct, frozen=True):
    """Runs that cleared Act 3, and all runs. AgenticSTS's test counts seeds, and does not pair."""

    a: tuple[int, int]
    b: tuple[int, int]
    fisher_p: float


class Comparison(Struct, frozen=True):
    a: str
    b: str
    models: tuple[list[str], list[str]]  # that answered on each side
    official: tuple[bool, bool]
    seeds: int
    unpaired_seeds: int
    harness_failures: tuple[int, int]
    differences: list[str]  # in settings
    measures: dict[str, Contrast]
    wins: Wins | None
    verdict: str


def compare(a: Cohort, b: Cohort, verify: Verifier) -> Comparison:
    if not (a.setup.has_floors and b.setup.has_floors) and a.setup.game != b.setup.game:
        raise BadInput(f"{a.name} and {b.name} are cohorts of different games")
    by_seed: dict[str, Pair] = defaultdict(lambda: ([], []))
    for side, cohort in enumerate((a, b)):
        for run in cohort.runs:
            by_seed[run.seed][side].append(run)
    pairs = [pair for seed, pair in by_seed.items() if seed and all(pair)]
    if not pairs:
        raise BadInput(f"{a.name} and {b.name} have finished no seed in common")
    if a.setup.has_floors:
        measures = {"acts": _paired(pairs, lambda run: run.acts)}
        measures |= {"floor": _paired(pairs, lambda run: run.floor)} | _like_for_like(pairs)
    else:
        measures = {"score": _paired(pairs, lambda run: run.score)}
    return Comparison(
        a=a.name,
        b=b.name,
        models=(a.models, b.models),
        official=(not judge(a, verify).faults, not judge(b, verify).faults),
        seeds=len(pairs),
        unpaired_seeds=len(by_seed) - len(pairs),
        harness_failures=(a.harness_failures, b.harness_failures),
        differences=list(_differences(a, b)),
        measures=measures,
        wins=_wins(a.runs, b.runs) if a.setup.has_floors else None,
        verdict=" ".join(_verdict(n, each) for n, each in measures.items() if n not in _OF_SPEND),
    )


def _wins(a: Sequence[ScoredRun], b: Sequence[ScoredRun]) -> Wins:
    of_a, of_b = (seed_wins(list(map(won, runs)), [run.seed for run in runs]) for runs in (a, b))
    return Wins((sum(map(won, a)), len(a)), (sum(map(won, b)), len(b)), fisher(*of_a, *of_b))


def _paired(pairs: Sequence[Pair], value: Callable[[ScoredRun], float]) -> Contrast:
    return _contrast([(fmean(map(value, a)), fmean(map(value, b))) for a, b in pairs])


def _contrast(values: Sequence[tuple[float, float]]) -> Contrast:
    differences = [b - a for a, b in values]
    p = sign_flip(differences)
    a, b = (fmean(side) for side in zip(*values, strict=True))
    return Contrast(a, b, b - a, p, len(values), seeds_needed(differences) if p >= LEVEL else None)


def _like_for_like(pairs: Sequence[Pair]) -> dict[str, Contrast]:
    """Later floors cost more, so each seed counts only the floors that both sides played."""
    values: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for pair in pairs:
        runs = [*pair[0], *pair[1]]
        if not all(run.spend for run in runs):
            continue
        last = min(run.floor for run in runs)
        a, b = (_spend_to(last, side) for side in pair)
        for name in _OF_SPEND:
            of_a, of_b = getattr(a, name), getattr(b, name)
            if of_a is not None and of_b is not None:
                floors_a, floors_b = ((last + 1) * len(side) for side in pair)
                values[name].append((of_a / floors_a, of_b / floors_b))
    return {name: _contrast(each) for name, each in values.items()}


def _spend_to(floor: int, runs: Sequence[ScoredRun]) -> Spend:
    spend = Spend()
    for run in runs:
        for charge in transcript.charges(transcript_records(run)):
            # Consolidation is logged on the last floor, which only one side may have reached.
            if charge.floor <= floor and getattr(charge, "phase", "") != "consolidate":
                spend.add(charge)
    return spend


def _differences(a: Cohort, b: Cohort) -> Iterator[str]:
    def described(cohort: Cohort) -> dict[str, object]:
        setup = cohort.setup
        versions = {"rules": setup.rules, "harness": setup.harness}
        logged = setup.settings | versions if HUMAN not in games else {}
        own = {"game": setup.game, "character": setup.character, "ascension": setup.ascension}
        return logged | own

    games = a.setup.game, b.setup.game
    of_a, of_b = described(a), described(b)
    for name in of_a | of_b:
        if of_a.get(name) != of_b.get(name):
            shown = ("unset" if side.get(name) is None else side[name] for side in (of_a, of_b))
            yield "{}: {} against {}".format(name, *shown)


def _verdict(name: str, contrast: Contrast) -> str:
    measure, seeds = MEASURES[name][0], counted(contrast.seeds, "seed")
    if contrast.p < LEVEL:
        return f"{measure}: {'B' if contrast.difference > 0 else 'A'} is ahead on {seeds}."
    cannot = f"{measure}: {seeds} cannot tell the two apart"
    if contrast.seeds_needed:
        return f"{cannot}; about {contrast.seeds_needed:,} would, if the difference is as seen."
    if contrast.seeds == 1:
        return f"{cannot}; it takes at least 6."
    return f"{cannot}, and with equal means they give no hint of how many would."


def sides_of(comparison: Comparison) -> Iterator[str]:
    names = f"A: {comparison.a}", f"B: {comparison.b}"
    for name, models, official in zip(names, comparison.models, comparison.official, strict=True):
        answered = f", answered by {', '.join(models)}" if models else ""
        yield f"{name}{answered} ({'official' if official else 'not official'})"


def comparison_table(comparison: Comparison) -> Table:
    rows: list[Row] = []
    for name, each in comparison.measures.items():
        label, digits = MEASURES[name]
        means = figure(each.a, digits), figure(each.b, digits)
        rows.append([label, *means, figure(each.difference, digits, "+"), _p(each.p)])
    if wins := comparison.wins:
        counts = ("{}/{}".format(*side) for side in (wins.a, wins.b))
        rows.append(["Cleared Act 3 (Fisher)", *counts, "", _p(wins.fisher_p)])
    notes = ["p is of the exact two-sided sign-flip test."]
    if comparison.wins:
        notes.append("Fisher's test, as in AgenticSTS, is unpaired; each seed counts once.")
    if "calls" in comparison.measures:
        notes.append("Usage counts the floors that both played.")
    if comparison.unpaired_seeds:
        notes.append(f"Only one side finished {counted(comparison.unpaired_seeds, 'other seed')}.")
    if any(failures := comparison.harness_failures):
        notes.append("The harness ended {} of A's runs and {} of B's.".format(*failures))
    title = counted(comparison.seeds, "paired seed")
    return Table(title, ["A", "B", "B - A", "p"], rows, " ".join(notes))


def _p(value: float) -> str:
    return "<0.0001" if value < 0.0001 else f"{value:.4f}"
