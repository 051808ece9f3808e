"""Input tokens per floor under each context, for the same scripted play.

A scripted model with raised HP plays one whole run, under the paper's settings but at Ascension 0.
Every request is counted in full with GPT-2's tokenizer: system prompt, tools and messages.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import get_args

from benchmarks.table import Row, show
from spire_mcp.records.player import Context
from tests.clients.mock_provider import MockProvider, Reply, Request
from tests.clients.scripted import bench, model_at, play, sturdy_player


def pieces(request: Request) -> list[str]:
    return [*request.system, json.dumps(request.body["tools"]), *(p.text for p in request.parts)]


def sent_under(context: str) -> tuple[Counter[str], list[str], int]:
    """How often each text was sent, the game's commands, and the floors played."""
    sent: Counter[str] = Counter()

    def script(request: Request) -> Reply:
        sent.update(pieces(request))
        mock.requests[-1] = None  # A long conversation's requests would fill the memory.
        return play(request)

    with tempfile.TemporaryDirectory() as out, MockProvider(script) as mock:
        options = ["--context", context, "--memory", "none", "--seeds", 1, "--ascension", 0]
        done = bench(out, *model_at(mock), *options)
        assert done.code == 0, done.err
        return sent, done.commands()[0], done.logs()[0].summary.floor + 1


def per_floor(contexts: Sequence[str], count: Callable[[list[str]], list[int]]) -> dict[str, float]:
    figures, plays = {}, []
    for context in contexts:
        sent, commands, floors = sent_under(context)
        sizes = zip(count(list(sent)), sent.values(), strict=True)
        figures[context] = sum(size * times for size, times in sizes) / floors
        plays.append(commands)
    assert all(commands == plays[0] for commands in plays), "the play was not the same"
    return figures


def rows(contexts: Sequence[str] = get_args(Context)) -> Iterator[Row]:
    from benchmarks.state_tokens import token_counts

    with sturdy_player():
        figures = per_floor(list(dict.fromkeys(["floor", *contexts])), token_counts)
    for context, tokens in figures.items():
        what = f"Input per floor, --context {context}"
        yield Row(what, tokens, "tokens", figures["floor"], "the paper's arm")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--context", action="append", choices=get_args(Context))
    show(rows(parser.parse_args().context or get_args(Context)))
