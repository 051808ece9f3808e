"""What changes along a chain of runs: the bank, and play in its two halves (Appx. E.4)."""

from collections import defaultdict
from copy import copy
from statistics import fmean

from msgspec import Struct

from spire_mcp.records.bank import apply_edits
from spire_mcp.records.entries import Call
from spire_mcp.records.log import Log
from spire_mcp.scoring.metrics.cohorts import ScoredCohort


class Halves(Struct, frozen=True):
    """Means over the first and second half of each trial. An odd middle run is left out."""

    acts: tuple[float, float]
    floor: tuple[float, float]


class MemoryEdits(Struct):
    """Counts of what the player did to its bank, as in Table 20."""

    created: int = 0
    rewritten: int = 0
    saved_unchanged: int = 0
    deleted: int = 0

    def add(self, log: Log) -> None:
        memory = dict(log.header.bank)
        for edits in (entry.memory for entry in log.entries if isinstance(entry, Call)):
            for key, text in edits.items():
                if text is None:
                    self.deleted += key in memory
                elif key not in memory:
                    self.created += 1
                elif text == memory[key]:
                    self.saved_unchanged += 1
                else:
                    self.rewritten += 1
            apply_edits(memory, edits)


class Chain(Struct, frozen=True):
    bank_chars: list[float]  # after each episode; empty without memory
    halves: Halves | None
    control: Halves | None  # the same player on the same seeds with no memory, if it was read too
    memories: MemoryEdits


def chain_of(cohort: ScoredCohort, edits: MemoryEdits) -> Chain:
    sizes: dict[int, list[int]] = defaultdict(list)
    for run in cohort.runs if cohort.setup.chained else ():
        sizes[run.key.episode].append(run.bank_chars)
    return Chain(
        [fmean(sizes[episode]) for episode in sorted(sizes)],
        _halves(cohort),
        _halves(cohort.control) if cohort.control else None,
        copy(edits),
    )


def _halves(cohort: ScoredCohort) -> Halves | None:
    trials = [trial for trial in cohort.trials if len(trial) > 1]
    if not trials or not cohort.setup.has_floors:
        return None
    first = [run for trial in trials for run in trial[: len(trial) // 2]]
    second = [run for trial in trials for run in trial[-(len(trial) // 2) :]]
    return Halves(
        (fmean(run.acts for run in first), fmean(run.acts for run in second)),
        (fmean(run.floor for run in first), fmean(run.floor for run in second)),
    )
