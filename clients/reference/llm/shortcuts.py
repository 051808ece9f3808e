"""Spares the providers' libraries work that they repeat on each call. No request is changed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

_CONVERSATION_AND_TOOLS = ("input", "messages", "tools")


def take_shortcuts(model: Any) -> None:
    model.customize_request_parameters = _fitting_tools_once(model)
    kinds = {kind.__name__ for kind in type(model).__mro__}  # Importing each takes a second.
    if "OpenAIResponsesModel" in kinds:
        model.client.responses.create = _unwalked(model.client.responses.create)
    elif "OpenAIChatModel" in kinds:
        model.client.chat.completions.create = _unwalked(model.client.chat.completions.create)


def without_retries(model: Any) -> dict[str, Any]:
    """Turn off the library's retries, and return any setting that each request needs for that.

    Given the setting, a library that keeps the count in its client copies the client on each call.
    """
    if not hasattr(getattr(model, "client", None), "max_retries"):
        return {"max_retries": 0}
    model.client.max_retries = 0
    return {}


def _fitting_tools_once(model: Model) -> Callable[[ModelRequestParameters], ModelRequestParameters]:
    """The library copies each tool's schema and fits it to the provider, though few ever change."""
    fit = model.customize_request_parameters
    given: list[ToolDefinition] = []
    fitted: list[ToolDefinition] = []

    def customize(parameters: ModelRequestParameters) -> ModelRequestParameters:
        nonlocal given, fitted
        if parameters.function_tools != given:
            given, fitted = parameters.function_tools, fit(parameters).function_tools
        return replace(parameters, function_tools=fitted)

    return customize


def _unwalked(create: Callable[..., Any]) -> Callable[..., Any]:
    """OpenAI's library walks each argument for files to encode, but sends `extra_body` as it is."""

    def create_unwalked(extra_body: dict[str, Any] | None = None, **fields: Any) -> Any:
        long = {name: fields[name] for name in _CONVERSATION_AND_TOOLS if fields.get(name)}
        # The empty lists keep each field in its place.
        return create(**fields | {name: [] for name in long}, extra_body=long | (extra_body or {}))

    return create_unwalked
