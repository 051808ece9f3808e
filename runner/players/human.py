"""`spire-mcp play`: a person plays in the terminal."""

from collections.abc import Callable, Mapping
from typing import Any

from spire_mcp.clients.budget import Stop
from spire_mcp.clients.game import GameClient, RunFailed, connect
from spire_mcp.clients.run_context import ungrouped
from spire_mcp.clients.terminal.session import TerminalSession
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import Header
from spire_mcp.records.log import SUFFIX, read_ends
from spire_mcp.records.summary import Summary
from spire_mcp.runner.games import game_for, open_harness
from spire_mcp.runner.options import first_game_defaults, load_settings
from spire_mcp.server.mcp.app import build_server


async def play_in_terminal(
    options: Mapping[str, Any], on_end: Callable[[Header, Summary], None]
) -> bool:
    """Returns whether the person left by Ctrl-C. Raises `Stop` if the game cannot go on."""
    cohort = Cohort(load_settings({"name": "human"}, first_game_defaults(options), options))

    def ended(run: str) -> None:
        header, summary = read_ends(cohort.folder / (run.partition("/")[2] + SUFFIX))
        if summary:
            on_end(header, summary)

    notice = prompt("remixed") if cohort.settings.remix else ""
    outages: tuple[type[Exception], ...] = (OSError, RunFailed, *game_for(cohort.settings).outages)
    try:
        with ungrouped():
            async with open_harness(cohort, shared=True) as harness:
                await harness.read(lambda run: None)  # A bad file is named before MCP wraps it.
                async with connect(build_server(harness), "play") as client:
                    try:
                        await TerminalSession(await GameClient.join(client), ended).play(notice)
                    except KeyboardInterrupt:
                        return True
    except outages as error:
        raise Stop(str(error)) from None
    return False
