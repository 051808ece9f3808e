"""The time from a floor's last line reaching its log to the new floor showing in `watch`.

Usage: `python -m benchmarks.watch_latency [--finished 1000]`. A real log is written again, floor
by floor, into a folder of finished runs. It is timed to the terminal, and to a page in Chromium.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.scoring_speed import encode_lines, played_log, write_copies
from benchmarks.table import Row, show
from scaffolding.watching import Watching
from spire_mcp.records.log import SUFFIX, Log

PAUSE = 0.2
SHOWN = "text => document.querySelector('#place')?.textContent.split(' · ')[0] === text"


def _delays(log: Log, path: Path, wait: Callable[[int], object]) -> list[float]:
    """Milliseconds for each floor. `wait` returns once that floor shows."""
    path.parent.mkdir()
    path.write_bytes(encode_lines([log.header, log.records[0]]))
    wait(0)
    delays, pending = [], []
    for entry in log.entries[1:]:
        pending.append(entry)
        if floor := entry.changed.get("floor"):
            time.sleep(PAUSE)
            start = time.perf_counter()
            with path.open("ab") as file:
                file.write(encode_lines(pending))
            wait(floor)
            delays.append(1000 * (time.perf_counter() - start))
            pending = []
    shutil.rmtree(path.parent)
    return delays


def rows(finished: int = 1000) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        log, folder = played_log(Path(scratch, "played")), Path(scratch, "runs")
        write_copies(log, folder, finished, cohort_size=100)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def in_replay(floor: int) -> None:
            if floor == 0:
                page.click("#under-way a")
            while not page.evaluate(SHOWN, f"Floor {floor}"):
                time.sleep(0.005)

        with Watching(folder, "--http", 0) as watch:
            url = watch.url()
            for _ in range(0, finished, 100):
                watch.wait_for("^cohort-")
            path = folder / "terminal" / f"{log.header.key}{SUFFIX}"
            terminal = _delays(log, path, lambda floor: watch.wait_for(f"floor {floor}$"))
            page.goto(url)
            replay = _delays(log, folder / "page" / path.name, in_replay)
    for where, delays in (("the terminal", terminal), ("the live replay", replay)):
        yield Row(f"A new floor in {where}, median", statistics.median(delays), "ms")
        yield Row(f"A new floor in {where}, worst of {len(delays)}", max(delays), "ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--finished", type=int, default=1000)
    show(rows(parser.parse_args().finished))
