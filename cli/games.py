"""Opens the channel that `--game` names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from spire_mcp.bridge.channel import Channel
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings


@asynccontextmanager
async def open_game(settings: Settings, run: str = "") -> AsyncIterator[Channel]:
    """A channel for one run."""
    if settings.game != "embedded":
        raise BadInput(f"--game {settings.game} cannot be reached: use --game embedded")
    from spire_mcp.engine.adapter.channel import EmbeddedGame

    channel = EmbeddedGame(settings.rng)
    try:
        yield channel
    finally:
        await channel.close()
