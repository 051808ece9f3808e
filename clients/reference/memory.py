"""Memory methods: what to store after a run, and what to put into later prompts."""

from typing import TYPE_CHECKING, Protocol

from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings

if TYPE_CHECKING:
    from spire_mcp.clients.reference.loop import Run


class Memory(Protocol):
    """The server keeps the bank, so a method holds nothing between runs."""

    async def recall(self, run: "Run") -> str:
        """The second part of the system prompt, fixed for the run."""

    async def store(self, run: "Run") -> None:
        """Edit the bank once the game is over, with `run.ask`, `run.save` and `run.delete`.

        After an interruption it is called again from its start, and `run.ask` repeats its answers.
        """


class Bank:
    """The paper's methods. The whole bank is recalled; the model edits it with the memory tools.

    Under `keep-notes`, `none` and a read-only bank, the server ends the run without asking for
    any edits, so `store` is not called.
    """

    async def recall(self, run: "Run") -> str:
        return "\n\n".join((await run.game.prompt("system"))[1:])

    async def store(self, run: "Run") -> None:
        while run.phase == "consolidate":
            await run.turn()


METHODS: dict[str, type[Memory]] = {"consolidate": Bank, "keep-notes": Bank, "none": Bank}


def memory_method(settings: Settings) -> Memory:
    if settings.memory not in METHODS:
        raise BadInput(f"memory: write {', '.join(METHODS)}, not {settings.memory!r:.80}")
    return METHODS[settings.memory]()
