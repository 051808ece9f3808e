"""A model at its provider: how a request is sent, the most that it can cost, and what it did."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, cast

from pydantic_ai import exceptions as errors
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import InstructionPart, ModelMessage, ModelResponse
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from spire_mcp.clients.budget import Spend
from spire_mcp.clients.pricing import cost_of
from spire_mcp.clients.reference.llm import providers
from spire_mcp.clients.reference.llm.connection import SECONDS_PER_CALL, Traffic, merged
from spire_mcp.clients.reference.llm.limits import MAX_RESPONSE_TOKENS, Limits
from spire_mcp.clients.reference.llm.messages import to_record, usage_of
from spire_mcp.clients.reference.llm.shortcuts import take_shortcuts, without_retries
from spire_mcp.records.options.player import PlayerSettings, Price
from spire_mcp.records.transcript import Contents, Options, Response, ToolSpec, Usage

SECONDS_OF_SILENCE = 900  # A hosted model's stream carries reasoning or pings more often than this.
SECONDS_OF_WORK = 30  # A gateway that times out sooner than this has not waited for a model.
OUTPUT_TO_INPUT_PRICE = 10  # Output is taken to cost at most this many times as much as input.
_GATEWAY_TIMEOUTS = (408, 504, 524)


@dataclass(frozen=True)
class Request:
    system: Sequence[str]
    messages: list[ModelMessage]
    tools: Sequence[ToolSpec]
    chars: int  # of it all, roughly
    most_tokens: int
    least_tokens: int = 0  # A server that counts fewer has left something out.
    contents: Contents = field(default_factory=Contents)


@dataclass
class CallState:
    """How far one attempt got, which decides what it may have cost if it breaks."""

    traffic: Traffic
    started: float = field(default_factory=time.monotonic)
    reply: ModelResponse | None = None  # as much as has arrived

    def may_be_billed(self, error: BaseException) -> bool:
        status = self.traffic.status
        if status is not None and status >= 300:
            waited = time.monotonic() - self.started
            return status in _GATEWAY_TIMEOUTS and waited > SECONDS_OF_WORK
        # A provider that reports an error before any output has not run the model.
        reported = isinstance(error, errors.ModelAPIError) and error.in_stream
        return self.traffic.sent and not (reported and not (self.reply and self.reply.parts))


class LanguageModel:
    """Shared by a cohort's runs, so that they share connections and what it learns of the model."""

    def __init__(self, settings: PlayerSettings, key: str | None = None) -> None:
        assert settings.model
        self.settings = settings
        self._model = providers.open_model(settings.model, settings.base_url, key)
        take_shortcuts(self._model)
        self._no_retries = without_retries(self._model)
        self.name, self._api = self._model.model_name, providers.api_of(self._model)
        self._is_compatible = providers.is_compatible_server(settings.model, settings.base_url)
        self._levels = providers.effort_levels(self._model)
        is_known = not (self._is_compatible or providers.is_unlisted(self._model))
        self.limits = Limits(
            providers.efforts_to_try(self._levels, settings.effort, is_known),
            settings.max_tokens or MAX_RESPONSE_TOKENS,
            summaries=bool(self._levels) and self._api == "responses",
            may_lack_effort=not is_known,
        ).within(settings.context_window or self._model.profile.get("context_window"))
        self.has_answered = False
        self._price = settings.price
        self._markup = 1.0
        self._beyond = Usage()  # by how much a provider has passed a call's worst case
        # A call asks for each of its prices twice. Few are kept, since some change by the hour.
        self._cost_of = lru_cache(maxsize=2)(cost_of)

    def price(self, usage: Usage, version: str | None = None) -> float | None:
        return self._cost_of(
            usage, self._price, self._model.system, version or self.name, self.name
        )

    def worst_case(self, request: Request, options: Options) -> tuple[Usage, float | None]:
        """Nothing is found in the cache, all is written to it, and the response hits its cap."""
        tokens = request.most_tokens + self._beyond.input
        output = options.max_tokens + self._beyond.output
        usages = Usage(tokens, output=output), Usage(tokens, 0, tokens, output)
        dearer, cost = max(((it, self.price(it)) for it in usages), key=lambda pair: pair[1] or 0)
        return dearer, cost and cost * self._markup

    def most_spend(self, request: Request, options: Options) -> Spend:
        usage, cost = self.worst_case(request, options)
        # OpenRouter has models with no list price, and says only afterwards what a call cost.
        unbounded = cost is None and self._api == "openrouter" and not self.has_answered
        return replace(Spend.of(usage, cost), alone=unbounded)

    def start(self, options: Options) -> CallState:
        sampling = providers.sampling_fields(self._model, self.settings)
        # A local server may queue a request, and OpenAI is silent while it reasons unsummarized.
        is_silent = self._api == "responses" and not options.summaries
        patient = self._is_compatible or is_silent or not options.stream
        extra = merged(sampling, self.settings.extra_body or {})
        return CallState(Traffic(extra, SECONDS_PER_CALL if patient else SECONDS_OF_SILENCE))

    async def send(self, request: Request, options: Options, state: CallState) -> Response:
        """Send it once. A reply that did not come to its end is raised as an error."""
        how: dict[str, Any] = {
            "model_settings": self._settings_for(request, options),
            "model_request_parameters": ModelRequestParameters(
                function_tools=[_definition(tool) for tool in request.tools],
                instruction_parts=[InstructionPart(text) for text in request.system],
            ),
        }
        with state.traffic.followed():
            if options.stream:
                async with model_request_stream(self._model, request.messages, **how) as stream:
                    try:
                        async for _ in stream:
                            pass
                    finally:
                        state.reply = stream.get()
            else:
                state.reply = await model_request(self._model, request.messages, **how)
        reply = state.reply
        self._check(reply, request)
        usage, cost = self.bill(reply, request)
        self._learn(usage, cost, request, options)
        asked, highest = self.settings.effort, (None, *self._levels[-1:])
        is_top = asked == "max" or (asked != "unset" and options.effort in highest)
        seconds = time.monotonic() - state.started
        return to_record(reply, usage, cost, state.traffic.effort, is_top, seconds)

    def bill(self, reply: ModelResponse, request: Request) -> tuple[Usage, float | None]:
        usage = usage_of(reply, request.chars)
        charged = reply.usage.cost if self.settings.price is None else None  # by a gateway
        return usage, self.price(usage, reply.model_name) if charged is None else float(charged)

    def _settings_for(self, request: Request, options: Options) -> ModelSettings:
        settings: dict[str, Any] = {
            "max_tokens": options.max_tokens,
            "timeout": SECONDS_PER_CALL,
            "request_timeout": SECONDS_PER_CALL,
            "framing_announcement": "never",  # It would change the prefix in mid-run.
        }
        settings |= self._no_retries
        settings |= providers.cache_settings(self._model, request.system)
        settings |= providers.effort_settings(self._model, options)
        return cast(ModelSettings, settings)

    def _check(self, reply: ModelResponse, request: Request) -> None:
        ending = (reply.provider_details or {}).get("finish_reason")
        if ending in ("error", "abort", "insufficient_system_resource"):
            message = f"the provider ended its reply with finish_reason {ending!r}"
            raise errors.ModelServerError(self.name, message, in_stream=True)
        if not has_ended(reply):
            message = "the reply broke off before its end"
            raise errors.ModelConnectionError(self.name, message, phase="read")
        if self._is_compatible and self._was_cut(reply, request):
            raise errors.ModelContextWindowExceededError(
                self.name,
                f"the server read only {reply.usage.input_tokens:,} tokens of a request of at "
                f"least {request.least_tokens:,}. Give it a longer context (for Ollama, set "
                "OLLAMA_CONTEXT_LENGTH)",
            )

    def _was_cut(self, reply: ModelResponse, request: Request) -> bool:
        """Ollama cuts a request to fit its context, and only its count of the tokens shows it.

        Servers count in their own ways, so a low count from another is believed unless it is at
        the size of a context.
        """
        counted = reply.usage.input_tokens
        is_ollama = "ollama" in f"{self._model.system} {reply.metadata}"
        is_round = counted > 2000 and (counted + 4) % 1024 <= 8
        return 0 < counted < request.least_tokens and (is_ollama or is_round)

    def _learn(self, usage: Usage, cost: float | None, request: Request, options: Options) -> None:
        """Keep later worst cases true, where the provider has shown more than was known."""
        self._beyond = Usage(
            input=max(self._beyond.input, usage.input - request.most_tokens),
            output=max(self._beyond.output, usage.output - options.max_tokens),
        )
        expected = self.price(usage)
        if cost is not None and expected is None:
            weight = max(usage.input - usage.cached, 0) / OUTPUT_TO_INPUT_PRICE + usage.output
            rate = 1e6 * cost / max(weight, 1)
            self._price = Price(input=rate, output=rate, cached=rate, cache_write=rate)
        elif cost and expected:  # A dearer version may have answered, or a dearer host of it.
            self._markup = max(self._markup, cost / expected)


def has_ended(reply: ModelResponse) -> bool:
    """Whether the provider said why the reply ended, or sent the usage that closes a chat."""
    details = reply.provider_details or {}
    said = any(details.get(field) for field in ("finish_reason", "refusal", "block_reason"))
    return said or (reply.finish_reason is not None and reply.usage.output_tokens > 0)


def _definition(tool: ToolSpec) -> ToolDefinition:
    return ToolDefinition(
        name=tool.name,
        description=tool.description,
        parameters_json_schema=tool.parameters,
        strict=False,  # Malformed calls are part of what is measured.
    )
