"""Chat completions from vLLM, Ollama, llama.cpp and the like, which keep loosely to the format."""

import json
from collections.abc import AsyncIterator

import httpx2
from openai.types.chat import ChatCompletionChunk
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIStreamedResponse
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider


def compatible_model(
    provider: str, name: str, base_url: str, key: str | None, client: httpx2.AsyncClient
) -> Model:
    profile = OpenAIModelProfile(  # This is what they all take.
        supports_thinking=True,
        openai_chat_supports_max_reasoning_effort=True,
        openai_chat_supports_max_completion_tokens=False,
        openai_chat_supports_multiple_system_messages=False,
    )
    if "gpt-oss" in name.lower():  # Its chat format has these three levels, on any server.
        profile["openai_reasoning_efforts"] = frozenset({"low", "medium", "high"})
    server = OpenAICompatibleProvider(
        provider, base_url=base_url, api_key=key, profile=profile, http_client=client
    )
    return _LenientModel(name, provider=server)


class _LenientStream(OpenAIStreamedResponse):
    async def validate_chunks(self) -> AsyncIterator[ChatCompletionChunk]:
        """A reply has been paid for, so it is not thrown away over a field that can be supplied."""
        started: list[tuple[int | None, str | None]] = []  # each call's index and id, as given
        async for chunk in super().validate_chunks():
            if fingerprint := chunk.system_fingerprint:
                self.metadata = {"fingerprint": fingerprint}
            deltas = [choice.delta for choice in chunk.choices or () if choice.delta]
            for call in (call for delta in deltas for call in delta.tool_calls or ()):
                if not call.function:
                    continue
                # Some servers leave out the index, or give every call the same one.
                given: tuple[int | None, str | None] = (call.index, call.id)
                if call.function.name and (given[0] is None or given not in started):
                    started.append(given)
                same = [n for n, (index, _) in enumerate(started) if given[0] in (index, None)]
                call.index = same[-1] if same else len(started)
                if not isinstance(call.function.arguments, str | None):
                    call.function.arguments = json.dumps(call.function.arguments)
            yield chunk


class _LenientModel(OpenAIChatModel):
    @property
    def streamed_response_cls(self) -> type[OpenAIStreamedResponse]:
        return _LenientStream
