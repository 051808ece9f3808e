"""The engine as a `Channel`: typed commands in, typed messages out, and no JSON between."""

from spire_mcp.bridge import wire
from spire_mcp.bridge.commands import Command
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.rng import RngMode


class EmbeddedGame:
    """A part of a state that has not changed is the same object as in the state before."""

    def __init__(
        self, rng: RngMode = "vanilla", dialect: wire.Dialect = "plus", ruleset: Ruleset = STANDARD
    ) -> None:
        self.mod = Mod(dialect, rng, lean=True, traced=True, ruleset=ruleset)

    async def send(self, command: Command) -> wire.State | wire.Error:
        return self.mod.send(command)

    async def close(self) -> None:
        self.mod.relaunch()

    def cheat(self, line: str) -> wire.State:
        """Run a test command, such as `relic Anchor`. It is no part of `Channel`, on purpose."""
        reply = self.mod.answer(line)
        if isinstance(reply, wire.Error):
            raise ValueError(reply.error)
        return reply
