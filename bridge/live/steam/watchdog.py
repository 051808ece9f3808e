"""Shuts a launched game down once no server has held its channel for a while.

A host may restart its server in mid-run, or kill it, so the server cannot do this itself.
Run as `python -m spire_mcp.bridge.live.steam.watchdog CHANNEL PID CREATED GRACE`.
"""

import sys
import time
from pathlib import Path

from filelock import Timeout

from spire_mcp.bridge.live.channel_folder import handover_lock, server_lock
from spire_mcp.bridge.live.steam.process import Process

_PAUSE = 0.2


def watch(channel: Path, game: Process, grace: float) -> None:
    last_used = time.monotonic()
    while game.find():
        try:
            with handover_lock(channel), server_lock(channel).acquire(timeout=0):
                if time.monotonic() - last_used > grace:
                    game.stop()
        except Timeout:
            last_used = time.monotonic()
        time.sleep(_PAUSE)


if __name__ == "__main__":
    watch(Path(sys.argv[1]), Process(int(sys.argv[2]), float(sys.argv[3])), float(sys.argv[4]))
