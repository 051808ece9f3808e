"""The model calls of the suite, and of ten runs into Act 2: `python -m benchmarks.suite_calls`.

One scripted model plays both through the reference client, and sends a turn's plays at once. It
would die early in Act 1, so its whole runs begin with more HP and two strong cards. Of those, the
first ten that end in Act 2 count.
"""

import tempfile
from pathlib import Path

from scaffolding.mock_provider import MockProvider
from scaffolding.scripted import bench, model_at, play, sturdy_player
from spire_mcp.records.transcript import Response, read_transcript
from spire_mcp.scoring.load.logs import transcript_of

HELP = ("maxhp 260", "card Bludgeon 1", "card Immolate 1")


def played(*options: object) -> list[tuple[int, int, int]]:
    """Each run's acts cleared, last floor and model calls."""
    with tempfile.TemporaryDirectory() as out, MockProvider(play) as mock:
        done = bench(out, *model_at(mock), "--price", "0,0", "--jobs", 1, *options)
        assert done.code == 0, done.err
        runs = []
        for result in done.scores["results"]:
            records = read_transcript(transcript_of(Path(result["file"])))
            calls = sum(isinstance(record, Response) for record in records)
            runs.append((result["acts"], result["floor"], calls))
        assert sum(calls for *_, calls in runs) == len(mock.requests)
        return runs


def main() -> None:
    suite = sum(calls for *_, calls in played("--suite", "fights"))
    with sturdy_player(HELP):
        ten = [(floor, calls) for acts, floor, calls in played("--seeds", 24) if acts == 1][:10]
    floors, calls = zip(*ten, strict=True)
    print(f"{len(ten)} runs that end on floors {sorted(floors)}: {sum(calls):,} model calls")
    print(f"The suite: {suite:,} model calls, or {suite / sum(calls):.1%}")


if __name__ == "__main__":
    main()
