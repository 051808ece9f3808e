"""Memory methods: what to store after a run, and what to put into later prompts."""

import inspect
import traceback
from pathlib import Path
from types import ModuleType

from spire_mcp.clients.reference.run import ModelRun
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_text

MEMORY_TOOLS = ("save_memory", "delete_memory", "finish_consolidation")


class Memory:
    """The server keeps the bank, so a method holds nothing between runs."""

    offers_tools = False  # whether the model is given MEMORY_TOOLS

    async def recall(self, run: ModelRun) -> str:
        """The second part of the system prompt, fixed for the run."""
        return ""

    async def remind(self, run: ModelRun) -> str:
        """What to say before the next model call in play, if it differs from the last reminder."""
        return ""

    async def store(self, run: ModelRun) -> None:
        """Edit the bank once the game is over, with `run.ask`, `run.save` and `run.delete`.

        After an interruption it is called again from its start, and `run.ask` repeats its answers.
        """


class Bank(Memory):
    """The paper's methods. The whole bank is recalled; the model edits it with the memory tools.

    Under `keep-notes`, `none` and a read-only bank, the server ends the run without asking for
    any edits, so `store` is not called.
    """

    offers_tools = True

    async def recall(self, run: ModelRun) -> str:
        return "\n\n".join((await run.game.prompt("system"))[1:])

    async def store(self, run: ModelRun) -> None:
        while run.phase == "consolidate":
            await run.turn()


def memory_from_file(path: Path) -> Memory:
    """A user's method: a file with the functions `recall`, `store` and, if it likes, `remind`."""
    # It borrows this module's name, because dataclasses look theirs up in `sys.modules`.
    module, source = ModuleType(__name__), read_text(path)
    module.__file__ = str(path)
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        raise BadInput(f"{path}{''.join(lines[-1:])}: {type(error).__name__}: {error}") from None
    method = Memory()
    for name in ("recall", "store", "remind"):
        function = getattr(module, name, None)
        if inspect.iscoroutinefunction(function):
            setattr(method, name, function)
        elif function or name != "remind":
            raise BadInput(f"{path} must define `async def {name}(run)`")
    return method
