"""Input tokens per floor under each context, for the same scripted play.

A scripted model with raised HP plays one whole run, under the paper's settings but at Ascension 0.
Every request is counted in full with GPT-2's tokenizer: system prompt, tools and messages.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import get_args

from benchmarks.table import Row, show
from scaffolding.context_sizes import per_floor
from scaffolding.scripted import sturdy_player
from spire_mcp.records.options.player import Context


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
