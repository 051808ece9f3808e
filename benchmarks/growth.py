"""CPU time at ten times the usual size, beside the usual: `python -m benchmarks.growth`.

With `--cohort`, also the time and memory of a baseline cohort of 100 and of 1,000 runs.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from contextlib import suppress

import anyio
import psutil
from msgspec.structs import replace

from benchmarks.table import Row, show
from scaffolding.player import playing
from spire_mcp.records.bank import digest
from spire_mcp.records.entries import RunKey
from spire_mcp.records.log import LogWriter

TEXT = "Take the fight that pays. " * 7


async def _milliseconds(player, tool, **arguments):
    times = []
    for _ in range(21):
        start = time.process_time()
        await player.do(tool, **arguments)
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


async def with_notes(out, count):
    async with playing(out) as player:
        for number in range(count):
            await player.do("save_note", key=str(number), note=TEXT)
        return {
            "`save_note`": await _milliseconds(player, "save_note", key="0", note=TEXT),
            "`get_state`": await _milliseconds(player, "get_state"),
        }


async def with_memories(out, count):
    await _earlier_runs(out, 1, {str(number): TEXT for number in range(count)})
    async with playing(out, seed=None) as player:
        return {
            "`save_memory`": await _milliseconds(player, "save_memory", key="0", memory=TEXT),
            "`get_state`": await _milliseconds(player, "get_state"),
        }


async def with_runs(out, count):
    await _earlier_runs(out, count, {str(number): TEXT for number in range(1000)})
    times = []
    async with playing(out, seed=None) as player:
        for tool in ("get_state", "new_run"):
            start = time.process_time()
            await player.do(tool)
            times.append(1000 * (time.process_time() - start))
            await player.play_until()
    return {"A server's first call": times[0], "`new_run`": times[1]}


async def _earlier_runs(out, count, bank):
    """Copies of one finished run. The first writes the bank, and the others start with it."""
    async with playing(out, seed=None) as player:
        await player.play_until()
        log, cohort = player.log(), player.harness.cohort
    written = digest(bank)
    for episode in range(1, count + 1):
        header = replace(log.header, key=RunKey(1, episode), bank=bank if episode > 1 else {})
        summary = replace(log.summary, bank_before=written, bank_after=written)
        if episode == 1:
            summary = replace(summary, bank_before=digest({}), memory=bank)
        LogWriter.create(cohort.log_path(header.key), header, *log.entries, summary).close()


def _measured(measure, count):
    with tempfile.TemporaryDirectory() as out:
        return anyio.run(measure, out, count)


def rows():
    for measure, usual, things in (
        (with_notes, 100, "notes"),
        (with_memories, 1000, "memories"),
        (with_runs, 100, "earlier runs"),
    ):
        small, large = _measured(measure, usual), _measured(measure, 10 * usual)
        for what in large:
            what_with = f"{what} with {10 * usual:,} {things}, CPU"
            yield Row(what_with, large[what], "ms", small[what], f"with {usual:,}")


def _cohort(runs):
    with tempfile.TemporaryDirectory() as out:
        options = ["--policy", "random", "--seeds", str(runs), "--jobs", "1", "--out", out]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process, peak, cpu = psutil.Popen(["spire-mcp", "bench", *options], **quiet), 0, 0.0
        while process.poll() is None:
            with suppress(psutil.Error):
                peak, cpu = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
            time.sleep(0.05)
    assert process.returncode == 0
    return cpu, peak / 1e6


def cohort_rows():
    (small_cpu, small_peak), (cpu, peak) = _cohort(100), _cohort(1000)
    yield Row("Baseline cohort of 1,000 runs, CPU", cpu, "s", small_cpu, "100 runs")
    yield Row("Its peak memory", peak, "MB", small_peak, "100 runs")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cohort", action="store_true")
    show([*rows(), *(cohort_rows() if parser.parse_args().cohort else ())])
