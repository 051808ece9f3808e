"""What a `?` on the map turns out to be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spire_mcp.compendium.arithmetic import f32, rounded_down
from spire_mcp.engine.events.base import can_occur
from spire_mcp.engine.run.map import MONSTER, SHOP, TREASURE, UNKNOWN
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

# Each chance starts at this, and grows by it every time that the room is something else.
_CHANCE_STEPS = {MONSTER: f32(0.1), SHOP: f32(0.03), TREASURE: f32(0.02)}
_SHRINE_CHANCE = 0.25


class UnknownRooms(Stateful):
    def __init__(self, game: Game, act: int) -> None:
        self.game = game
        self.chances = _CHANCE_STEPS.copy()
        self.events = list(game.ruleset.acts[act].events)
        self.shrines = list(game.ruleset.acts[act].shrines)

    def roll_room(self, after_shop: bool) -> str:
        """The symbol of the room; `UNKNOWN` for an event."""
        game = self.game
        roll = rounded_down(game.rng.event.fraction(), 100)
        room, start = UNKNOWN, 0
        for symbol, chance in self.chances.items():
            size = 0 if after_shop and symbol == SHOP else rounded_down(chance, 100)
            # Once the chances add up to 100, the game gives the last point to the last room.
            if min(start, 99) <= roll < start + size:
                room = symbol
            start += size
        if chest := game.relic("Tiny Chest"):
            chest.counter = (chest.counter + 1) % chest.facts.every
            if not chest.counter:
                room = TREASURE
        for symbol, step in _CHANCE_STEPS.items():
            self.chances[symbol] = step if symbol == room else f32(self.chances[symbol] + step)
        return UNKNOWN if room == MONSTER and game.relic("Juzu Bracelet") else room

    def pick_event(self) -> str:
        rng, one_time = self.game.rng.event_picker(), self.game.run.one_time_events
        shrines, events = self._possible(self.shrines + one_time), self._possible(self.events)
        id = rng.choice(shrines or events if rng.chance(_SHRINE_CHANCE) else events or shrines)
        for pool in (self.events, self.shrines, one_time):
            if id in pool:
                pool.remove(id)
        return id

    def _possible(self, ids: list[str]) -> list[str]:
        return [id for id in ids if can_occur(self.game, id)]
