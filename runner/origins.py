"""The embedded game of a run, which may begin on a later floor or in a set fight."""

from functools import partial
from pathlib import Path

from spire_mcp import engine
from spire_mcp.bridge.commands import Action
from spire_mcp.bridge.wire import Error
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.engine.adapter.channel import EmbeddedGame
from spire_mcp.engine.rng import RngMode
from spire_mcp.games.spire.game_session import GameRefused, GameSession, command_of
from spire_mcp.games.spire.replay import start_of
from spire_mcp.records.entries import Header, Step
from spire_mcp.records.errors import BadInput
from spire_mcp.records.origin import Origin
from spire_mcp.scoring.load.rulesets import logged_ruleset


def embedded_game(rng: RngMode, origin: Origin | None, ruleset: Ruleset = STANDARD) -> EmbeddedGame:
    """A channel whose `start` command leads to `origin`."""
    channel = EmbeddedGame(rng, ruleset=ruleset)
    channel.mod.prepare = partial(lead_to, origin) if origin else None
    return channel


def replay_session(header: Header, path: Path) -> tuple[EmbeddedGame, GameSession]:
    """The game of a log before its first command, and a session that sees it as the harness did."""
    ruleset = logged_ruleset(header.settings, path.parent)
    channel = embedded_game(rng_of(header), header.origin, ruleset)
    return channel, GameSession(channel, ruleset, header.origin)


def starting_game(header: Header, path: Path) -> engine.Game:
    """The game of a log, as its player first saw it."""
    mod = replay_session(header, path)[0].mod
    if isinstance(reply := mod.send(start_of(header)), Error):
        raise BadInput(f"its first line is damaged: {reply.error}")
    assert mod.session
    return mod.session.game.copy()


def rng_of(header: Header) -> RngMode:
    rng = header.settings.get("rng")
    if rng != "vanilla" and rng != "rngfix":
        raise BadInput("its first line is damaged, and names no random streams")
    return "vanilla" if rng == "vanilla" else "rngfix"


def lead_to(origin: Origin, game: engine.Game) -> None:
    """Bring a new game to where the run begins."""
    if origin.fight:
        from spire_mcp.search.suite.staging import (
            stage,
        )  # `serve` starts sooner without the search.

        stage(origin.fight, game)
    for text in origin.commands:
        try:
            if not isinstance(action := command_of(Step(text)), Action):
                raise GameRefused
            game.step(action)
        except (GameRefused, engine.IllegalAction):
            raise BadInput(
                f"the moves that lead to floor {origin.floor} do not replay: on floor "
                f"{game.run.floor} the game refuses {text!r:.40}"
            ) from None
