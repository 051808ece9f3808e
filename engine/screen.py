"""What the player is being asked. A screen is data, so a game can be copied at any decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from spire_mcp.bridge import commands
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

PROCEED = commands.Proceed()
CANCEL = commands.Cancel()


class Screen(Stateful):
    type: ClassVar[str]  # The mod's `screen_type`.
    under: Screen | None = None  # The screen that closing this one returns to.

    def __init__(self, game: Game) -> None:
        self.game = game

    def open(self) -> None:
        """Show this on top of the current screen."""
        self.under, self.game.screen = self.game.screen, self

    def close(self) -> None:
        assert self.under, "only an opened screen closes"
        self.game.screen, self.under = self.under, None

    def choices(self) -> list[str]:
        """The mod's `choice_list`, before it is put in lower case."""
        return []

    def proceed_button(self) -> str | None:
        """`proceed` or `confirm`, if the right-hand button is there."""
        return None

    def cancel_button(self) -> str | None:
        """`skip`, `cancel`, `return` or `leave`, if the left-hand button is there."""
        return None

    def can_choose(self, index: int) -> bool:
        """False for a choice that the mod lists but the game ignores."""
        return True

    def choose(self, index: int) -> None: ...
    def proceed(self) -> None: ...

    def cancel(self) -> None:
        self.close()

    def legal_actions(self) -> list[commands.Action]:
        legal: list[commands.Action] = [
            commands.Choose(index) for index in range(len(self.choices())) if self.can_choose(index)
        ]
        if self.proceed_button():
            legal.append(PROCEED)
        if self.cancel_button():
            legal.append(CANCEL)
        return legal

    def perform(self, action: commands.Action) -> bool:
        """Take the action if it is legal, and say whether it was."""
        if isinstance(action, commands.Choose):
            if not (0 <= action.index < len(self.choices()) and self.can_choose(action.index)):
                return False
            self.choose(action.index)
        elif action == PROCEED and self.proceed_button():
            self.proceed()
        elif action == CANCEL and self.cancel_button():
            self.cancel()
        else:
            return False
        return True


class GameOver(Screen):
    type = "GAME_OVER"
