"""A run's decisions, read back from its transcript."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spire_mcp.records.transcript import Call, Decision, Message, Outcome, Record, Response


class LoggedDecision(NamedTuple):
    decision: Decision
    prompt: str
    calls: list[Call]  # those that were carried out


def moves_in(records: Iterable[Record]) -> Iterator[LoggedDecision]:
    asked: Message | None = None
    calls: list[Call] = []
    for record in records:
        match record:
            case Message(decision=Decision()):
                asked = record
            case Response(question=""):
                calls = record.calls
            case Outcome() if asked and asked.decision:
                pairs = zip(calls, record.results, strict=True)
                yield LoggedDecision(
                    asked.decision, asked.text, [c for c, r in pairs if not r.is_error]
                )
