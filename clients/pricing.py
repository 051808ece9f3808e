"""What one model call costs."""

from functools import cache

import genai_prices
from genai_prices.data_snapshot import get_snapshot

from spire_mcp.records.options.player import Price
from spire_mcp.records.transcript import Usage


def cost_of(usage: Usage, price: Price | None, provider: str | None, *names: str) -> float | None:
    """At `price`, or else at the list price of the first of `names` that has one."""
    if price is not None:
        cached = price.input if price.cached is None else price.cached
        written = price.input if price.cache_write is None else price.cache_write
        return (
            max(0, usage.input - usage.cached - usage.cache_write) * price.input
            + usage.cached * cached
            + usage.cache_write * written
            + usage.output * price.output
        ) / 1e6
    tokens = genai_prices.Usage(
        input_tokens=usage.input,
        cache_read_tokens=usage.cached,
        cache_write_tokens=usage.cache_write,
        output_tokens=usage.output,
    )
    for name in names:
        if not _is_listed(name, provider):
            continue
        try:
            return float(genai_prices.calc_price(tokens, name, provider_id=provider).total_price)
        except (LookupError, ValueError):
            continue
    return None


@cache  # The library remembers the models that it finds, but searches again for each other one.
def _is_listed(name: str, provider: str | None) -> bool:
    try:
        get_snapshot().find_provider_model(name, None, provider, None)
    except (LookupError, ValueError):
        return False
    return True
