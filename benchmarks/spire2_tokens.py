"""GPT-2 tokens in the full view of the sequel's recorded states, beside the mod's own JSON."""

import argparse
import json
import lzma
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.state_tokens import STATES, token_counts
from benchmarks.table import Row, show
from spire_mcp.games.spire2 import wire
from spire_mcp.games.spire2.names import SequelReskin
from spire_mcp.games.spire2.observer import Observer
from spire_mcp.games.spire2.things import Things
from spire_mcp.games.spire2.view import SequelView

TRACES = STATES.with_name("spire2") / "traces"


def states_of(path: Path) -> list[Any]:
    with lzma.open(path) as lines:
        return [json.loads(line)["raw_state"] for line in list(lines)[1:]]


def views(trace: list[Any], reskin: str) -> Iterator[str]:
    """Each as a player who has forgotten everything gets it, with the deck and every tip."""
    observer = Observer(Things())
    for state in trace:
        seen = observer.observe(wire.decode(state))
        yield SequelView(SequelReskin(reskin), observer.things).state(seen)


def rows(folder: Path = TRACES) -> Iterator[Row]:
    traces = [states_of(path) for path in sorted(folder.glob("*.jsonl.xz"))]
    compact = [json.dumps(state, separators=(",", ":")) for trace in traces for state in trace]
    raw = median(token_counts(compact))
    for reskin in ("none", "random"):
        counts = token_counts([text for trace in traces for text in views(trace, reskin)])
        what = f"Full view of {len(counts):,} states, reskin {reskin}"
        yield Row(f"{what}, median", median(counts), "tokens", raw, "the mod's JSON")
        yield Row(f"{what}, largest", max(counts), "tokens")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--traces", type=Path, default=TRACES)
    show(rows(parser.parse_args().traces))
