"""How quick the pages of `watch` and `report` are with many cohorts and runs, in Chromium.

Usage: `python -m benchmarks.page_speed [--runs 10000]`. Cohorts have 100 runs each, all copies of
one that the greedy policy played, and all in one setting.
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.scoring_speed import encode_lines, played_log, write_copies
from benchmarks.table import Row, show
from scaffolding.watching import SPIRE_MCP, Watching
from spire_mcp.records.log import SUFFIX, Log

PATIENCE_MS = 600_000
STEP_MS = """() => {
  const start = performance.now();
  for (let step = 0; step < 50; step++) {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    document.body.offsetHeight;
  }
  return (performance.now() - start) / 50;
}"""


def _seconds(page: Page, selector: str, act: Callable[[], object] = lambda: None) -> float:
    """From `act` until `selector` shows."""
    start = time.perf_counter()
    act()
    while not page.locator(selector).first.is_visible():
        if time.perf_counter() - start > PATIENCE_MS / 1000:
            raise TimeoutError(selector)
        time.sleep(0.01)
    return time.perf_counter() - start


def _read(page: Page, url: str, name: str) -> Iterator[Row]:
    elapsed = _seconds(page, "#standings tbody", lambda: page.goto(url, wait_until="commit"))
    yield Row(f"{name}: the leaderboard shows", elapsed, "s")
    elapsed += _seconds(page, "figure svg")
    yield Row(f"{name}: the first figure shows", elapsed, "s")
    elapsed += _seconds(page, "figure[id$=endings] svg")
    yield Row(f"{name}: all figures show", elapsed, "s")
    last = ".cohort:last-child"
    opening = partial(page.locator(last).evaluate, "section => section.open = true")
    yield Row(f"{name}: a cohort opens", _seconds(page, f"{last} .runs a", opening), "s")
    opening = partial(page.locator(f"{last} .runs a").first.dispatch_event, "click")
    yield Row(f"{name}: a replay opens", _seconds(page, "#place", opening), "s")
    yield Row(f"{name}: a step of the replay", page.evaluate(STEP_MS), "ms")
    page.keyboard.press("Escape")


def _updates(page: Page, log: Log, path: Path) -> Iterator[float]:
    def append(*records: object) -> None:
        with path.open("ab") as file:
            file.write(encode_lines(records))

    path.parent.mkdir()
    _seconds(page, "#under-way", partial(append, log.header))
    pending = []
    for entry in log.entries:
        pending.append(entry)
        if floor := entry.changed.get("floor"):
            time.sleep(0.3)
            shown = f"#under-way strong:text-is('Floor {floor}')"
            yield 1000 * _seconds(page, shown, partial(append, *pending))
            pending = []
    shutil.rmtree(path.parent)


def rows(runs: int = 10_000) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        log, folder = played_log(Path(scratch, "played")), Path(scratch, "runs")
        write_copies(log, folder, runs, cohort_size=100)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(PATIENCE_MS)
        start = time.perf_counter()
        with Watching(folder, "--http", 0) as watch:
            url = watch.url(PATIENCE_MS / 1000)
            yield Row(f"watch: starts on {runs:,} runs", time.perf_counter() - start, "s")
            yield from _read(page, url, "watch")
            delays = _updates(page, log, folder / "new" / f"{log.header.key}{SUFFIX}")
            yield Row("watch: a new floor shows, median", statistics.median(delays), "ms")
            page.goto("about:blank")
        report, start = Path(scratch, "report.html"), time.perf_counter()
        subprocess.run(
            [*SPIRE_MCP, "report", folder, "--out", report], check=True, capture_output=True
        )
        yield Row("report: written", time.perf_counter() - start, "s")
        yield Row("report: size", report.stat().st_size / 1e6, "MB")
        yield from _read(page, report.as_uri(), "report")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    show(rows(parser.parse_args().runs))
