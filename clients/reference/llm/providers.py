"""From `--model` and `--base-url` to a pydantic-ai model, and what that model can be asked for."""

import os
import re
from typing import Any, cast, get_args
from urllib.parse import urlsplit

from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model, infer_model
from pydantic_ai.providers import Provider, infer_provider_class

from spire_mcp.records.errors import BadInput
from spire_mcp.records.player import Effort

KEY_VARIABLE = "SPIRE_MCP_API_KEY"
EFFORTS: tuple[Effort, ...] = get_args(Effort)

# At a base URL these keep their own wire format. Any other provider means chat completions.
_OWN_FORMAT = ("anthropic", "google", "openai-responses")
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

        return compatible_model(provider, name, base_url, key)
    given = {k: v for k, v in {"base_url": base_url, "api_key": key}.items() if v}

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


def efforts_to_try(model: Model, asked: Effort) -> list[Effort]:
    """The model's levels: first those at or above `asked`, from the lowest, then the highest."""
    profile = cast(dict[str, Any], model.profile)
    if not (profile.get("supports_thinking") or profile.get("thinking_always_enabled")):
        return []
    known = profile.get("openai_reasoning_efforts") or profile.get("google_thinking_levels")
    levels = {level.lower() for level in known or EFFORTS}
    if model.system == "google":
        levels -= {"xhigh", "max"}
    if profile.get("anthropic_supports_effort"):
        levels -= {e for e in ("xhigh", "max") if not profile.get(f"anthropic_supports_{e}_effort")}
    at = EFFORTS.index(asked)
    return [effort for effort in (*EFFORTS[at:], *reversed(EFFORTS[:at])) if effort in levels]


def without_keys(text: str) -> str:
    """Providers quote keys back in their errors, and a URL can hold one."""
    secrets = [v for k, v in os.environ.items() if _SECRET_NAME.search(k.upper()) and len(v) >= 8]
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "[key]")
    return re.sub(r"(?<=://)[^/\s]*@|\bsk-[\w*.-]+", "[key]", text)
