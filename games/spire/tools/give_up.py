"""Ending a run of free play before the game does."""

from spire_mcp.games.spire.run import SpireRun
from spire_mcp.server.tools.refusal import NotAvailable, Refusal
from spire_mcp.server.tools.tool import Result, as_tool


@as_tool("close", "End this run now, as a loss.", extra=True, destructive=True)
async def give_up(run: SpireRun) -> Result:
    if run.stage.over:
        raise NotAvailable
    if run.is_live:  # No mod can do it, and the next run would find this one still open.
        raise Refusal("Ask the person at the game to abandon the run from its menu.")
    run.place.gave_up, run.place.phase = True, "done"
    return Result(f"You gave up on floor {run.now.floor}.")
