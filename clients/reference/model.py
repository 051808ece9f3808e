"""One model call: its settings, its retries, and what each kind of failure means."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

import tenacity
from mcp_types import Tool
from pydantic_ai import exceptions as errors
from pydantic_ai.direct import model_request
from pydantic_ai.messages import InstructionPart, ModelMessage, ModelResponse
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from spire_mcp.clients.budget import Spend, Stop
from spire_mcp.clients.pricing import cost_of
from spire_mcp.clients.reference import providers
from spire_mcp.clients.reference.messages import CHARS_PER_TOKEN, to_record, usage_of
from spire_mcp.records.player import Effort, Player
from spire_mcp.records.transcript import Response, Usage

MAX_RESPONSE_TOKENS = 65_536
SECONDS_PER_CALL = 3600
_BACKOFF = tenacity.wait_exponential_jitter(initial=1, max=60)
# Some providers say this with the status of a passing rate limit.
_NO_CREDIT = re.compile(r"credits are depleted|insufficient.(balance|credit|quota)", re.I)


class CallFailed(Exception):
    """The provider gave no response, even after the retries."""


class Overlong(CallFailed):
    """The request does not fit the model's context window."""


@dataclass(frozen=True)
class Request:
    system: Sequence[str]  # each part is cached
    messages: list[ModelMessage]
    tools: Sequence[Tool]
    chars: int  # of it all, roughly


class LanguageModel:
    """Shared by a cohort's runs, so that they share connections and what it learns of the model."""

    def __init__(self, settings: Player, key: str | None = None) -> None:
        assert settings.model
        self.settings = settings
        self._model = providers.open_model(settings.model, settings.base_url, key)
        self._efforts: list[Effort | None] = [
            *providers.efforts_to_try(self._model, settings.effort)
        ]
        if providers.is_compatible_server(settings.model, settings.base_url) or not self._efforts:
            self._efforts.append(None)
        self.window = settings.context_window or self._model.profile.get("context_window")
        self.max_tokens = min(MAX_RESPONSE_TOKENS, (self.window or 10**9) // 4)
        self._has_answered = False

    @property
    def effort(self) -> Effort | None:
        return self._efforts[0]

    def price(self, usage: Usage, version: str | None = None) -> float | None:
        name = self._model.model_name
        return cost_of(usage, self.settings.price, self._model.system, version or name, name)

    def least_spend(self, request: Request) -> Spend:
        usage = Usage(input=request.chars // CHARS_PER_TOKEN)
        return Spend.of(usage, self.price(usage))

    async def respond(self, request: Request, tell: Callable[[str], None]) -> Response:
        """The model's response, or `CallFailed`, or `Stop` if only a person can help."""
        started = time.monotonic()
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(_may_pass),
            stop=tenacity.stop_after_attempt(self.settings.retries + 1),
            wait=_pause,
            before_sleep=lambda attempt: tell(f"retrying: {_reason(_error_of(attempt))}"),
            reraise=True,
        )
        try:
            response: ModelResponse = await retrying(self._negotiate, request)
        except (errors.ModelAPIError, errors.UnexpectedModelBehavior) as error:
            raise self._meaning_of(error) from None
        self._has_answered = True
        usage = usage_of(response, request.chars)
        charged = response.usage.cost if self.settings.price is None else None  # by a gateway
        cost = self.price(usage, response.model_name) if charged is None else float(charged)
        return to_record(response, usage, cost, self.effort or "", time.monotonic() - started)

    async def _negotiate(self, request: Request) -> ModelResponse:
        """Not every model's efforts and output limit are published, so its refusals tell them."""
        while True:
            effort, max_tokens = self.effort, self.max_tokens
            try:
                return await self._send(request)
            except errors.ModelRequestRejectedError as error:
                complaint = str(getattr(error, "body", None) or error)
                if (effort, max_tokens) != (self.effort, self.max_tokens):
                    continue  # Another run has just learnt better.
                if self._has_answered or _needs_a_person(error):
                    raise
                if re.search("effort|thinking|reasoning", complaint, re.I) and self._efforts[1:]:
                    del self._efforts[0]
                elif re.search(r"max\w*tokens", complaint, re.I) and max_tokens > 1024:
                    figures = map(int, re.findall(r"\b\d{4,6}\b", complaint))
                    limit = max((n for n in figures if 1024 <= n < max_tokens), default=0)
                    of_window = re.search("context|model_len", complaint)
                    self.max_tokens = (limit // 4 if of_window else limit) or max_tokens // 2
                else:
                    raise

    async def _send(self, request: Request) -> ModelResponse:
        settings = ModelSettings(
            max_tokens=self.max_tokens,
            cache=True,
            max_retries=0,
            request_timeout=SECONDS_PER_CALL,
            framing_announcement="never",  # It would change the prefix in mid-run.
        )
        if self.effort:
            settings["thinking"] = self.effort
        if self._model.system != "anthropic":
            settings["timeout"] = SECONDS_PER_CALL  # Anthropic's library streams long responses.
        elif request.system:
            # The library marks only the last part, which would leave the first cached for one run.
            mark = {"type": "text", "cache_control": {"type": "ephemeral"}}
            settings["extra_body"] = {"system": [mark | {"text": text} for text in request.system]}
        parameters = ModelRequestParameters(
            function_tools=[_definition(tool) for tool in request.tools],
            instruction_parts=[InstructionPart(text) for text in request.system],
        )
        return await model_request(
            self._model,
            request.messages,
            model_settings=settings,
            model_request_parameters=parameters,
        )

    def _meaning_of(self, error: Exception) -> Exception:
        reason = _reason(error)
        if isinstance(error, errors.ModelContextWindowExceededError):
            return Overlong(reason)
        unreachable = isinstance(error, errors.ModelConnectionError) and not self._has_answered
        if _needs_a_person(error) or unreachable:
            if self.settings.base_url and isinstance(error, errors.ModelAuthenticationError):
                reason += f" (with --base-url, the key is read from {providers.KEY_VARIABLE})"
            return Stop(f"{self.settings.model}: {reason}. Fix that, then run the same command")
        return CallFailed(reason)


def _definition(tool: Tool) -> ToolDefinition:
    return ToolDefinition(
        name=tool.name,
        description=tool.description,
        parameters_json_schema=tool.input_schema,
        strict=False,  # Malformed calls are part of what is measured.
    )


def _needs_a_person(error: BaseException) -> bool:
    kinds = (
        errors.ModelAuthenticationError,
        errors.ModelQuotaExceededError,
        errors.ModelNotFoundError,
    )
    return isinstance(error, kinds) or bool(_NO_CREDIT.search(str(error)))


def _may_pass(error: BaseException) -> bool:
    lasting = isinstance(error, errors.ModelRequestRejectedError) or _needs_a_person(error)
    return isinstance(error, errors.ModelAPIError) and not lasting


def _error_of(attempt: tenacity.RetryCallState) -> errors.ModelAPIError:
    return cast(errors.ModelAPIError, cast(Any, attempt.outcome).exception())


def _pause(attempt: tenacity.RetryCallState) -> float:
    asked = _error_of(attempt).retry_after
    return _BACKOFF(attempt) if asked is None else min(asked, 300)


def _reason(error: Exception) -> str:
    return " ".join(providers.without_keys(str(error)).split())[:500].rstrip(".")
