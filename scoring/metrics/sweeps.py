"""Which cohorts `compare` sets against which."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from spire_mcp.records.cohorts.arms import Arm
from spire_mcp.scoring.metrics.cohorts import ScoredCohort, distinguishing
from spire_mcp.scoring.metrics.compare import Pair, Question, why_unlike


def against_first(cohorts: Sequence[ScoredCohort]) -> list[Question]:
    first, *others = cohorts
    return [Question(first.name, c.name, [Pair(first, c, rivals=cohorts)]) for c in others]


def in_sweeps(cohorts: Sequence[ScoredCohort]) -> list[Question]:
    """Each arm of each sweep against its baseline. The players or games of a sweep are pooled."""
    sweeps: dict[str, list[tuple[Arm, ScoredCohort]]] = defaultdict(list)
    for cohort in sorted(cohorts, key=lambda each: each.all_runs[0].started):
        for arm in cohort.arms:
            sweeps[arm.sweep].append((arm, cohort))
    return [each for name in sorted(sweeps) for each in _of_sweep(name, sweeps[name])]


def _scale(pair: Pair) -> tuple[bool, str, bool, bool]:
    """Two games' floors, a suite's points and a game's own scores cannot be pooled."""
    setup = pair.a.setup
    return not setup.has_floors, setup.title, bool(setup.suite), pair.is_unpaired


def _unplanned(cohort: ScoredCohort) -> dict[str, object]:
    """Runs never pair across versions, or across settings that the game chose for itself."""
    setup = cohort.setup
    own = {name for run in cohort.all_runs for name in run.not_set} - {"seed"}
    if setup.settings.get("ladder"):
        own.discard("ascension")
    versions = {"rules": setup.rules, "harness": setup.harness}
    return versions | {name: str(setup.settings.get(name)) for name in sorted(own)}


def _of_sweep(sweep: str, members: Sequence[tuple[Arm, ScoredCohort]]) -> Iterator[Question]:
    """The sweep's latest command says which arms there are, and what each of them means."""
    members = sorted(members, key=lambda member: member[0].planned)
    design = members[-1][0].design
    members = [(arm, c) for arm, c in members if arm.design[arm.label] == design.get(arm.label)]
    points = distinguishing([arm.point | _unplanned(cohort) for arm, cohort in members])
    arms: dict[str, dict[str, ScoredCohort]] = defaultdict(dict)
    for (arm, cohort), point in zip(members, points, strict=True):
        arms[arm.label][point] = cohort
    baseline, *others = design
    for label in others:
        pairs = [
            Pair(a, b, point, [arm[point] for arm in arms.values() if point in arm])
            for point, b in sorted(arms[label].items())
            if (a := arms[baseline].get(point)) and not why_unlike(a, b)
        ]
        for scale in sorted(set(map(_scale, pairs))):
            alike = [pair for pair in pairs if _scale(pair) == scale]
            if any(pair.by_seed for pair in alike):
                yield Question(baseline, label, alike, sweep)
