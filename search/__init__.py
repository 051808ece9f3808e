"""The expert player, which chooses by simulating the game. `docs/expert.md` explains how."""

from spire_mcp.bridge.commands import Action
from spire_mcp.engine import Game
from spire_mcp.search.fight.lines import fight_action
from spire_mcp.search.run.choices import run_action

__all__ = ["VERSION", "best_action"]

VERSION = 1  # Rises whenever the same game and budget may give another choice.


def best_action(game: Game, budget: float = 1.0) -> Action:
    """The expert's choice, which follows from the budget and from what a player could know.

    `budget` scales the number of simulated plays and fights. The game is left as it is.
    """
    if game.over:
        raise ValueError("the run is over, so there is no action to choose")
    if not 0 < budget < float("inf"):
        raise ValueError(f"budget must be a number above 0, not {budget!r}")
    return fight_action(game, budget) if game.in_combat else run_action(game, budget)
