"""Shuts a launched game down once no server has held its channel for a while.

A host may restart its server in mid-run, or kill it, so the server cannot do this itself.
Run as `python -m spire_mcp.bridge.live.steam.keeper CHANNEL PID CREATED GRACE`.
"""

import sys
import time
from pathlib import Path

from filelock import Timeout

from spire_mcp.bridge.live.folder import lock_of
from spire_mcp.bridge.live.steam.process import Process

_PAUSE = 0.2


def keep(channel: Path, game: Process, grace: float) -> None:
    last_used = time.monotonic()
    while game.find():
        try:
            with lock_of(channel).acquire(timeout=0):
                is_abandoned = time.monotonic() - last_used > grace
        except Timeout:
            last_used, is_abandoned = time.monotonic(), False
        if is_abandoned:
            game.stop()
        time.sleep(_PAUSE)


if __name__ == "__main__":
    keep(Path(sys.argv[1]), Process(int(sys.argv[2]), float(sys.argv[3])), float(sys.argv[4]))
