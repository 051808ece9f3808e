"""The second game's tools, and its prompts."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from spire_mcp.records import bank
from spire_mcp.records.settings import Settings

NAME_CHARS = 500
COMMAND_CHARS = 5_000


class Refusal(Exception):
    """A call that is not carried out. Its text is meant for the model."""


class Tool(NamedTuple):
    about: str
    params: dict[str, int] = {}  # noqa: RUF012 (Each is a text, with its greatest length.)
    extra: bool = False  # for hosts; the reference client does not offer it

    def schema(self) -> dict[str, Any]:
        properties = {name: {"type": "string"} for name in self.params}
        return {"type": "object", "properties": properties, "required": list(self.params)}

    def read(self, given: dict[str, Any]) -> dict[str, str]:
        if given.keys() != self.params.keys():
            raise Refusal(f"The arguments of this tool are: {', '.join(self.params) or 'none'}.")
        texts = {name: str(value) if type(value) is int else value for name, value in given.items()}
        for name, text in texts.items():
            if not (isinstance(text, str) and text.strip() and len(text) <= self.params[name]):
                raise Refusal(f"{name} must be a text of 1 to {self.params[name]:,} characters.")
        return {name: loggable(text.strip()) for name, text in texts.items()}


TOOLS = {
    "act": Tool("Send the game one command, written as it lists them.", {"action": COMMAND_CHARS}),
    "save_memory": Tool(
        "When an episode has ended, keep a lesson for later. It replaces any with the same key.",
        {"key": NAME_CHARS, "memory": bank.MAX_TEXT_CHARS},
    ),
    "delete_memory": Tool("When an episode has ended, delete a memory.", {"key": NAME_CHARS}),
    "finish_consolidation": Tool("Finish updating your memory after an episode."),
    "get_state": Tool("Show the game as it stands, with your memory. Call this first.", extra=True),
    "new_run": Tool("Start the next episode once this one has ended.", extra=True),
}


def offered(settings: Settings, one_run: bool) -> dict[str, Tool]:
    withdrawn = {"new_run"} if settings.protocol or one_run else set()
    if not settings.consolidates:
        withdrawn |= {"save_memory", "delete_memory"}
    if not (settings.consolidates and settings.protocol):
        withdrawn.add("finish_consolidation")
    return {name: tool for name, tool in TOOLS.items() if name not in withdrawn}


def loggable(text: object) -> str:
    return str(text).encode(errors="replace").decode()


@cache
def prompts() -> dict[str, str]:
    data = Path(__file__).with_name("prompts.yaml").read_bytes()
    return msgspec.yaml.decode(data, type=dict[str, str])
