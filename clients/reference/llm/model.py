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
from spire_mcp.clients.reference.llm import providers
from spire_mcp.clients.reference.llm.limits import Limits
from spire_mcp.clients.reference.llm.messages import CHARS_PER_TOKEN, to_record, usage_of
from spire_mcp.records.player import Effort, PlayerSettings
from spire_mcp.records.transcript import Response, Usage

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
    routine: bool = False  # a fast model may answer it


class LanguageModel:
    """Shared by a cohort's runs, so that they share connections and what it learns of the model."""

    def __init__(self, settings: PlayerSettings, key: str | None = None) -> None:
        assert settings.model
        self.settings = settings
        self._model = providers.open_model(settings.model, settings.base_url, key)
        efforts: list[Effort | None] = [*providers.efforts_to_try(self._model, settings.effort)]
        if providers.is_compatible_server(settings.model, settings.base_url) or not efforts:
            efforts.append(None)
        window = settings.context_window or self._model.profile.get("context_window")
        self.limits = Limits(tuple(efforts)).within(window)
        self._has_answered = False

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
            response: ModelResponse = await retrying(self._negotiate, request, tell)
        except Exception as error:  # A library can raise anything at a reply that it cannot read.
            raise self._meaning_of(error, request) from None
        usage = usage_of(response, request.chars)
        charged = response.usage.cost if self.settings.price is None else None  # by a gateway
        cost = self.price(usage, response.model_name) if charged is None else float(charged)
        seconds = time.monotonic() - started
        return to_record(response, usage, cost, self.limits.effort or "", seconds)

    async def _negotiate(self, request: Request, tell: Callable[[str], None]) -> ModelResponse:
        """Not every model's limits are published, so its first refusals may have to tell them."""
        limits = self.limits
        while True:
            settled = self._has_answered
            try:
                response = await self._send(request, limits)
            except errors.ModelRequestRejectedError as error:
                other = limits.after(str(error.body or error))
                if other is None or (settled and limits == self.limits) or _needs_a_person(error):
                    raise
                limits = other
                continue
            if not self._has_answered and limits != self.limits:
                tell(f"the model refused what was first asked, and took: {limits}")
                self.limits = limits
            self._has_answered = True
            return response

    async def _send(self, request: Request, limits: Limits) -> ModelResponse:
        settings = ModelSettings(
            max_tokens=limits.max_tokens,
            cache=True,
            max_retries=0,
            request_timeout=SECONDS_PER_CALL,
            framing_announcement="never",  # It would change the prefix in mid-run.
        )
        if limits.effort:
            settings["thinking"] = limits.effort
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

    def _meaning_of(self, error: Exception, request: Request) -> Exception:
        reason = _reason(error)
        if isinstance(error, errors.ModelContextWindowExceededError):
            return Overlong(reason)
        unreachable = isinstance(error, errors.ModelConnectionError) and not self._has_answered
        # Such replies may be billed, and no budget can count them.
        unreadable = isinstance(error, errors.ModelInvalidResponseError)
        # A server that refuses the first and plainest request would refuse every run's.
        is_first = not self._has_answered and len(request.messages) == 1
        misconfigured = is_first and isinstance(error, errors.ModelRequestRejectedError)
        if _needs_a_person(error) or unreachable or unreadable or misconfigured:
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
