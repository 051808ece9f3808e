"""An MCP client of a server that plays through `--game`."""

from contextlib import asynccontextmanager

import mcp

from scaffolding.player import DEFAULTS, Player
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.server.mcp.app import build_server


@asynccontextmanager
async def served(out, game, **options):
    cohort = Cohort(load_settings(DEFAULTS, {"out": out, "game": game, **options}))
    async with open_harness(cohort) as harness, mcp.Client(build_server(harness)) as client:
        yield Player(client, harness, [])


async def play_on(player, stop=lambda seen: False):
    """Take the first listed action each time, whatever becomes of it."""
    while not stop(await player.json("observation")) and (actions := await player.json("actions")):
        reply = await player.call(actions[0]["tool"], **actions[0]["arguments"])
        assert reply.status != "failed", reply.text


def on_floor(floor):
    return lambda seen: seen["floor"] >= floor


async def end_turn(player):
    return await player.call("end_turn", expected_energy_remaining=3)
