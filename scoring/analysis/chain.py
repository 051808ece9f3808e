"""What changes along a chain of runs: the bank's size, and play in its two halves (Appx. E.4)."""

from collections import defaultdict
from statistics import fmean

from msgspec import Struct

from spire_mcp.scoring.metrics.cohorts import Cohort


class Halves(Struct, frozen=True):
    """Means over the first and second half of each trial. An odd middle run is left out."""

    acts: tuple[float, float]
    floor: tuple[float, float]


class Chain(Struct, frozen=True):
    bank_chars: list[float]  # after each episode; empty without memory
    halves: Halves | None
    control: Halves | None  # the same player on the same seeds with no memory, if it was read too


def chain_of(cohort: Cohort) -> Chain:
    sizes: dict[int, list[int]] = defaultdict(list)
    for run in cohort.runs if cohort.setup.chained else ():
        sizes[run.key.episode].append(run.bank_chars)
    return Chain(
        [fmean(sizes[episode]) for episode in sorted(sizes)],
        _halves(cohort),
        _halves(cohort.control) if cohort.control else None,
    )


def _halves(cohort: Cohort) -> Halves | None:
    trials = [trial for trial in cohort.trials if len(trial) > 1]
    if not trials or not cohort.setup.has_floors:
        return None
    first = [run for trial in trials for run in trial[: len(trial) // 2]]
    second = [run for trial in trials for run in trial[-(len(trial) // 2) :]]
    return Halves(
        (fmean(run.acts for run in first), fmean(run.acts for run in second)),
        (fmean(run.floor for run in first), fmean(run.floor for run in second)),
    )
