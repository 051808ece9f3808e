"""Notes, memories, route plans and forecasts, and the calls that close a step of the protocol."""

from typing import Literal

from spire_mcp.games.spire.tools.scene import Scene
from spire_mcp.records import bank
from spire_mcp.records.entries import Forecast
from spire_mcp.server import limits
from spire_mcp.server.protocol import close_floor
from spire_mcp.server.tools.matching import closest, did_you_mean
from spire_mcp.server.tools.refusal import Refusal, quoted

SUMMARY_KEY = "summary"

Store = Literal["notes", "memory"]
_LIMITS: dict[Store, tuple[int, int]] = {
    "notes": (limits.NOTES, limits.NOTES_CHARS),
    "memory": (limits.MEMORIES, limits.BANK_CHARS),
}


async def save_note(scene: Scene, key: str, note: str) -> None:
    _write(scene, "notes", key, note)
    scene.remark("Saved the note {key}.", key=quoted(key))


async def delete_note(scene: Scene, key: str) -> None:
    _write(scene, "notes", key, None)
    scene.remark("Deleted the note {key}.", key=quoted(key))


async def save_memory(scene: Scene, key: str, memory: str) -> None:
    _check_memory_is_open(scene)
    _write(scene, "memory", key, memory)
    scene.remark("Saved the memory {key}.", key=quoted(key))


async def delete_memory(scene: Scene, key: str) -> None:
    _check_memory_is_open(scene)
    _write(scene, "memory", key, None)
    scene.remark("Deleted the memory {key}.", key=quoted(key))


async def compact(scene: Scene, summary: str) -> None:
    if scene.run.now.over and scene.run.settings.consolidates:
        _write(scene, "memory", SUMMARY_KEY, summary)
        scene.remark("Saved the summary for later runs.")
    else:
        _write(scene, "notes", SUMMARY_KEY, summary)
        scene.remark("Saved the summary of this run.")


async def plan_route(scene: Scene, route: str, notes: str) -> None:
    run = scene.run
    if run.now.over:
        raise scene.not_here()
    _write(scene, "notes", f"route for act {run.now.act}", f"{route}\n{notes}".strip())
    if run.ledger.place.phase == "route":
        run.ledger.place.routed = run.now.act
    scene.remark("Saved the route with your notes.")


async def predict(scene: Scene, act_win_probability: float, run_win_probability: float) -> None:
    run, place = scene.run, scene.run.ledger.place
    if run.now.over or (run.settings.protocol and place.phase != "reflect"):
        raise scene.not_here()
    run.ledger.written.forecasts.append(
        Forecast(
            run.now.act, run.now.floor, act_win=act_win_probability, run_win=run_win_probability
        )
    )
    place.forecast = place.phase == "reflect"
    scene.remark("Recorded your forecast.")


async def finish_reflection(scene: Scene) -> None:
    run, place = scene.run, scene.run.ledger.place
    if run.settings.protocol:
        if place.phase != "reflect":
            raise scene.not_here()
        if not place.forecast and scene.source != "cap":
            raise Refusal("Make your forecast with predict first.", near="predict")
        close_floor(place, run.now)
    scene.remark("Reflection finished.")


async def finish_consolidation(scene: Scene) -> None:
    run = scene.run
    if run.settings.protocol:
        if run.ledger.place.phase != "consolidate":
            raise scene.not_here()
        run.ledger.place.phase = "done"
    scene.remark("Your memory is saved.")


def _check_memory_is_open(scene: Scene) -> None:
    settings = scene.run.settings
    if not settings.consolidates:
        raise Refusal("You cannot edit the memory in this game. Notes last for the run.")
    if settings.protocol and scene.run.ledger.place.phase != "consolidate":
        raise Refusal("Memory is edited once the run has ended. Until then, use save_note.")


def _write(scene: Scene, store: Store, key: str, text: str | None) -> None:
    ledger = scene.run.ledger
    texts: dict[str, str] = getattr(ledger, store)
    if text is None and key not in texts:
        hint = did_you_mean(closest(key, texts))
        raise Refusal("Nothing is saved under {key}.{hint}", key=quoted(key), hint=hint)
    most, room = _LIMITS[store]
    if text is not None and not bank.has_room(texts, key, text, most, room):
        raise Refusal(
            "That is past the limit of {most:,} entries or {room:,} characters in your "
            "{store}. Delete or shorten some first.",
            most=most,
            room=room,
            store=store,
        )
    bank.apply_edits(texts, {key: text})
    getattr(ledger.written, store)[key] = text
