"""`--server`: play the runs of a server that someone else started, one after another."""

import re
from contextlib import closing
from pathlib import Path

import httpx2
from filelock import FileLock, Timeout
from mcp import MCPError

from spire_mcp.clients.budget import Budget, Spend, Stop
from spire_mcp.clients.game import GameClient, RunFailed, connect
from spire_mcp.clients.progress import ProgressBoard
from spire_mcp.clients.run_context import Connection, Player, RunContext, ungrouped
from spire_mcp.records.cohorts.cohort import TRANSCRIPT_SUFFIX, folder_of
from spire_mcp.records.errors import BadInput
from spire_mcp.records.payloads import Progress
from spire_mcp.records.settings import Settings
from spire_mcp.runner.scheduling.costs import count_earlier_calls, paid_for

_LOST = (MCPError, httpx2.HTTPError, httpx2.InvalidURL)
_RUN_ID = re.compile(r"\w[\w.-]{0,120}/\w[\w-]{0,40}", re.ASCII)  # It becomes a path.


async def play_served(
    player: Player,
    connection: Connection,
    settings: Settings,
    budget: Budget,
    board: ProgressBoard,
    folders: list[Path],
) -> None:
    """Adds the cohort's folder to `folders`. What stops the play is left in `budget.stopped`."""
    try:
        progress = await _progress(connection)
    except _LOST as error:
        raise BadInput(f"no game answers at that --server: {error}") from None
    folder = folder_of(settings.out, progress.run.partition("/")[0])
    folders.append(folder)
    try:
        with FileLock(folder / "locks" / "client", blocking=False):
            count_earlier_calls(folder, settings, budget, board.say)
            while progress.phase != "done":
                run = progress.run
                path = folder / (run.partition("/")[2] + TRANSCRIPT_SUFFIX)
                with (
                    board.line(run) as line,
                    closing(RunContext(run, run, connection, path, budget, line)) as ctx,
                ):
                    line.spent = sum(paid_for(path), Spend())
                    await player.play(ctx)
                    board.say(f"{line}  over")
                progress = await _progress(connection)
    except Timeout:
        raise BadInput(f"another process is playing the cohort in {folder}") from None
    except (Stop, RunFailed) as reason:
        budget.stopped = str(reason)
    except _LOST as error:
        budget.stopped = f"the server was lost ({error}). Start it again, then run the same command"


async def _progress(connection: Connection) -> Progress:
    with ungrouped():
        async with connection.server() as server, connect(server, "bench") as client:
            progress = (await GameClient.join(client)).progress
    if not _RUN_ID.fullmatch(progress.run):
        raise BadInput(f"the server gave {progress.run!r:.80} as the name of its run")
    return progress
