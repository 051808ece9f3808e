"""Between the transcript's records and pydantic-ai's messages.

Requests are always built from the records, so a resumed run sends what an unbroken one would.
"""

import json
from dataclasses import replace
from typing import Any

import msgspec
from pydantic import TypeAdapter
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    TextPart,
    ThinkingPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)

from spire_mcp.records.transcript import Call, Outcome, Response, Usage

CHARS_PER_TOKEN = 3  # On the low side, so that estimates of tokens are on the high side.
QUOTED_CHARS = 2000  # of a reply that held no call
MAX_REPLY_BYTES = 4_000_000  # This is over ten times what 65,536 tokens take.
KEPT_CHARS = 100_000  # of a reply that is longer

_ENCODER = json.JSONEncoder(ensure_ascii=False, default=str)
_DECODER = json.JSONDecoder(parse_constant=str)
_NATIVE = TypeAdapter(ModelResponse)
_NO_PROVIDER = msgspec.Raw(b"null")  # The response was handed to an environment.


def usage_of(response: ModelResponse, prompt_chars: int) -> Usage:
    reported = response.usage
    thought = len(response.thinking or "")
    calls = sum(len(call.tool_name) + len(str(call.args)) for call in response.tool_calls)
    written = thought + len(response.text or "") + calls
    # Where a server reports nothing, an estimate keeps the budget and the token cap at work.
    output = reported.output_tokens if reported.input_tokens else written // CHARS_PER_TOKEN
    return Usage(
        input=reported.input_tokens or prompt_chars // CHARS_PER_TOKEN,
        cached=reported.cache_read_tokens,
        cache_write=reported.cache_write_tokens,
        output=output,
        thinking=reported.output_reasoning_tokens or output * thought // max(written, 1),
    )


def to_record(
    response: ModelResponse,
    usage: Usage,
    cost: float | None,
    effort: str,
    top_effort: bool,
    seconds: float,
) -> Response:
    response = replace(response, provider_url=None)  # It may hold a key.
    if len(native := _encode(_NATIVE.dump_python(response))) > MAX_REPLY_BYTES:
        native = _encode(_NATIVE.dump_python(_cut_short(response)))
    response = _NATIVE.validate_json(native)
    cut_off = response.finish_reason == "length"
    refusal = _refusal(response) if response.finish_reason == "content_filter" else ""
    calls = [
        Call(c.tool_call_id, c.tool_name, plain(c.args_as_dict())) for c in response.tool_calls
    ]
    return Response(
        batch="",
        floor=0,
        model=response.model_name or "",
        usage=usage,
        cost=cost,
        effort=effort,
        top_effort=top_effort,
        text=response.text or "",
        reasoning=response.thinking or "",
        calls=[] if cut_off or refusal else calls,
        cut_off=cut_off,
        refusal=refusal,
        seconds=round(seconds, 3),
        native=msgspec.Raw(native),
    )


def _cut_short(response: ModelResponse) -> ModelResponse:
    """A server that ignored the length limit is treated as if it had kept to it."""
    kept: list[ThinkingPart | TextPart] = [
        ThinkingPart((response.thinking or "")[:KEPT_CHARS]),
        TextPart((response.text or "")[:KEPT_CHARS]),
    ]
    name = (response.model_name or "")[:200]
    return ModelResponse(kept, model_name=name, finish_reason="length")


def _refusal(response: ModelResponse) -> str:
    details = response.provider_details or {}
    said = (details.get(field) for field in ("finish_reason", "block_reason", "refusal"))
    return ": ".join(f"{words!s:.300}" for words in said if words) or "content_filter"


def plain(arguments: dict[str, Any]) -> dict[str, Any]:
    """Arguments as strict JSON can carry them: no NaN, and no half of a surrogate pair."""
    clean: dict[str, Any] = _DECODER.decode(_encode(arguments).decode())
    return clean


def _encode(value: Any) -> bytes:
    return _ENCODER.encode(value).encode("utf-8", "replace")


def user_message(text: str) -> ModelMessage:
    return ModelRequest([UserPromptPart(text)])


def said(response: Response) -> ModelResponse:
    """A response as it is sent back."""
    if not response.calls:
        # Providers reject empty turns, half-written calls, and reasoning that nothing follows.
        return ModelResponse([TextPart(response.text[-QUOTED_CHARS:].strip() or "(no reply)")])
    made = [ToolCallPart(call.tool, call.arguments, call.id) for call in response.calls]
    if response.native == _NO_PROVIDER:
        return ModelResponse([TextPart(response.text), *made] if response.text else made)
    native = _NATIVE.validate_json(bytes(response.native))
    if response.recovered:
        native.parts = [*native.parts, *made]
    return native


def exchange(response: Response, outcome: Outcome) -> list[ModelMessage]:
    """A response and what came back."""
    if not response.calls:
        return [said(response), user_message(outcome.follow_up)]
    results: list[ModelRequestPart] = [
        ToolReturnPart(call.tool, result.text, call.id)
        for call, result in zip(response.calls, outcome.results, strict=True)
    ]
    return [said(response), ModelRequest(results)]
