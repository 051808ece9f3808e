"""Which card, relic, power, orb, potion or move caused each change.

The rules do not keep track of this, so that a search pays nothing for it. The cause of a change is
read from the call stack: it is the innermost card, relic or the like whose code is running. Most
changes are queued and happen later, so an action takes its cause along from when it was queued.
"""

import sys
from collections import deque
from collections.abc import Callable
from types import FrameType, FunctionType

from spire_mcp.bridge import wire
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.orbs import Orb
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.player import Player
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.combat.queue import ActionQueue, Queued
from spire_mcp.engine.game import Game
from spire_mcp.engine.potion import PotionUse
from spire_mcp.engine.relic import Relic

Source = tuple[str, str]  # Its kind and its id.

_NOTHING: Source = "", ""
_KINDS = {Card: "card", Relic: "relic", Power: "power", Orb: "orb", PotionUse: "potion"}
# A monster's other methods also run when something is done to it. Moves go without their names,
# which the game does not show.
_MONSTER_METHODS = {"take_turn": "move", "on_damaged": "monster", "dismiss": "monster"}
# These methods fill most of the stack and are never a cause. Reading a frame's `self` is slow.
_BYSTANDERS = {
    method.__qualname__
    for cls in (ActionQueue, Combat, Creature, Player, Monster, Play, Game)
    for name, method in vars(cls).items()
    if isinstance(method, FunctionType) and name not in _MONSTER_METHODS
}


class _KindsByClass(dict[type, str]):
    def __missing__(self, cls: type) -> str:
        self[cls] = next((kind for base, kind in _KINDS.items() if issubclass(cls, base)), "")
        return self[cls]


_KIND_OF = _KindsByClass()


class Tracer:
    def __init__(
        self, game: Game, uid: Callable[[Monster], int], snapshots: Callable[[], int]
    ) -> None:
        """`snapshots` gives the number of snapshots that the command has taken so far."""
        self._game, self._uid, self._snapshots = game, uid, snapshots
        self._changes: list[wire.Change] = []
        self._running = _NOTHING

    def changes_by(self, command: Callable[[], None]) -> list[wire.Change]:
        """Run one command. Afterwards the game is a plain one again."""
        game, self._changes = self._game, []
        game.witness = self._note
        self.follow_queue()
        try:
            command()
        finally:
            game.witness = None
            game.combat.actions = deque(game.combat.actions)
        return self._changes

    def follow_queue(self) -> None:
        """Trace the queue of the current fight, which may have begun within the command."""
        if self._game.witness:
            self._game.combat.actions = _TracedQueue(self, self._game.combat.actions)

    def run(self, queued: Queued) -> None:
        self._running = queued.source if isinstance(queued, _Traced) else _NOTHING
        action, args = queued
        action(*args)
        self._running = _NOTHING

    def source(self) -> Source:
        """What is behind the code that has called the tracer."""
        frame: FrameType | None = sys._getframe(2)
        while frame and (code := frame.f_code) not in _OUTERMOST:
            if code.co_qualname not in _BYSTANDERS and code.co_argcount:
                owner = frame.f_locals[code.co_varnames[0]]
                if kind := _KIND_OF[type(owner)]:
                    return kind, owner.id
                if code.co_name in _MONSTER_METHODS:
                    return _MONSTER_METHODS[code.co_name], owner.id
            frame = frame.f_back
        return self._running

    def _note(self, target: Creature, what: str, amount: int) -> None:
        if amount or what == "attack":
            uid = self._uid(target) if isinstance(target, Monster) else None
            self._changes.append(wire.Change(self._snapshots(), uid, what, amount, *self.source()))


_OUTERMOST = (Tracer.run.__code__, Game.step.__code__)


class _Traced(Queued):
    """A queued action that keeps its cause, even while a pick holds it up between commands."""

    source: Source


class _TracedQueue(deque[Queued]):
    """Stands in for a fight's queue of actions."""

    def __init__(self, tracer: Tracer, waiting: deque[Queued]) -> None:
        super().__init__(waiting)
        self._tracer = tracer

    def append(self, queued: Queued) -> None:
        super().append(traced := _Traced(queued))
        traced.source = self._tracer.source()

    def appendleft(self, queued: Queued) -> None:
        super().appendleft(traced := _Traced(queued))
        traced.source = self._tracer.source()

    def popleft(self) -> Queued:
        return self._tracer.run, (super().popleft(),)
