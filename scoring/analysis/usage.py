"""The time that runs take (Table 33), and how their prompts grow (AgenticSTS, Figs. 6 and 7)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean, median

from msgspec import Struct

from spire_mcp.records.entries import Entry
from spire_mcp.records.transcript import Record, Response
from spire_mcp.scoring.load.runs import ScoredRun

PAUSE = 3600  # Seconds. No model call lasts so long, so the run was stopped and resumed.
CALLS_PER_BIN = 10


class PlayTime(Struct, frozen=True):
    minutes_median: float  # for a run
    minutes_mean: float
    minutes_per_floor: float


class PromptSizes(Struct, frozen=True):
    """Input tokens of one call, cached ones included."""

    median: float
    largest: int
    by_call: dict[int, float]  # from this call of a run on, the median of the next ten


class UsageTally:
    def __init__(self) -> None:
        self._minutes: list[float] = []
        self._floors = 0
        self._prompts: dict[int, list[int]] = defaultdict(list)

    def add(self, run: ScoredRun, seconds: float, records: Iterable[Record] = ()) -> None:
        if seconds > 0:
            self._minutes.append(seconds / 60)
            self._floors += run.floor + 1
        # A host may report many calls as one, and a memory method's questions are not play.
        calls = (r for r in records if isinstance(r, Response) and r.model_calls == 1)
        for number, call in enumerate(call for call in calls if not call.question):
            self._prompts[number - number % CALLS_PER_BIN + 1].append(call.usage.input)

    def time(self) -> PlayTime | None:
        minutes = self._minutes
        return (
            PlayTime(median(minutes), fmean(minutes), sum(minutes) / self._floors)
            if minutes
            else None
        )

    def prompts(self) -> PromptSizes | None:
        if not (sizes := [size for each in self._prompts.values() for size in each]):
            return None
        return PromptSizes(
            median(sizes), max(sizes), {n: median(s) for n, s in self._prompts.items()}
        )


def seconds_played(entries: Sequence[Entry]) -> float:
    gaps = (later.seconds - earlier.seconds for earlier, later in pairwise(entries))
    return sum(gap for gap in gaps if 0 < gap < PAUSE)
