"""A ten-seed baseline cohort as a whole process, and the reference client's time per model call.

Usage: `python -m benchmarks.client_speed [FORMAT...]`. A scripted model on loopback plays one run
with so much HP that it reaches the last act. The time is the CPU time of the client's thread, with
the provider's library and without the harness.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from unittest.mock import patch

from benchmarks.table import Row, show
from scaffolding.mock_provider import FORMATS, MockProvider
from scaffolding.scripted import bench, model_at, play, sturdy_player
from spire_mcp.clients.game import NO_META, GameClient
from spire_mcp.server.harness import Harness

ROUNDS = 5


def cohort_seconds() -> float:
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        command = ["spire-mcp", "bench", "--policy", "random", "--out", out]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - started


def call_times(format: str) -> list[tuple[int, float]]:
    """The floor and the milliseconds of each model call."""
    marks, harness_time = [], 0.0

    def uncounted(method):
        async def timed(*arguments):
            nonlocal harness_time
            started = time.thread_time()
            result = await method(*arguments)
            harness_time += time.thread_time() - started
            return result

        return timed

    async def marked(game, tool, arguments, meta=NO_META, send=GameClient.call):
        if meta.last:
            marks.append((game.progress.floor, time.thread_time() - harness_time))
        return await send(game, tool, arguments, meta)

    with (
        tempfile.TemporaryDirectory() as out,
        MockProvider(play) as mock,
        sturdy_player(),
        patch.multiple(Harness, call=uncounted(Harness.call), read=uncounted(Harness.read)),
        patch.object(GameClient, "call", marked),
    ):
        done = bench(out, *model_at(mock, format), "--seeds", 1, "--ascension", 0)
    assert done.code == 0, done.err
    return [(floor, 1000 * (now - marks[i][1])) for i, (floor, now) in enumerate(marks[1:])]


def rows(formats: Sequence[str] = tuple(FORMATS)) -> Iterator[Row]:
    seconds = statistics.median(cohort_seconds() for _ in range(ROUNDS))
    yield Row("Ten-seed baseline cohort, whole process", seconds, "s")
    for format in formats:
        times = call_times(format)
        last = times[-1][0]
        late = statistics.median(ms for floor, ms in times if floor > last - 10)
        early = statistics.median(ms for floor, ms in times if floor <= 10)
        what = f"Reference client per model call, {format}, floors {last - 9} to {last}"
        yield Row(what, late, "ms", early, "floors 0 to 10")


if __name__ == "__main__":
    show(rows(sys.argv[1:] or tuple(FORMATS)))
