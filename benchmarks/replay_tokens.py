"""GPT-2 tokens in the results of three games that a language model played, replayed over MCP.

data/model_games.jsonl has the calls that release 0.1.0 accepted, in their responses. With
`--release`, that program is sent the same calls, and must play the same game.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import anyio
import mcp

from benchmarks.state_tokens import token_counts
from benchmarks.table import Row, show
from spire_mcp.records.log import read_log

GAMES = Path(__file__).parent / "data" / "model_games.jsonl"
OURS = Path(sys.executable).with_name("spire-mcp")


class Replay(NamedTuple):
    results: list[str]
    fixed: str  # the server's instructions and its tools
    commands: list[str]


async def replay(program: Path, game: dict[str, Any]) -> Replay:
    results = []
    with tempfile.TemporaryDirectory() as out:
        arguments = ["serve", "--out", out, *game["options"]]
        server = mcp.StdioServerParameters(command=str(program), args=arguments, cwd=out)
        async with mcp.Client(server) as client:
            tools = [
                [t.name, t.description, t.input_schema] for t in (await client.list_tools()).tools
            ]
            fixed = f"{client.instructions}\n{json.dumps(tools)}"
            for number, calls in enumerate(game["responses"]):
                for at, (tool, given) in enumerate(calls, 1):
                    meta: Any = {"spire-mcp/batch": str(number), "spire-mcp/last": at == len(calls)}
                    result = await client.call_tool(tool, given, meta=meta)
                    results.append("".join(getattr(part, "text", "") for part in result.content))
        log = read_log(min(Path(out).glob("*/*.game.jsonl")))
    return Replay(results, fixed, [step.command for entry in log.entries for step in entry.steps])


def rows(release: Path | None = None) -> Iterator[Row]:
    games = [json.loads(line) for line in GAMES.read_text().splitlines()]
    ours = [anyio.run(replay, OURS, game) for game in games]
    theirs = [anyio.run(replay, release, game) for game in games] if release else []
    for new, old in zip(ours, theirs, strict=False):
        assert new.commands == old.commands, "the play was not the same"

    def results(replays: list[Replay]) -> int:
        return sum(token_counts([text for each in replays for text in each.results]))

    for at, game in enumerate(games):
        what = f"Results, {' '.join(game['options'][:6])}"
        yield Row(what, results(ours[at : at + 1]), "tokens", results(theirs[at : at + 1]), "0.1.0")
    yield Row("Results, all three games", results(ours), "tokens", results(theirs), "0.1.0")
    new_fixed, old_fixed = (sum(token_counts([r.fixed for r in it[:1]])) for it in (ours, theirs))
    yield Row("Instructions and tools, free play", new_fixed, "tokens", old_fixed, "0.1.0")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, help="the spire-mcp program of release 0.1.0")
    show(rows(parser.parse_args().release))
