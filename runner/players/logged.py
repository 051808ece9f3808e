"""A run's actions as its log has them, from which a player builds its own copy of the game."""

from spire_mcp.bridge.commands import Action
from spire_mcp.games.spire.game_session import command_of
from spire_mcp.records.log import read_log
from spire_mcp.runner.connections import LocalConnection


def logged_actions(run: LocalConnection) -> list[Action]:
    entries = read_log(run.cohort.log_path(run.key)).entries
    commands = (command_of(step) for entry in entries for step in entry.steps)
    return [command for command in commands if isinstance(command, Action)]
