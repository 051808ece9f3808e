"""The one interface behind which the embedded game, the real game and a recording all sit."""

from typing import Protocol

from spire_mcp.bridge.commands import Command
from spire_mcp.bridge.wire import Error, State


class ChannelError(Exception):
    """The game cannot be reached. The message says what was awaited and what to check."""


class Channel(Protocol):
    async def send(self, command: Command) -> State | Error:
        """Run one command and return the settled state, or the mod's refusal."""

    async def close(self) -> None: ...
