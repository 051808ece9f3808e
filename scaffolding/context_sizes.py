"""How much each context sends to a model, for the same scripted play."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence

from scaffolding.mock_provider import MockProvider, Reply, Request
from scaffolding.scripted import bench, model_at, play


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
