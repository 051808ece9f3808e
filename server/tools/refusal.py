"""The one exception that is meant for the model."""

from typing import Any, Literal, LiteralString

ErrorKind = Literal["illegal", "energy", "not_in_hand"]


class Refusal(Exception):
    """A call that is not carried out. It changes nothing.

    `template` is our own text, and is renamed. `values` fill its fields as they are, so each is
    either the output of a view or the model's own words. `near` is the tool or the name that the
    model probably meant, and `given` has its other arguments. If these leave one legal call, the
    reply shows it.
    """

    def __init__(
        self,
        template: LiteralString,
        /,
        *,
        kind: ErrorKind | None = "illegal",
        near: str | None = None,
        given: dict[str, Any] | None = None,
        show_screen: bool = False,
        **values: str | int,
    ) -> None:
        super().__init__(template)
        self.template = template
        self.kind = kind
        self.near = near
        self.given = given or {}
        self.show_screen = show_screen
        self.values = values


class NotAvailable(Refusal):
    """The tool is for another screen or phase. The reply says which tools are for this one."""

    def __init__(self) -> None:
        super().__init__("That is not available here.")


def quoted(text: object) -> str:
    """The model's own words, cut short if it rambled."""
    text = str(text)
    return f'"{text}"' if len(text) <= 80 else f'"{text[:77]}..."'
