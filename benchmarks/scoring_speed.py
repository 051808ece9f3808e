"""Time and peak memory of `spire-mcp score --json` over many runs.

Usage: `python -m benchmarks.scoring_speed [--runs 1000 10000]`. Every run is a copy of one that
the greedy policy played, beside a transcript of 200 responses with 1,500 characters of reasoning.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

from benchmarks.table import Row, show
from scaffolding.watching import SPIRE_MCP
from spire_mcp.records import transcript
from spire_mcp.records.entries import RunKey
from spire_mcp.records.log import SUFFIX, Log, read_log
from spire_mcp.scoring.load.cache import SETTLED_SECONDS
from spire_mcp.scoring.load.logs import transcript_of

RESPONSES = 200
REASONING = "I weigh blocking against attacking this turn. " * 33

encode_lines = msgspec.json.Encoder().encode_lines


def played_log(scratch: Path) -> Log:
    """The longest of three runs."""
    options = ["--policy", "greedy", "--ascension", "0", "--seeds", "3", "--out", str(scratch)]
    subprocess.run([*SPIRE_MCP, "bench", *options], check=True, capture_output=True)
    return max(map(read_log, scratch.glob(f"*/*{SUFFIX}")), key=lambda log: len(log.records))


def write_copies(log: Log, folder: Path, runs: int, cohort_size: int) -> None:
    body, said = encode_lines(log.records), folder / "transcript"
    for number in range(runs):
        name, key = f"cohort-{number // cohort_size}", RunKey(1, number % cohort_size + 1)
        header = msgspec.structs.replace(log.header, cohort=name, key=key, seed=f"S{number}")
        path = folder / name / f"{key}{SUFFIX}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode_lines([header]) + body)
        if number % 1000 == 0:  # Links spare the disk, but a file can have only so many.
            said.unlink(missing_ok=True)
            said.write_bytes(_transcript())
        os.link(said, transcript_of(path))


def _transcript() -> bytes:
    usage = transcript.Usage(input=9000, cached=8000, output=500, thinking=400)
    response = transcript.Response(
        batch="b", floor=1, model="m", usage=usage, cost=0.01, reasoning=REASONING
    )
    result = transcript.Result("Played a card. Energy 3->2, enemy HP 40->34.")
    errors = transcript.ToolErrors()
    outcome = transcript.Outcome(
        batch="b", results=[result] * 3, errors=errors, advanced=True, phase="play", step=1
    )
    header = transcript.Header(version=transcript.VERSION, run="run")
    return encode_lines([header, *[response, outcome] * RESPONSES])


def usage_of(process: psutil.Process) -> tuple[float, float]:
    """Seconds of CPU so far and megabytes now, with its workers."""
    cpu = memory = 0.0
    with suppress(psutil.Error):
        for member in (process, *process.children()):
            cpu, memory = cpu + sum(member.cpu_times()[:4]), memory + member.memory_info().rss
    return cpu, memory / 1e6


def timed(name: str, cache: Path, *words: object) -> Iterator[Row]:
    """A command as a whole process. What it prints is left beside `cache`, as `printed`."""
    env = os.environ | {"SPIRE_MCP_CACHE": str(cache)}
    with cache.with_name("printed").open("wb") as printed:
        start, cpu, peak = time.perf_counter(), 0.0, 0.0
        process = psutil.Popen([*SPIRE_MCP, *map(str, words)], stdout=printed, env=env)
        while process.poll() is None:
            cpu, peak = map(max, (cpu, peak), usage_of(process))
            time.sleep(0.05)
    assert process.returncode == 0
    yield Row(name, time.perf_counter() - start, "s")
    yield Row(f"{name}, CPU", cpu, "s")
    yield Row(f"{name}, peak memory", peak, "MB")


def rows(sizes: Sequence[int] = (1000, 10_000)) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        log = played_log(Path(scratch))
    for runs in sizes:
        with tempfile.TemporaryDirectory() as scratch:
            write_copies(log, folder := Path(scratch, "runs"), runs, cohort_size=100)
            time.sleep(SETTLED_SECONDS)
            for name in (f"Score {runs:,} runs", f"Score {runs:,} runs again"):
                yield from timed(name, Path(scratch, "cache"), "score", folder, "--json")
                cohorts = json.loads(Path(scratch, "printed").read_bytes())["cohorts"]
                assert sum(cohort["runs"] for cohort in cohorts) == runs


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, nargs="+", default=[1000, 10_000])
    show(rows(parser.parse_args().runs))
