"""The whole timing table of docs/performance.md: `python -m benchmarks [--peers DIR]`.

Run it on a quiet machine. Each module can also be run alone, most of them at a larger size.
"""

import argparse
from itertools import chain
from pathlib import Path

from benchmarks import (
    adapter_speed,
    client_speed,
    engine_speed,
    growth,
    scoring_speed,
    server_speed,
    view_speed,
    watch_latency,
)
from benchmarks.table import show

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--peers", type=Path, help="a folder of checkouts, as engine_speed describes")
show(
    chain(
        engine_speed.rows(parser.parse_args().peers),
        adapter_speed.rows(),
        view_speed.rows(),
        server_speed.rows(),
        client_speed.rows(),
        growth.rows(),
        scoring_speed.rows(sizes=[1000]),
        watch_latency.rows(),
    )
)
