"""The action queue. Order of effects decides exactness, so every effect passes through it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from spire_mcp.engine.state import Stateful

Args = TypeVarTuple("Args")
Queued = tuple[Callable[..., object], tuple[Any, ...]]  # An action and its arguments.
Action = TypeVar("Action", bound=Callable[..., object])


def outlasts_fight(action: Action) -> Action:
    """Mark an action that still runs if the last enemy dies while it waits."""
    action.__dict__["outlasts_fight"] = True
    return action


class ActionQueue(Stateful):
    """An action is a named function, a bound method, or a `partial` that gives one keywords.

    A closure would not survive a copy.
    """

    def __init__(self) -> None:
        self.actions: deque[Queued] = deque()

    def later(self, action: Callable[[*Args], object], *args: *Args) -> None:
        """Add to the bottom: it runs after all that is waiting."""
        self.actions.append((action, args))

    def first(self, action: Callable[[*Args], object], *args: *Args) -> None:
        """Add to the top: it runs next."""
        self.actions.appendleft((action, args))

    def drop_moot_actions(self) -> None:
        lasting = [queued for queued in self.actions if _outlasts_fight(queued[0])]
        self.actions.clear()
        self.actions.extend(lasting)


def _outlasts_fight(action: Callable[..., object]) -> bool:
    return hasattr(action.func if isinstance(action, partial) else action, "outlasts_fight")
