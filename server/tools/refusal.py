"""The one exception that is meant for the model, and the calls that are shown as examples."""

import json
from typing import Any, Literal, LiteralString, NamedTuple

ErrorKind = Literal["illegal", "energy", "not_in_hand"]


class Example(NamedTuple):
    tool: str
    arguments: dict[str, Any]

    def __str__(self) -> str:
        pairs = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in self.arguments.items())
        return f"{self.tool}({', '.join(pairs)})"


class Refusal(Exception):
    """A call that is not carried out. It changes nothing.

    `template` is our own text, and is renamed. `values` fill its fields as they are, so each is
    either the output of a view or the model's own words. `near` is the name or number that the
    model probably meant: the reply shows a legal call that uses it.
    """

    def __init__(
        self,
        template: LiteralString,
        /,
        *,
        kind: ErrorKind | None = "illegal",
        near: str | int | None = None,
        example: Example | None = None,
        show_screen: bool = False,
        **values: str | int,
    ) -> None:
        super().__init__(template)
        self.template = template
        self.kind = kind
        self.near = near
        self.example = example
        self.show_screen = show_screen
        self.values = values


def quoted(text: object) -> str:
    """The model's own words, cut short if it rambled."""
    text = str(text)
    return f'"{text}"' if len(text) <= 80 else f'"{text[:77]}..."'
