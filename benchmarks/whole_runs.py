"""Whole runs through MCP, across characters, reskins and arms, with every property checked.

python -m benchmarks.whole_runs --runs 200
"""

import argparse
import sys
import tempfile
import traceback
from collections import Counter

import anyio

from scaffolding.walk import walk


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--probe-share", type=float, default=0.1)
    options = parser.parse_args()
    totals = Counter()
    for number in range(options.first, options.first + options.runs):
        with tempfile.TemporaryDirectory() as out:
            try:
                log = anyio.run(walk, out, number, options.probe_share)
            except Exception as error:
                while isinstance(error, ExceptionGroup):
                    error = error.exceptions[0]
                print(f"run {number}:", *traceback.format_exception(error, limit=-1), flush=True)
                totals.update(failed=1)
            else:
                summary = log.summary
                totals.update(runs=1, calls=summary.calls, reached_act_4=summary.acts >= 3)
        print(dict(totals), end="\r", file=sys.stderr)
    print(dict(totals))
    sys.exit(bool(totals["failed"]))


if __name__ == "__main__":
    main()
