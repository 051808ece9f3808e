"""Contexts: what the model is told before a call, and how much of the past goes with it."""

from typing import TYPE_CHECKING, Protocol

from spire_mcp.records.transcript import Message

if TYPE_CHECKING:
    from spire_mcp.clients.reference.loop import Run

MOVED = "The game has moved on without you. This is where it stands now.\n\n"


class Context(Protocol):
    """One is made for each run. Whatever it must know after a resume, it reads from the run."""

    async def instructions(self, run: "Run") -> str:
        """The first part of the system prompt."""

    async def message(self, run: "Run") -> Message | None:
        """What to say before the next model call. Required if the conversation has no turns."""


class Floor:
    """The paper's: a conversation for each floor."""

    fresh_each_floor = True

    async def instructions(self, run: "Run") -> str:
        # It holds the compendium, so the screens need not repeat what each thing does.
        return (await run.game.prompt("system", texts="never"))[0]

    async def message(self, run: "Run") -> Message | None:
        now, said = run.game.progress, run.conversation
        if not (said.turns and said.opening) or said.opening.conversation != now.conversation:
            return run.message(await run.opening(), fresh=self.fresh_each_floor)
        if said.seen != (now.phase, now.step):
            return run.message(MOVED + await run.opening())
        return None


class Continuous(Floor):
    """One conversation for the whole run."""

    fresh_each_floor = False


CONTEXTS: dict[str, type[Context]] = {"floor": Floor, "continuous": Continuous}
