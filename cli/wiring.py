"""Joins the harness to the game that the settings name."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from spire_mcp.cli.games import open_game
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.server.harness import Harness


@asynccontextmanager
async def run_harness(
    cohort: Cohort, key: RunKey | None = None, raw: bool = False
) -> AsyncIterator[Harness]:
    """A harness for one run or, with no `key`, for whichever runs come next."""
    async with aclosing(Harness(cohort, open_game, key, raw)) as harness:
        yield harness
