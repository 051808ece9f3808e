"""The paper's protocol: a route plan per act, a reflection per floor, a consolidation per run."""

from spire_mcp.records.entries import Phase, Place
from spire_mcp.records.observation import Observation
from spire_mcp.records.settings import Settings


def move_on(place: Place, seen: Observation, settings: Settings) -> None:
    """Put `place` in the phase that the game calls for."""
    if not settings.protocol and _floor_is_over(place, seen):
        close_floor(place, seen)
        place.conversation += 1
    phase = _due(place, seen, settings)
    # A reflection shares its floor's conversation; every other phase starts one.
    if phase != place.phase and phase not in ("reflect", "done"):
        place.conversation += 1
    place.phase = phase


def close_floor(place: Place, seen: Observation) -> None:
    place.reflected = _last_finished_floor(seen)
    place.forecast = False


def _due(place: Place, seen: Observation, settings: Settings) -> Phase:
    if seen.over:
        consolidates = settings.protocol and settings.consolidates and place.phase != "done"
        return "consolidate" if consolidates else "done"
    if settings.protocol and _floor_is_over(place, seen):
        return "reflect"
    if settings.protocol and seen.screen.kind == "map" and place.routed < seen.act:
        return "route"
    return "play"


def _floor_is_over(place: Place, seen: Observation) -> bool:
    return _last_finished_floor(seen) > place.reflected


def _last_finished_floor(seen: Observation) -> int:
    # Most floors end at the map, but a boss leads straight on to the next floor.
    return seen.floor if seen.screen.kind == "map" else seen.floor - 1
