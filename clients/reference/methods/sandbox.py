"""Runs a model's program in Monty: a subset of Python with no files, network or environment."""

from datetime import UTC, datetime

from pydantic_monty import AsyncMonty, MontyError, OSPolicy, ResourceLimits

SECONDS = 2
MEMORY_BYTES = 64_000_000
CALL_DEPTH = 100
OUTPUT_CHARS = 2_000

# With no clock and no entropy, a resumed run is reminded of what an unbroken one would be.
_POLICY = OSPolicy(
    datetime=datetime(2000, 1, 1, tzinfo=UTC), sleep="zero", random_start={"seed": 0}
)


class ProgramFailed(Exception):
    pass


async def run_extractor(program: str, history: str) -> str:
    """What the program's `extract(history)` returns, as text."""
    limits = ResourceLimits(
        max_feed_duration_secs=SECONDS, max_memory=MEMORY_BYTES, max_recursion_depth=CALL_DEPTH
    )
    try:
        async with (
            AsyncMonty(max_processes=1, request_timeout=10 * SECONDS) as pool,
            pool.checkout(limits=limits, os_policy=_POLICY) as session,
        ):
            output = await session.feed_run(
                f"{program}\n\nstr(extract(history) or '')[:{OUTPUT_CHARS}]",
                inputs={"history": history},
                print_callback=lambda stream, text: None,
            )
    except MontyError as error:
        raise ProgramFailed(f"{error!s:.300}") from None
    if not isinstance(output, str):  # The program has redefined `str`.
        raise ProgramFailed("it returned no text")
    return output[:OUTPUT_CHARS].encode(errors="replace").decode().strip()
