"""The time that the file channel adds to the mod's poll. It exits 1 above the target.

python -m benchmarks.real_game [--commands 300]
"""

import argparse
import statistics
import sys
import tempfile
import threading
import time
from contextlib import nullcontext
from pathlib import Path
from unittest import mock

import anyio

from spire_mcp.bridge.commands import Choose, End, Look, Proceed, Start
from spire_mcp.bridge.live.channel_folder import ChannelFiles
from spire_mcp.bridge.live.game_process import AttachedGame
from spire_mcp.bridge.live.real_game import RealGame
from spire_mcp.bridge.live.timeouts import Timeouts
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.adapter.transports import FilePair

MAX_ADDED_MS = 10
moments = {}  # when the last command was in place, and when its reply was


class TimedMod(FilePair):
    def publish(self, data):
        super().publish(data)
        moments["published"] = time.perf_counter()


def timed_post(files, line, post=ChannelFiles.post):
    post(files, line)
    moments["posted"] = time.perf_counter()


def next_command(state, number):
    """Takes the first choice and ends every turn, so each run ends in its first fight."""
    verbs = state.available_commands
    if not state.in_game:
        return Start("ironclad", 0, number)
    return End() if "end" in verbs else Choose(0) if "choose" in verbs else Proceed()


async def added_ms(folder, count):
    (folder / "saves").mkdir(parents=True)
    threading.Thread(target=TimedMod(Mod(), folder).serve, daemon=True).start()
    channel = RealGame(AttachedGame(folder, "vanilla"), Timeouts(), "run", folder / "backups")
    state, added = await channel.send(Look()), []
    for number in range(count):
        start = time.perf_counter()
        state = await channel.send(next_command(state, number))
        elapsed = time.perf_counter() - start
        added.append((elapsed - (moments["published"] - moments["posted"])) * 1000)
    await channel.close()
    return added


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=300)
    count, medians = parser.parse_args().commands, []
    no_events = mock.patch("watchfiles.watch", side_effect=OSError)
    with tempfile.TemporaryDirectory() as top, mock.patch.object(ChannelFiles, "post", timed_post):
        for name, setting in (("with events", nullcontext()), ("polling only", no_events)):
            with setting:
                added = anyio.run(added_ms, Path(top, name), count)
            medians.append(statistics.median(added))
            high = statistics.quantiles(added, n=20)[-1]
            print(f"{name}: adds {medians[-1]:.1f} ms (median), {high:.1f} ms (95th centile)")
    sys.exit(medians[0] > MAX_ADDED_MS)


if __name__ == "__main__":
    main()
