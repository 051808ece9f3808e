"""Contexts: what the model is told before a call, and how much of the past goes with it."""

from abc import ABC, abstractmethod

from mcp_types import Tool

from spire_mcp.clients.reference.memory import MEMORY_TOOLS
from spire_mcp.clients.reference.run import ModelRun
from spire_mcp.records.transcript import Contents, Message

MOVED = "The game has moved on without you. This is where it stands now.\n\n"


class Context(ABC):
    """One is made for each run. Whatever it must know after a resume, it reads from the run."""

    wants_messages = False  # Whether each `Result` is to have its `message`.

    @abstractmethod
    async def instructions(self, run: ModelRun) -> str:
        """The first part of the system prompt."""

    @abstractmethod
    async def message(self, run: ModelRun) -> Message | None:
        """What to say before the next model call. Required if the conversation has no turns."""

    def offers(self, tool: Tool) -> bool:
        return True

    def contents(self, run: ModelRun) -> Contents:
        """What is particular to the next request."""
        return Contents()

    def is_routine(self, run: ModelRun) -> bool:
        """Whether a fast model may answer the next request."""
        return False


class Floor(Context):
    """The paper's: a conversation for each floor."""

    fresh_each_floor = True

    async def instructions(self, run: ModelRun) -> str:
        # It holds the compendium, so the screens need not repeat what each thing does.
        return (await run.game.prompt("system", texts="never"))[0]

    async def message(self, run: ModelRun) -> Message | None:
        now, said = run.game.progress, run.conversation
        if not (said.turns and said.opening) or said.opening.conversation != now.conversation:
            return run.message(await run.opening(), fresh=self.fresh_each_floor)
        if said.seen != (now.phase, now.step):
            return run.message(MOVED + await run.opening())
        return None


class Continuous(Floor):
    """One conversation for the whole run."""

    fresh_each_floor = False


class Lean(Floor):
    """The screens say what each thing does when it is first met on a floor."""

    async def instructions(self, run: ModelRun) -> str:
        return (await run.game.prompt("system", {"compendium": "none"}, texts="once"))[0]

    def contents(self, run: ModelRun) -> Contents:
        return Contents(hidden_tools=() if run.phase == "consolidate" else MEMORY_TOOLS)


CONVERSATIONS: dict[str, type[Floor]] = {"floor": Floor, "continuous": Continuous, "lean": Lean}
