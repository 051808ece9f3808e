"""The action queue. Order of effects decides exactness, so every effect passes through it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from spire_mcp.engine.state import Stateful

P = ParamSpec("P")
Action = TypeVar("Action", bound=Callable[..., object])


def outlasts_fight(action: Action) -> Action:
    """Mark an action that still runs if the last enemy dies while it waits."""
    action.__dict__["outlasts_fight"] = True
    return action


class ActionQueue(Stateful):
    """An action is a named function or a bound method. A closure would not survive a copy."""

    def __init__(self) -> None:
        self.actions: deque[partial[object]] = deque()

    def later(self, action: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Add to the bottom: it runs after all that is waiting."""
        self.actions.append(partial(action, *args, **kwargs))

    def first(self, action: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Add to the top: it runs next."""
        self.actions.appendleft(partial(action, *args, **kwargs))

    def drop_moot_actions(self) -> None:
        lasting = [action for action in self.actions if hasattr(action.func, "outlasts_fight")]
        self.actions.clear()
        self.actions.extend(lasting)
