"""Random and malformed tool calls, which must cause no fault and change nothing when refused.

python -m benchmarks.fuzz_tools --calls 100000
"""

import argparse
import logging
import sys
import tempfile
import traceback

import anyio

from scaffolding.fuzz import fuzz
from spire_mcp.clients.run_context import ungrouped

CALLS_PER_SERVER = 2000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    servers = -(-options.calls // CALLS_PER_SERVER)
    faults = 0
    logging.getLogger("client").setLevel(logging.ERROR)  # It warns of each unlisted tool.
    for number in range(options.first, options.first + servers):
        with tempfile.TemporaryDirectory() as out:
            try:
                with ungrouped():
                    anyio.run(fuzz, out, number, CALLS_PER_SERVER)
            except Exception as error:
                faults += 1
                print(f"server {number}:", *traceback.format_exception(error, limit=-1), flush=True)
        print(f"server {number}", end="\r", file=sys.stderr)
    print(f"{servers} servers of {CALLS_PER_SERVER:,} calls each, {faults} with a fault")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
