"""Random and malformed tool calls, which must cause no fault and change nothing when refused.

python -m benchmarks.fuzz_tools --calls 100000
"""

import argparse
import tempfile

import anyio

from tests.server.fuzz import fuzz

CALLS_PER_SERVER = 2000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    servers = -(-options.calls // CALLS_PER_SERVER)
    for number in range(options.first, options.first + servers):
        with tempfile.TemporaryDirectory() as out:
            anyio.run(fuzz, out, number, CALLS_PER_SERVER)
    print(f"{servers * CALLS_PER_SERVER:,} calls, no fault")


if __name__ == "__main__":
    main()
