"""Chat completions from vLLM, Ollama, llama.cpp and the like, which keep loosely to the format."""

import json

from openai.types.chat import ChatCompletion
from pydantic_ai.exceptions import ModelAPIError
from pydantic_ai.models import Model
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider


def compatible_model(provider: str, name: str, base_url: str, key: str | None) -> Model:
    # What they all take. An effort that a server lacks is found by asking.
    profile = OpenAIModelProfile(
        supports_thinking=True,
        openai_chat_supports_max_reasoning_effort=True,
        openai_chat_supports_max_completion_tokens=False,
        openai_chat_supports_multiple_system_messages=False,
    )
    server = OpenAICompatibleProvider(provider, base_url=base_url, api_key=key, profile=profile)
    return _Forgiving(name, provider=server)


class _Forgiving(OpenAIChatModel):
    def validate_completion(self, response: ChatCompletion) -> LenientChatCompletion:
        """A reply has been paid for, so it is not thrown away over a field that can be supplied."""
        reply = response.model_dump(warnings=False)
        if reply.get("error") and not reply.get("choices"):  # Gateways send these with status 200.
            raise ModelAPIError(self.model_name, f"the server answered: {reply['error']}")
        usual = {"id": "", "object": "chat.completion", "model": self.model_name}
        reply |= {field: value for field, value in usual.items() if not reply.get(field)}
        if usage := reply.get("usage"):
            for count in ("prompt_tokens", "completion_tokens", "total_tokens"):
                usage[count] = usage.get(count) or 0
        for choice in reply["choices"] or ():
            for call in (choice["message"] or {}).get("tool_calls") or ():
                call["id"] = call.get("id") or ""  # The library makes one up.
                function = call.get("function") or {}
                if not isinstance(arguments := function.get("arguments"), str):
                    function["arguments"] = json.dumps({} if arguments is None else arguments)
        return LenientChatCompletion.model_validate(reply)
