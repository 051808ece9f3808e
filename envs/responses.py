"""What a caller gives `TextEnv.step`, as the response of a model."""

import json
from collections.abc import Mapping
from typing import Any

from spire_mcp.clients.reference.llm.messages import plain
from spire_mcp.records.transcript import Call, Response, Usage


def response_from(calls: Any, text: str | None, floor: int, step: int) -> Response:
    """`calls` is a list of them, one alone, a whole assistant message, or only words."""
    calls = _as_data(calls)
    if isinstance(calls, list):
        pass
    elif isinstance(calls, str):
        calls, text = [], calls
    elif isinstance(calls, Mapping) and "role" in calls:
        calls, text = calls.get("tool_calls"), text or calls.get("content")
    elif isinstance(calls, Mapping):
        calls = [calls]
    if not (text is None or isinstance(text, str)):
        raise TypeError(f"a response's words are one string, not {text!r:.80}")
    made = [_call(_as_data(call), f"call_{step}_{n}") for n, call in enumerate(calls or ())]
    words = _encodable(text or "")
    return Response(
        batch="", floor=floor, model="", usage=Usage(), cost=None, text=words, calls=made
    )


def _call(call: Any, default_id: str) -> Call:
    """From OpenAI's form, from `{"tool" or "name", "arguments"}`, or from a pair of the two."""
    if isinstance(call, (tuple, list)):
        call = dict(zip(("tool", "arguments"), call, strict=False))
    function = call.get("function", call) if isinstance(call, Mapping) else None
    if not isinstance(function, Mapping):
        raise TypeError(f'a call is {{"tool": NAME, "arguments": {{...}}}}, not {call!r:.80}')
    arguments = given = function.get("arguments") or function.get("input") or {}
    if isinstance(given, str):
        try:
            arguments = json.loads(given)
        except (ValueError, RecursionError):
            arguments = None
    if not isinstance(arguments, dict):  # The model's mistake, so the harness refuses the call.
        arguments = {"INVALID_JSON": str(given)}
    tool = function.get("tool") or function.get("name") or ""
    return Call(_encodable(call.get("id") or default_id), _encodable(tool), plain(arguments))


def _as_data(value: Any) -> Any:
    """The providers' own libraries return pydantic models."""
    return value.model_dump() if hasattr(value, "model_dump") else value


def _encodable(text: object) -> str:
    """A model can write half of a surrogate pair, which UTF-8 cannot carry."""
    return str(text).encode("utf-8", "replace").decode()
