"""The one interface behind which the embedded game and the real game both sit."""

from typing import Protocol

from spire_mcp.bridge.commands import Command
from spire_mcp.bridge.wire import Error, State


class ChannelError(Exception):
    """The game cannot be reached. The message says what was awaited and what to check."""


class GameLost(ChannelError):
    """The game has crashed, gone or hung. Launching it again may help."""


class Overtaken(ChannelError):
    """The command was not run, or its result was lost. The game now stands at `state`."""

    def __init__(self, state: State) -> None:
        super().__init__("the game moved on without the harness")
        self.state = state


class Moved(Overtaken):
    """A person has moved since the last reply."""


class Doubled(Moved):
    """The game moved twice for one command: the mod ran it again, or a person moved as well."""


class Recovered(Overtaken):
    """The game crashed, and was brought back to its autosave."""


class Channel(Protocol):
    async def send(self, command: Command) -> State | Error:
        """Run one command and return the settled state, or the mod's refusal."""

    async def close(self) -> None: ...
