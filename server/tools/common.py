"""The tools that any game may offer: notes, memory, the protocol's steps and the hosts' extras.

No text here holds a name from a game, so the list is the same under every reskin.
"""

from typing import Any, NoReturn

from spire_mcp.records import bank
from spire_mcp.records.entries import Edits, Forecast
from spire_mcp.server import limits
from spire_mcp.server.protocol import close_floor
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools.matching import closest, did_you_mean
from spire_mcp.server.tools.refusal import NotAvailable, Refusal, quoted
from spire_mcp.server.tools.tool import Param, Result, Tool, as_tool

SUMMARY_KEY = "summary"
_KEY = Param("key", "name", sample="a title")


@as_tool(
    "write",
    "Keep a note for this run, replacing any with the same key.",
    _KEY,
    Param("note", "text", sample="what you learned"),
    destructive=True,
)
async def save_note(run: ServedRun[Any], key: str, note: str) -> Result:
    return Result(f"Saved the note {quoted(key)}.", notes=_note_edit(run, key, note))


@as_tool("write", "Delete a note.", _KEY, destructive=True)
async def delete_note(run: ServedRun[Any], key: str) -> Result:
    return Result(f"Deleted the note {quoted(key)}.", notes=_note_edit(run, key, None))


@as_tool(
    "write",
    "After a run, keep a lesson for later runs, replacing any with the same key.",
    _KEY,
    Param("memory", "text", sample="what you learned"),
    destructive=True,
)
async def save_memory(run: ServedRun[Any], key: str, memory: str) -> Result:
    return Result(f"Saved the memory {quoted(key)}.", memory=_memory_edit(run, key, memory))


@as_tool("write", "After a run, delete a memory.", _KEY, destructive=True)
async def delete_memory(run: ServedRun[Any], key: str) -> Result:
    return Result(f"Deleted the memory {quoted(key)}.", memory=_memory_edit(run, key, None))


@as_tool(
    "write",
    "Replace your one summary: of this run while it lasts, of all runs once it has ended.",
    Param("summary", "text", sample="all that you want to remember"),
    destructive=True,
)
async def compact(run: ServedRun[Any], summary: str) -> Result:
    if run.stage.over and run.settings.consolidates:
        edit = _memory_edit(run, SUMMARY_KEY, summary)
        return Result("Saved the summary for later runs.", memory=edit)
    return Result("Saved the summary of this run.", notes=_note_edit(run, SUMMARY_KEY, summary))


@as_tool(
    "write",
    "Note your route for this act. It binds nothing.",
    Param("route", "text", "The nodes in order.", "the nodes in order"),
    Param("notes", "text", "Your reasons.", "your reasons"),
    destructive=True,
)
async def plan_route(run: ServedRun[Any], route: str, notes: str) -> Result:
    stage = run.stage
    if stage.over:
        raise NotAvailable
    edit = _note_edit(run, f"route for act {stage.act}", f"{route}\n{notes}".strip())
    if run.place.phase == "route":
        run.place.routed = stage.act
    return Result("Saved the route with your notes.", notes=edit)


@as_tool(
    "write",
    "Forecast your chances at the end of a floor.",
    Param("act_win_probability", "probability", "That you survive this act.", 0.5),
    Param("run_win_probability", "probability", "That you win the run.", 0.1),
)
async def predict(
    run: ServedRun[Any], act_win_probability: float, run_win_probability: float
) -> Result:
    stage, place = run.stage, run.place
    if stage.over or (run.settings.protocol and place.phase != "reflect"):
        raise NotAvailable
    place.forecast = place.phase == "reflect"
    forecast = Forecast(
        stage.act, stage.floor, act_win=act_win_probability, run_win=run_win_probability
    )
    return Result("Recorded your forecast.", forecasts=[forecast])


@as_tool("close", "End the reflection on a floor, after predict.")
async def finish_reflection(run: ServedRun[Any]) -> Result:
    if run.settings.protocol:
        if run.place.phase != "reflect":
            raise NotAvailable
        if not run.place.forecast and run.request.source != "cap":
            raise Refusal("Make your forecast with predict first.", near="predict")
        close_floor(run.place, run.stage)
    return Result("Reflection finished.")


@as_tool("close", "Finish updating your memory after a run.")
async def finish_consolidation(run: ServedRun[Any]) -> Result:
    if run.settings.protocol:
        if run.place.phase != "consolidate":
            raise NotAvailable
        run.place.phase = "done"
    return Result("Your memory is saved.")


@as_tool(
    "read",
    "Show the game, your notes and what to do next. Call this first.",
    extra=True,
)
async def get_state(run: ServedRun[Any]) -> Result:
    return Result(show="state")


async def _not_available(run: ServedRun[Any], **arguments: Any) -> NoReturn:
    """For the tools that the harness carries out itself. A call that gets here does not apply."""
    raise NotAvailable


def _note_edit(run: ServedRun[Any], key: str, text: str | None) -> Edits:
    return _edit("notes", run.notes, key, text, limits.NOTES, limits.NOTES_CHARS)


def _memory_edit(run: ServedRun[Any], key: str, text: str | None) -> Edits:
    if not run.settings.consolidates:
        raise Refusal("You cannot edit the memory in this game. Notes last for the run.")
    if run.settings.protocol and run.place.phase != "consolidate":
        hint = " Until then, use save_note." if "save_note" in run.tools else ""
        raise Refusal("Memory is edited once the run has ended.{hint}", hint=hint)
    return _edit("memory", run.memory, key, text, limits.MEMORIES, limits.BANK_CHARS)


def _edit(
    store: str, texts: dict[str, str], key: str, text: str | None, most: int, room: int
) -> Edits:
    """The edit, if it can be made."""
    if text is None and key not in texts:
        hint = did_you_mean(closest(key, texts))
        raise Refusal("Nothing is saved under {key}.{hint}", key=quoted(key), hint=hint)
    if text is not None and not bank.has_room(texts, key, text, most, room):
        raise Refusal(
            "That is past the limit of {most:,} entries or {room:,} characters in your "
            "{store}. Delete or shorten some first.",
            most=most,
            room=room,
            store=store,
        )
    return {key: text}


play_turn = Tool(
    "play_turn",
    "action",
    _not_available,
    "Make several calls in order, until something unforeseen happens.",
    (Param("actions", "actions", sample=[{"tool": "skip"}]),),
    extra=True,
    destructive=True,  # Its calls may be any of the above.
)
new_run = Tool(
    "new_run", "close", _not_available, "Start another game once this one has ended.", extra=True
)
end_batch = Tool(
    "end_batch", "write", _not_available, "For the host's hook only. Do not call it.", extra=True
)
