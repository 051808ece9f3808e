"""From `--model` and `--base-url` to a pydantic-ai model, and what that model can be asked for."""

import os
import re
from collections.abc import Sequence
from typing import Any, cast, get_args
from urllib.parse import urlsplit

from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model, infer_model
from pydantic_ai.providers import Provider, infer_provider_class

from spire_mcp.clients.reference.llm.connection import HttpClient
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.player import Effort, PlayerSettings
from spire_mcp.records.transcript import Options

KEY_VARIABLE = "SPIRE_MCP_API_KEY"
EFFORTS: tuple[Effort, ...] = tuple(level for level in get_args(Effort) if level != "unset")
# What a model's highest level can be. None in the paper's Table 7 stops below `high`.
TOP_EFFORTS: tuple[Effort, ...] = ("max", "xhigh", "high")
CACHED_SYSTEM_PARTS = 2

# At a base URL these keep their own wire format. Any other provider means chat completions.
_OWN_FORMAT = ("anthropic", "google", "openai-responses")
_APIS = {
    "AnthropicModel": "anthropic",
    "GoogleModel": "google",
    "OpenAIChatModel": "chat",
    "OpenAIResponsesModel": "responses",
    "OpenRouterModel": "openrouter",
}
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD")


def split_name(model: str) -> tuple[str, str]:
    provider, _, name = model.partition(":")
    if not provider.strip() or not name.strip():
        raise BadInput(f"write the model as PROVIDER:NAME, such as anthropic:{model!s:.60}")
    return provider.strip().lower(), name.strip()


def is_compatible_server(model: str, base_url: str | None) -> bool:
    return base_url is not None and split_name(model)[0] not in _OWN_FORMAT


def open_model(model: str, base_url: str | None, key: str | None = None) -> Model:
    """A provider's own key is never sent to a base URL: only the one in `KEY_VARIABLE` is."""
    provider, name = split_name(model)
    if base_url is not None:
        _check_port(base_url)
        key = os.environ.get(KEY_VARIABLE) or "none"
    if base_url is not None and is_compatible_server(model, base_url):
        from spire_mcp.clients.reference.llm.compatible import compatible_model

        return compatible_model(provider, name, base_url, key, HttpClient())
    options = {"base_url": base_url, "api_key": key, "http_client": HttpClient()}
    given = {name: value for name, value in options.items() if value}

    def open_provider(kind: str) -> Provider[Any]:
        return infer_provider_class(kind)(**given)

    try:
        return infer_model(f"{provider}:{name}", open_provider)
    except UserError as error:  # Mostly a missing key; the rest of its advice is for programmers.
        raise BadInput(f"{model}: {re.split(r' or pass it| to use the', str(error))[0]}") from None
    except (ValueError, ImportError):
        raise BadInput(
            f"cannot reach the provider {provider!r}: write anthropic, openai, google or "
            "openrouter, or give --base-url for an OpenAI-compatible server"
        ) from None


def _check_port(url: str) -> None:
    try:
        _ = urlsplit(url).port
    except ValueError:
        raise BadInput("--base-url has no valid port: write http://HOST:PORT/v1") from None


def api_of(model: Model) -> str:
    """Told by the name of its class, since importing each provider's library takes a second."""
    return _APIS.get(type(model).__name__, "other")


def is_unlisted(model: Model) -> bool:
    """Whether it is an OpenAI model newer than the library, which would send it no effort."""
    profile = model.profile
    listed = profile.get("supports_thinking") or profile.get("context_window")
    return model.system == "openai" and not listed


def effort_levels(model: Model) -> tuple[Effort, ...]:
    """Those that the model is published to take, from the lowest. All, if nothing is published."""
    profile = cast(dict[str, Any], model.profile)
    if is_unlisted(model):
        return EFFORTS
    if not (profile.get("supports_thinking") or profile.get("thinking_always_enabled")):
        return ()
    known = profile.get("openai_reasoning_efforts") or profile.get("google_thinking_levels")
    levels = {level.lower() for level in known or EFFORTS}
    if (api := api_of(model)) == "google":
        levels -= {"xhigh", "max"}
    elif api == "anthropic" and profile.get("anthropic_supports_effort"):
        levels -= {e for e in ("xhigh", "max") if not profile.get(f"anthropic_supports_{e}_effort")}
    elif api in ("responses", "chat") and not known:
        takes_max = profile.get(f"openai_{api}_supports_max_reasoning_effort")
        levels -= set() if takes_max else {"max"}
    return tuple(effort for effort in EFFORTS if effort in levels)


def efforts_to_try(levels: tuple[Effort, ...], asked: Effort, is_known: bool) -> tuple[Effort, ...]:
    """The levels at or above `asked`, from the lowest, or else the model's highest.

    If the model's levels are not known, its highest is the first from the top that it takes.
    """
    if asked == "unset":
        return ()
    if asked == "max" and not is_known:
        return tuple(level for level in TOP_EFFORTS if level in levels)
    high_enough = EFFORTS[EFFORTS.index(asked) :]
    return tuple(level for level in levels if level in high_enough) or levels[-1:]


def effort_settings(model: Model, options: Options) -> dict[str, Any]:
    """The library's one setting for all providers lowers some levels, so theirs are used."""
    summaries = {"openai_reasoning_summary": "auto"} if options.summaries else {}
    if options.effort is None:
        return summaries
    if api_of(model) == "openrouter":
        return {"openrouter_reasoning": {"effort": options.effort, "enabled": True}}
    if api_of(model) in ("responses", "chat"):
        return summaries | {"openai_reasoning_effort": options.effort}
    return {"thinking": options.effort}


def cache_settings(model: Model, system: Sequence[str]) -> dict[str, Any]:
    if api_of(model) != "anthropic":
        return {"cache": True}
    # Anthropic takes four breakpoints. The conversation gets one, and the instructions and the
    # memory one each, so that the instructions stay cached from one run to the next.
    blocks: list[dict[str, Any]] = [{"type": "text", "text": text} for text in system]
    for block in blocks[:CACHED_SYSTEM_PARTS]:
        block["cache_control"] = {"type": "ephemeral"}
    return {"anthropic_cache": True, "extra_body": {"system": blocks} if blocks else {}}


def sampling_fields(model: Model, settings: PlayerSettings) -> dict[str, Any]:
    """They go straight into the request, since the library drops some with only a warning."""
    is_google = api_of(model) == "google"
    values = {
        "temperature": settings.temperature,
        "topP" if is_google else "top_p": settings.top_p,
        "seed": settings.sampling_seed,
    }
    fields = {name: value for name, value in values.items() if value is not None}
    return {"generationConfig": fields} if is_google and fields else fields


def without_keys(text: str) -> str:
    """Providers quote keys back in their errors, and a URL can hold one."""
    secrets = [v for k, v in os.environ.items() if _SECRET_NAME.search(k.upper()) and len(v) >= 8]
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "[key]")
    return re.sub(r"(?<=://)[^/\s]*@|\bsk-[\w*.-]+", "[key]", text)
