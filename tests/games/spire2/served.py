"""An MCP client of a server that plays a stand-in for the sequel."""

from contextlib import asynccontextmanager

import mcp

from scaffolding.player import Player
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.server.mcp.app import build_server


@asynccontextmanager
async def served(mod, out, **options):
    settings = load_settings({"game": f"spire2:{mod.url}", "out": out, **options})
    async with (
        open_harness(Cohort(settings)) as harness,
        mcp.Client(build_server(harness)) as connection,
    ):
        yield Player(connection, harness, [])
