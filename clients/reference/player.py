"""`--model`: the reference client as a player."""

from spire_mcp.clients.game import Game
from spire_mcp.clients.policies import Router
from spire_mcp.clients.reference.context import CONTEXTS
from spire_mcp.clients.reference.loop import Run
from spire_mcp.clients.reference.memory import memory_method
from spire_mcp.clients.reference.model import LanguageModel
from spire_mcp.clients.seat import Seat
from spire_mcp.records.settings import Settings

CLIENT_NAME = "reference"


class ModelPlayer:
    def __init__(self, settings: Settings, key: str | None = None) -> None:
        self.settings = settings
        self.memory = memory_method(settings)
        self.model = LanguageModel(settings, key)

    async def play(self, seat: Seat) -> None:
        async with seat.game(CLIENT_NAME) as game:
            await self.run(seat, game).play(Router(self.settings.router, seat.seed))

    def run(self, seat: Seat, game: Game) -> Run:
        return Run(seat, game, self.model, CONTEXTS[self.settings.context](), self.memory)
