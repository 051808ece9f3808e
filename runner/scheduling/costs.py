"""What a cohort's runs have cost so far, from their transcripts."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from spire_mcp.clients.budget import Budget, Spend, spend_of
from spire_mcp.clients.pricing import cost_of
from spire_mcp.records.cohorts.cohort import TRANSCRIPT_SUFFIX
from spire_mcp.records.log import LogWriter
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import (
    Attempt,
    BrokenCall,
    Charge,
    Repriced,
    Response,
    charges,
    read_transcript,
)


def paid_for(transcript: Path) -> Iterator[Spend]:
    if transcript.exists():
        yield from map(spend_of, charges(read_transcript(transcript)))


def count_earlier_calls(
    folder: Path, settings: Settings, budget: Budget, say: Callable[[str], None]
) -> None:
    """Start the budget with what a cohort has cost, so that a restart cannot spend it twice."""
    transcripts = sorted(folder.glob("*" + TRANSCRIPT_SUFFIX))
    if settings.price and sum(_reprice(path, settings) for path in transcripts):
        say(f"The earlier calls in {folder} now count at this --price.")
    for path in transcripts:
        for spend in paid_for(path):
            budget.add(spend)


def _reprice(transcript: Path, settings: Settings) -> bool:
    """Append the calls' costs at `--price`, if the transcript has them at another."""
    records = list(read_transcript(transcript))
    paid = list(charges(records))
    costs = [_cost(charge, settings) for charge in paid]
    if all(map(_same, costs, (charge.cost for charge in paid))):
        return False
    estimated = sum(
        cost or 0
        for charge, cost in zip(paid, costs, strict=True)
        if isinstance(charge, BrokenCall) and charge.estimated
    )
    last = next(record for record in reversed(records) if isinstance(record, Attempt | Charge))
    lost = [last.lost()] if isinstance(last, Attempt) else []
    with closing(LogWriter(transcript)) as writer:
        writer.write(*lost, Repriced(costs=costs, estimated_cost=estimated))
    return True


def _cost(charge: Charge, settings: Settings) -> float | None:
    """`--price` is not that of the fast model, nor of a call whose cost an agent reported."""
    reported = isinstance(charge, Response) and charge.cost is not None and not charge.priced_here
    if charge.fast or (settings.agent and reported):
        return charge.cost
    return cost_of(charge.usage, settings.price, None)


def _same(one: float | None, other: float | None) -> bool:
    return one is other if one is None or other is None else math.isclose(one, other)
