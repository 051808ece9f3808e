"""Checking the reference client's transcript of a run against the game log of that run."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import msgspec

from spire_mcp.records import transcript
from spire_mcp.records.entries import Call
from spire_mcp.records.log import Log
from spire_mcp.records.transcript import Outcome, Record, Repriced, Response, charges

FIRST_SEALED = 2  # The harness version from which batches are named by a hash of the transcript.
_BY_MODEL = ("", "text")


class _Reported(msgspec.Struct):
    input_tokens: int = 0
    output_tokens: int = 0


class _Native(msgspec.Struct):
    """The part of a stored reply that says who answered and what the provider counted."""

    model_name: str | None = None
    usage: _Reported = msgspec.field(default_factory=_Reported)


def transcript_faults(records: Sequence[Record], log: Log) -> Iterator[str]:
    """Ways in which the two files do not tell the same story."""
    header = log.header
    if not records or getattr(records[0], "run", "") != f"{header.cohort}/{header.key}":
        yield "it belongs to another run"
    logged: dict[str, list[Call]] = defaultdict(list)
    for call in (entry for entry in log.entries if isinstance(entry, Call)):
        if call.source in _BY_MODEL and (call.batch or call.steps):
            logged[call.batch].append(call)
        elif _is_a_move(call) and not _shares_moves(log):
            yield f"the model did not make a call to {call.tool} that is in the log"
    responses = [record for record in records if isinstance(record, Response)]
    outcomes = {record.batch: record for record in records if isinstance(record, Outcome)}
    if missing := (logged.keys() | outcomes.keys()) - {response.batch for response in responses}:
        yield f"it lacks {len(missing):,} of the responses that were played"
    if header.harness >= FIRST_SEALED and not transcript.is_sealed(records):
        yield "a line was changed, added or removed"
    played = [response for response in responses if not response.question]
    for response in played:
        # The command may have ended between the last response and its outcome.
        if (outcome := outcomes.get(response.batch)) is None and response is not played[-1]:
            yield "it lacks what came of a response"
        yield from _batch_faults(response, outcome, logged[response.batch])
    for at, record in enumerate(records):
        if isinstance(record, Repriced) and len(record.costs) != len([*charges(records[:at])]):
            yield "a corrected price does not cover every call"
    if not all(map(_agrees_with_reply, responses)):
        yield "a response names another model, or fewer tokens, than the provider's reply"
    if any(response.fast for response in responses) and not header.settings.get("fast_model"):
        yield "a response is put down to a fast model, though there is none"


def _is_a_move(call: Call) -> bool:
    return any(not step.automatic for step in call.steps)


def _shares_moves(log: Log) -> bool:
    """Whether the settings let a program make some of the moves."""
    settings = log.header.settings
    return bool(settings.get("router")) or settings.get("context") == "bounded"


def _batch_faults(response: Response, outcome: Outcome | None, calls: list[Call]) -> Iterator[str]:
    asked = {f"{response.batch}.{n}": call for n, call in enumerate(response.calls, 1)}
    for call in calls:
        made = asked.get(call.id)
        # The log leaves out the arguments of a call that was refused for its size.
        if not made or (call.steps and (made.tool, made.arguments) != (call.tool, call.arguments)):
            yield f"the model did not make a call to {call.tool} that is in the log"
    if outcome is None:
        return
    if outcome.results and not calls:
        yield "it holds moves that are not in the log, so part of the run was played twice"
    statuses = Counter(call.status for call in calls)
    errors = outcome.errors
    if errors.refused + errors.energy < statuses["refused"] or not (
        statuses["ok"] or errors.no_call
    ):
        yield "it counts fewer errors than the log"


def _agrees_with_reply(response: Response) -> bool:
    try:
        native = msgspec.json.decode(response.native, type=_Native | None) or _Native()
    except msgspec.ValidationError:
        return False
    ours, theirs = response.usage, native.usage
    same_model = not native.model_name or native.model_name.startswith(response.model)
    return same_model and ours.input >= theirs.input_tokens and ours.output >= theirs.output_tokens
