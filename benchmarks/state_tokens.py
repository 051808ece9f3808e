"""GPT-2 tokens in the full view of real game states, beside those in the mod's own JSON."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tokenizers import Tokenizer

from benchmarks.table import Row, show
from spire_mcp.bridge import wire
from spire_mcp.games.spire.view import Observer, View
from spire_mcp.reskins.load import load_reskin

STATES = Path(__file__).resolve().parents[2] / "shared" / "data" / "states"

TOKENIZER = "openai-community/gpt2"


def token_counts(texts: list[str]) -> list[int]:
    tokenizer = Tokenizer.from_pretrained(TOKENIZER).compile()
    return [len(tokenizer.encode(text).ids) for text in texts]


def views(files: list[bytes], reskin_name: str) -> list[str]:
    reskin = load_reskin(reskin_name)
    texts: list[str] = []
    for file in files:
        observer, state = Observer(), wire.decode(file)
        assert isinstance(state, wire.State)
        texts.append(View(reskin, observer.modded).state(observer.observe(state)))
    return texts


def rows(folder: Path = STATES) -> Iterator[Row]:
    files = [path.read_bytes() for path in sorted(folder.glob("**/*.json"))]
    compact = [json.dumps(json.loads(file), separators=(",", ":")) for file in files]
    raw = median(token_counts(compact))
    for name in ("none", "themed", "random"):
        ours = median(token_counts(views(files, name)))
        what = f"Full view of {len(files)} real states, median, reskin {name}"
        yield Row(what, ours, "tokens", raw, "the mod's JSON")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--states", type=Path, default=STATES)
    show(rows(parser.parse_args().states))
