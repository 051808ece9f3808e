"""Known moves must score 100 in the first two episodes of Learn2Play's Poisoner.

Usage: `python -m benchmarks.poisoner CHECKOUT`, with your own copy of Learn2Play Bench.
"""

import argparse
import sys
import tempfile

import anyio
from mcp import Client

from spire_mcp.records.cohorts.cohort import Cohort, logged_runs
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.server.mcp.app import build_server

DISHES = ((5, 3, 1), (0, 3, 2))  # to serve in each episode


async def scores(checkout: str, out: str) -> list[float]:
    settings = {"game": "learn2play:poisoner", "checkout": checkout, "out": out}
    cohort = Cohort(load_settings(settings))
    async with open_harness(cohort) as harness, Client(build_server(harness)) as client:
        for dishes in DISHES:
            await client.call_tool("new_run", {})
            for dish in dishes:
                await client.call_tool("act", {"action": f"serve_{dish}"})
    return [done.score for key in logged_runs(cohort.folder) if (done := cohort.summary(key))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout")
    with tempfile.TemporaryDirectory() as out:
        found = anyio.run(scores, parser.parse_args().checkout, out)
    print(f"Scores: {found}")
    sys.exit(found != [100] * len(DISHES))


if __name__ == "__main__":
    main()
