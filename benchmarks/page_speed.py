"""How quick `watch`, `report` and their pages are with many cohorts and runs, in Chromium.

Usage: `python -m benchmarks.page_speed [--runs 10000] [--data DIR] [--no-report]`. Cohorts have
100 runs each, all in one setting. Each run is a copy of one that the greedy policy played, beside
a transcript of 200 responses. 10,000 take 2.7 GB, and `--data` keeps them for the next time.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.scoring_speed import encode_lines, played_log, timed, usage_of, write_copies
from benchmarks.table import Row, show
from scaffolding.watching import Watching
from spire_mcp.records.log import SUFFIX, Log
from spire_mcp.scoring.load.cache import SETTLED_SECONDS

PATIENCE_MS = 600_000
STEP_MS = """() => {
  const start = performance.now();
  for (let step = 0; step < 50; step++) {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    document.body.offsetHeight;
  }
  return (performance.now() - start) / 50;
}"""
SHOWS = "selector => document.querySelector(selector)?.checkVisibility() ?? false"


def _seconds(page: Page, selector: str, act: Callable[[], object] = lambda: None) -> float:
    """From `act` until `selector` shows."""
    start = time.perf_counter()
    act()
    while not page.evaluate(SHOWS, selector):
        if time.perf_counter() - start > PATIENCE_MS / 1000:
            raise TimeoutError(selector)
        time.sleep(0.02)
    return time.perf_counter() - start


def _read(page: Page, url: str, name: str, start: float) -> Iterator[Row]:
    page.goto(url, wait_until="commit")
    for stage, selector in {
        "the first scores show": "#standings tbody",
        "all scores show": "#leaderboard:not(:has(#unread))",
        "the first figure shows": "figure svg",
        "all figures show": "figure[id$=prompts] svg",
    }.items():
        _seconds(page, selector)
        yield Row(f"{name}: {stage}", time.perf_counter() - start, "s")
    last = ".cohort:last-child"
    opening = partial(page.locator(last).evaluate, "section => section.open = true")
    elapsed = _seconds(page, f"{last} .runs a", opening)
    yield Row(f"{name}: a cohort opens", elapsed, "s")
    elapsed += _seconds(page, f"{last} .facts:nth-child(7)")
    yield Row(f"{name}: its analyses show", elapsed, "s")
    opening = partial(page.locator(f"{last} .runs a").first.dispatch_event, "click")
    yield Row(f"{name}: a replay opens", _seconds(page, "#place", opening), "s")
    yield Row(f"{name}: a step of the replay", page.evaluate(STEP_MS), "ms")
    page.keyboard.press("Escape")


def _updates(page: Page, log: Log, path: Path) -> Iterator[float]:
    def append(*records: object) -> None:
        with path.open("ab") as file:
            file.write(encode_lines(records))

    path.parent.mkdir()
    try:
        _seconds(page, "#under-way", partial(append, log.header))
        pending = []
        for entry in log.entries:
            pending.append(entry)
            if floor := entry.changed.get("floor"):
                time.sleep(0.3)
                start = time.perf_counter()
                append(*pending)
                while page.locator("#under-way strong").all_inner_texts() != [f"Floor {floor}"]:
                    time.sleep(0.01)
                yield 1000 * (time.perf_counter() - start)
                pending = []
    finally:
        shutil.rmtree(path.parent)


def _watch(page: Page, log: Log, folder: Path, name: str, cache: Path) -> Iterator[Row]:
    start = time.perf_counter()
    with Watching(folder, "--http", 0, env=os.environ | {"SPIRE_MCP_CACHE": str(cache)}) as watch:
        yield from _read(page, watch.url(PATIENCE_MS / 1000), name, start)
        process = psutil.Process(watch.process.pid)
        cpu, megabytes = usage_of(process)
        yield Row(f"{name}: CPU for all that", cpu, "s")
        yield Row(f"{name}: memory", megabytes, "MB")
        delays = list(_updates(page, log, folder / "new" / f"{log.header.key}{SUFFIX}"))
        yield Row(f"{name}: a new floor shows, median", statistics.median(delays), "ms")
        yield Row(f"{name}: CPU for each", 1000 * (usage_of(process)[0] - cpu) / len(delays), "ms")
        page.goto("about:blank")


def rows(runs: int = 10_000, data: Path | None = None, report: bool = True) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        log, folder = played_log(Path(scratch, "played")), (data or Path(scratch)) / f"{runs}-runs"
        if not folder.exists():
            write_copies(log, folder, runs, cohort_size=100)
            time.sleep(SETTLED_SECONDS)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(PATIENCE_MS)
        cache, file = Path(scratch, "cache"), Path(scratch, "report.html")
        for name in ("First watch", "Second watch"):
            yield from _watch(page, log, folder, name, cache)
        if report:
            shutil.rmtree(cache)
            for name in ("First report", "Second report"):
                yield from timed(name, cache, "report", folder, "--out", file)
            yield Row("Report: size", file.stat().st_size / 1e6, "MB")
            yield Row("Cache: size", sum(f.stat().st_size for f in cache.rglob("*")) / 1e6, "MB")
            yield from _read(page, file.as_uri(), "Report", time.perf_counter())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--data", type=Path, help="Where to keep the runs.")
    parser.add_argument("--no-report", dest="report", action="store_false", help="Only `watch`.")
    show(rows(**vars(parser.parse_args())))
