"""The calls that a refusal shows. Most calls cannot be undone, so none may be another choice."""

import json
from typing import Any

from spire_mcp.records.payloads import Action, Choice
from spire_mcp.server.tools.matching import plain
from spire_mcp.server.tools.refusal import quoted
from spire_mcp.server.tools.tool import Tool


def intended_call(
    legal: list[Choice], tool: Tool | None, near: str | None, given: dict[str, Any], malformed: bool
) -> Action | None:
    """The one legal call that does what the refused call meant, if exactly one does.

    `near` is the tool or the name that was probably meant. A malformed call means its own values.
    """
    said = {plain(str(value)) for value in given.values()}

    def is_meant(call: Choice) -> bool:
        values = list(call.arguments.values())
        if call.kind == "protocol" or call.tool == near:
            return True
        if not tool or call.tool != tool.name:
            return False
        if malformed:
            return call.kind == "end_turn" or not values or plain(str(values[0])) in said
        return near in values[:1]

    meant = [call for call in legal if is_meant(call)]
    if len(meant) > 1:  # They differ in their targets.
        meant = [it for it in meant if plain(str(list(it.arguments.values())[-1])) in said]
    return Action(meant[0].tool, meant[0].arguments) if len(meant) == 1 else None


def written(call: Action) -> str:
    """A call as a model would write it."""
    pairs = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in call.arguments.items())
    return f"{call.tool}({', '.join(pairs)})"


def form(tool: Tool) -> str:
    """A call with its values left open."""
    pairs = (f"{param.name}={_BLANKS[param.kind]}" for param in tool.params if param.required)
    return f"{tool.name}({', '.join(pairs)})"


def brief(tool: str, arguments: dict[str, Any]) -> str:
    """Enough of a call for the model that wrote it to know which it was."""
    name = next((value for value in arguments.values() if isinstance(value, str)), None)
    return f"{tool[:40]}({quoted(name)})" if name else tool[:40]


_BLANKS = {
    "name": '"<name>"',
    "text": '"<text>"',
    "integer": "<number>",
    "probability": "<0 to 1>",
    "names": '["<name>", ...]',
    "actions": '[{"tool": "<tool>", "arguments": {...}}, ...]',
}
