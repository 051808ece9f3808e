"""One run's model calls. Each attempt gets room in the budget, is logged, and is paid for."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import anyio
import tenacity
from msgspec.structs import replace
from pydantic_ai import exceptions as errors

from spire_mcp.clients.budget import Stop
from spire_mcp.clients.reference.llm import failures
from spire_mcp.clients.reference.llm.limits import ABOUT_EFFORT
from spire_mcp.clients.reference.llm.model import CallState, LanguageModel, Request, has_ended
from spire_mcp.clients.reference.llm.providers import KEY_VARIABLE
from spire_mcp.clients.run_context import RunContext
from spire_mcp.records.transcript import Attempt, BrokenCall, Options, Record, Response, Usage

LONGEST_PAUSE = 300
_BACKOFF = tenacity.wait_exponential_jitter(initial=1, max=60)


class ModelCall:
    """A request, until it is answered or has used up its retries."""

    def __init__(
        self,
        model: LanguageModel,
        request: Request,
        ctx: RunContext,
        log: Callable[[Record], None],
        keep: Callable[[Response], Awaitable[Response]],
        floor: int = 0,
        fast: bool = False,
    ) -> None:
        """`keep` completes a response and logs it."""
        self._model, self._request, self._ctx = model, request, ctx
        self._log, self._keep = log, keep
        self._floor, self._fast = floor, fast

    async def response(self) -> Response:
        """Raises `CallFailed`, or `Stop` if only a person can help."""
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(failures.may_pass),
            stop=tenacity.stop_after_attempt(self._model.settings.retries + 1),
            wait=_pause,
            before_sleep=lambda tried: self._ctx.tell(
                f"retrying: {failures.reason_of(_error_of(tried))}"
            ),
            reraise=True,
        )
        try:
            return cast(Response, await retrying(self._negotiate))
        except errors.ModelAPIError as error:
            raise self._meaning_of(error) from None

    async def _negotiate(self) -> Response:
        """Not every model's limits are published, so its first refusals may have to tell them."""
        model = self._model
        limits = first = model.limits
        while True:
            settled = model.has_answered and limits == model.limits
            try:
                response = await self._attempt(limits.options)
            except errors.ModelRequestRejectedError as error:
                refusal = str(error.body or error)
                other = limits.without_extra(refusal) or (not settled and limits.after(refusal))
                if not other or failures.needs_a_person(error):
                    raise
                limits = other
                continue
            if limits not in (first, model.limits):
                self._ctx.tell(f"the model refused what was first asked, and took: {limits}")
                model.limits = limits
            model.has_answered = True
            return response

    async def _attempt(self, options: Options) -> Response:
        model, ctx, request = self._model, self._ctx, self._request
        async with ctx.budget.room_for(lambda: model.most_spend(request, options)):
            usage, cost = model.worst_case(request, options)
            attempt = Attempt(
                floor=self._floor,
                model=model.name,
                usage=usage,
                cost=cost,
                options=options,
                contents=request.contents,
                fast=self._fast,
            )
            self._log(attempt)
            state = model.start(options)
            try:
                await ctx.sync()
                response = await model.send(request, options, state)
            except BaseException as error:  # Ctrl-C ends a call too.
                broken = self._broken(attempt, state, error)
                ctx.pay(broken)
                self._log(broken)
                is_known = isinstance(error, errors.ModelAPIError) or not state.traffic.sent
                if is_known or not isinstance(error, Exception):
                    raise
                # A library can raise anything at a reply that it cannot read.
                message = f"its reply cannot be read: {error!r:.300}"
                raise errors.ModelInvalidResponseError(model.name, message) from None
            ctx.pay(response)
            with anyio.CancelScope(shield=True):
                response = await self._keep(replace(response, floor=self._floor, fast=self._fast))
        await ctx.sync()
        return response

    def _broken(self, attempt: Attempt, state: CallState, error: BaseException) -> BrokenCall:
        is_error = isinstance(error, Exception)
        broken = attempt.lost(failures.reason_of(error)) if is_error else attempt.lost()
        reply = state.reply
        if reply and has_ended(reply) and reply.usage.input_tokens:
            usage, cost = self._model.bill(reply, self._request)
            return replace(broken, usage=usage, cost=cost, estimated=False)
        if state.may_be_billed(error):
            return broken
        return replace(broken, usage=Usage(), cost=0, estimated=False)

    def _meaning_of(self, error: errors.ModelAPIError) -> Exception:
        model, reason = self._model, failures.reason_of(error)
        if failures.is_overflow(error):
            return failures.Overlong(reason)
        refused = isinstance(error, errors.ModelRequestRejectedError)
        unreadable = isinstance(error, errors.ModelInvalidResponseError)
        unreachable = isinstance(error, errors.ModelConnectionError) and not model.has_answered
        # A server that refuses the first and plainest request would refuse every run's.
        misconfigured = refused and not model.has_answered and len(self._request.messages) == 1
        about_effort = refused and model.limits.efforts and ABOUT_EFFORT.search(reason)
        if about_effort and not model.has_answered:
            return Stop(
                f"{model.settings.model}: {reason}. A model is never run below its --effort "
                f"({model.settings.effort} is sent as {' or '.join(model.limits.efforts)}). If "
                "that is what it refused, give a level that it takes, or `--effort unset` to send "
                "none"
            )
        if failures.needs_a_person(error) or unreachable or unreadable or misconfigured:
            if model.settings.base_url and isinstance(error, errors.ModelAuthenticationError):
                reason += f" (with --base-url, the key is read from {KEY_VARIABLE})"
            return Stop(f"{model.settings.model}: {reason}. Fix that, then run the same command")
        return failures.CallFailed(reason) if refused else failures.Outage(reason)


def _error_of(tried: tenacity.RetryCallState) -> errors.ModelAPIError:
    return cast(errors.ModelAPIError, cast(Any, tried.outcome).exception())


def _pause(tried: tenacity.RetryCallState) -> float:
    asked = _error_of(tried).retry_after
    return _BACKOFF(tried) if asked is None else min(asked, LONGEST_PAUSE)
