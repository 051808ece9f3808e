"""Joins the harness to the game that the settings name."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

from mcp.server.lowlevel import Server

from spire_mcp.games.learn2play.series import Series
from spire_mcp.games.learn2play.surface import build_server as serve_series
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.runner.backends import open_game
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import OnCall, build_server

AnyHarness = Harness | Series


@asynccontextmanager
async def run_harness(
    cohort: Cohort, key: RunKey | None = None, raw: bool = False
) -> AsyncIterator[Harness]:
    """A harness for one run or, with no `key`, for whichever runs come next."""
    async with aclosing(Harness(cohort, open_game, key, raw)) as harness:
        yield harness


def any_harness(cohort: Cohort, key: RunKey | None = None) -> AnyHarness:
    """For either game. The caller closes it."""
    second = cohort.settings.is_learn2play
    return Series(cohort, key) if second else Harness(cohort, open_game, key)


def server_for(
    harness: AnyHarness, on_call: OnCall | None = None, host: str | None = None
) -> Server[Any]:
    if isinstance(harness, Series):
        return serve_series(harness, on_call, host)
    return build_server(harness, on_call, host)
