"""Thousands of runs in one server, whose memory must stay flat.

python -m benchmarks.many_runs --runs 5000
"""

import argparse
import random
import sys
import tempfile
import time

import anyio
import psutil

from spire_mcp.games.spire.tools.legal import legal_calls
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.server.request import Request


async def play(out, runs):
    rng, failures = random.Random(0), 0
    async with open_harness(Cohort(load_settings({"out": out}))) as harness:
        for number in range(1, runs + 1):
            while legal := await harness.read(legal_calls):
                call = rng.choice(legal)
                reply = await harness.call(Request(call.tool, call.arguments))
                failures += reply.status != "ok"
            await harness.call(Request("new_run"))
            if number % max(1, runs // 5) == 0:
                memory = psutil.Process().memory_info().rss / 1e6
                cpu = time.process_time()
                print(
                    f"{number} runs: {memory:.0f} MB, {cpu:.0f} s CPU, {failures} failures",
                    flush=True,
                )
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5000)
    with tempfile.TemporaryDirectory() as out:
        sys.exit(bool(anyio.run(play, out, parser.parse_args().runs)))


if __name__ == "__main__":
    main()
