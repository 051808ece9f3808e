"""The paper's protocol: a route plan per act, a reflection per floor, a consolidation per run."""

from collections.abc import Mapping
from typing import NamedTuple

from spire_mcp.records.entries import Phase, Place
from spire_mcp.records.payloads import Action
from spire_mcp.records.settings import Settings
from spire_mcp.server.tools.tool import Tool


class Stage(NamedTuple):
    """How far a game has come. One without floors or a map only ever sets `over`."""

    over: bool
    act: int = 0
    floor: int = 0
    at_map: bool = False

    @property
    def last_finished_floor(self) -> int:
        # Most floors end at the map, but a boss leads straight on to the next floor.
        return self.floor if self.at_map else self.floor - 1


def move_on(place: Place, stage: Stage, settings: Settings) -> None:
    """Put `place` in the phase that the game calls for."""
    if not settings.protocol and stage.last_finished_floor > place.reflected:
        close_floor(place, stage)
        place.conversation += 1
    phase = _phase_due(place, stage, settings)
    # A reflection shares its floor's conversation, and every other phase starts one. A game with
    # no floors has no history to open one with, so its whole run is one conversation.
    if phase != place.phase and phase not in ("reflect", "done") and stage.act:
        place.conversation += 1
    place.phase = phase


def close_floor(place: Place, stage: Stage) -> None:
    place.reflected = stage.last_finished_floor
    place.forecast = False


def calls_due(place: Place, tools: Mapping[str, Tool]) -> list[Action]:
    """The call that moves the protocol on, in the phases where the game waits."""
    match place.phase:
        case "route":
            return [Action("plan_route", {"route": "no fixed route", "notes": "none"})]
        case "reflect":
            return [tools["finish_reflection" if place.forecast else "predict"].example]
        case "consolidate":
            return [tools["finish_consolidation"].example]
    return []


def _phase_due(place: Place, stage: Stage, settings: Settings) -> Phase:
    if stage.over:
        consolidates = settings.protocol and settings.consolidates and place.phase != "done"
        return "consolidate" if consolidates else "done"
    if settings.protocol and stage.last_finished_floor > place.reflected:
        return "reflect"
    if settings.protocol and stage.at_map and place.routed < stage.act:
        return "route"
    return "play"
