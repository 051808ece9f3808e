"""The questions that memory methods put to the model, and the reading of its answers."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


@cache
def prompts_beside(module: str) -> dict[str, Any]:
    data = Path(module).with_name("prompts.yaml").read_bytes()
    return msgspec.yaml.decode(data, type=dict[str, Any])


def json_in(answer: str, type: type[T]) -> T | None:
    """The JSON object in an answer, which may have prose or a code fence around it."""
    for text in (answer, *answer.split("```")[1::2]):
        try:
            return msgspec.json.decode(
                text[text.index("{") : text.rindex("}") + 1], type=type, strict=False
            )
        except (ValueError, RecursionError):
            continue
    return None


def first_words(text: str, count: int) -> str:
    """On one line. A word is allowed ten characters, since not every language has spaces."""
    return " ".join(text.split()[:count])[: 10 * count]
