"""What a run has been through, as a memory method needs it."""

import json
from collections.abc import Iterable, Iterator

from spire_mcp.clients.reference.llm.messages import CHARS_PER_TOKEN
from spire_mcp.clients.reference.run import ModelRun
from spire_mcp.records.payloads import GameObservation
from spire_mcp.records.transcript import Call, Message, Outcome, Record, Response

MEMORY_CHARS = 400_000  # that a method may recall, if the model's window allows
STORY_CHARS = 120_000  # of a run, in a question about it
_GAP = "\n[The middle of the episode is left out.]\n"


async def score_of(run: ModelRun) -> int | float:
    """The game's score or, in the first game, the floor."""
    return (await run.game.read("game://observation", GameObservation)).score


def room_for(run: ModelRun, chars: int) -> int:
    """At most half of the model's context window."""
    window = run.model.limits.window
    return min(chars, window * CHARS_PER_TOKEN // 2) if window else chars


def dialogue(records: Iterable[Record]) -> str:
    """All that the model was shown and did, without its reasoning or what it was reminded of."""
    return "\n".join(text for text in _lines(records) if text)


def story(run: ModelRun) -> str:
    """The dialogue, cut to fit a question about it. The end matters most."""
    text, room = dialogue(run.records), room_for(run, STORY_CHARS)
    return text if len(text) <= room else text[: room // 4] + _GAP + text[-3 * room // 4 :]


def written(call: Call) -> str:
    return f"{call.tool}({json.dumps(call.arguments, ensure_ascii=False)[1:-1]})"


def _lines(records: Iterable[Record]) -> Iterator[str]:
    calls: list[Call] = []
    for record in records:
        match record:
            case Message(reminder=False):
                yield record.text
            case Response(question=""):
                calls = record.calls
                yield record.text and f"> {record.text}"
            case Outcome():
                for call, result in zip(calls, record.results, strict=True):
                    yield f"> {written(call)}\n{result.text}"
