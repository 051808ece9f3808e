"""`--model`: the reference client as a player, and the choice of its context and memory."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spire_mcp.clients.game import GameClient
from spire_mcp.clients.policies import Router
from spire_mcp.clients.reference.bounded.context import Bounded
from spire_mcp.clients.reference.bounded.writing import StoreWriter
from spire_mcp.clients.reference.context import CONVERSATIONS, Context
from spire_mcp.clients.reference.llm.model import LanguageModel
from spire_mcp.clients.reference.loop import AgentLoop
from spire_mcp.clients.reference.memory import Bank, Memory, memory_from_file
from spire_mcp.clients.reference.methods.evotest import EvoTest
from spire_mcp.clients.reference.methods.lessons import Lessons
from spire_mcp.clients.reference.methods.transcript import Transcript
from spire_mcp.clients.run_context import RunContext
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.player import SAMPLING
from spire_mcp.records.settings import Settings

CLIENT_NAME = "reference"

METHODS: dict[str, Callable[[], Memory]] = {
    "consolidate": Bank,
    "keep-notes": Bank,
    "none": Bank,
    "transcript": Transcript,
    "reflexion": partial(Lessons, "reflexion"),
    "evotest": EvoTest,
    "reasoning-bank": partial(Lessons, "reasoning-bank"),
    "awm": partial(Lessons, "awm"),
}


class ModelPlayer:
    def __init__(self, settings: Settings, key: str | None = None) -> None:
        self.settings = settings
        self.memory = _memory(settings)
        _context(settings)  # A mistake in its settings or files shows before any run starts.
        self.model = self.fast_model = LanguageModel(settings, key)
        if settings.fast_model:
            fast = {"model": settings.fast_model, "effort": "low"}
            # These describe the main model.
            others = dict.fromkeys(("price", "context_window", *SAMPLING))
            self.fast_model = LanguageModel(settings.model_copy(update=fast | others), key)

    async def play(self, ctx: RunContext) -> None:
        async with ctx.game(CLIENT_NAME) as game:
            await self.run(ctx, game).play(Router(self.settings.router, ctx))

    def run(self, ctx: RunContext, game: GameClient) -> AgentLoop:
        models, context = (self.model, self.fast_model), _context(self.settings)
        return AgentLoop(self.settings, ctx, game, models, context, self.memory)


def _context(settings: Settings) -> Context:
    bounded = settings.context == "bounded"
    return Bounded(settings) if bounded else CONVERSATIONS[settings.context]()


def _memory(settings: Settings) -> Memory:
    name = settings.memory
    if name.lower().endswith(".py"):
        return memory_from_file(Path(name))
    if name not in METHODS:
        raise BadInput(f"memory: write {', '.join(METHODS)} or FILE.py, not {name!r:.80}")
    if settings.context == "bounded":
        if name == "keep-notes" or settings.notes == "compact":
            raise BadInput("--context bounded has its thread in place of compact or kept notes")
        if name in ("consolidate", "none"):
            return StoreWriter()
    return METHODS[name]()
