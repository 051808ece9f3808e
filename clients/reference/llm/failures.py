"""What each kind of failed model call means: try again, shorten the request, or stop."""

import re

from pydantic_ai import exceptions as errors

from spire_mcp.clients.reference.llm.providers import without_keys

# Some providers say this with the status of a passing rate limit.
_NO_CREDIT = re.compile(r"credits are depleted|insufficient.(balance|credit|quota)", re.I)
# The library knows the hosted providers' words for an overflow, but not llama.cpp's or LM Studio's.
_OVERFLOW = re.compile(
    "exceed_context_size_error|exceeds the available context size|greater than the context length",
    re.I,
)


class CallFailed(Exception):
    """The provider gave no response to use, even after the retries."""


class Outage(CallFailed):
    """The fault is the provider's or the network's, so the same request may succeed later."""


class Overlong(CallFailed):
    """The request does not fit the model's context window."""


def is_overflow(error: BaseException) -> bool:
    known = isinstance(error, errors.ModelContextWindowExceededError)
    return known or bool(_OVERFLOW.search(str(error)))


def needs_a_person(error: BaseException) -> bool:
    is_402 = isinstance(error, errors.ModelHTTPError) and error.status_code == 402
    if is_402 and getattr(error, "retry_after", None) is not None:
        return False  # OpenRouter is holding credit for the calls in flight, and will release it.
    kinds = (
        errors.ModelAuthenticationError,
        errors.ModelQuotaExceededError,
        errors.ModelNotFoundError,
    )
    return isinstance(error, kinds) or bool(_NO_CREDIT.search(str(error)))


def may_pass(error: BaseException) -> bool:
    lasting = isinstance(error, errors.ModelRequestRejectedError) or is_overflow(error)
    return isinstance(error, errors.ModelAPIError) and not lasting and not needs_a_person(error)


def reason_of(error: BaseException) -> str:
    text = str(error)[:100_000] or type(error).__name__
    return " ".join(without_keys(text).split())[:500].rstrip(".")
