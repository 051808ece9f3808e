"""Rest sites."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spire_mcp.compendium.figures import rest_heal
from spire_mcp.engine.card import Card
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.relic_pools import CAMP_TOOLS
from spire_mcp.engine.run.rewards import CardReward, Reward, RewardScreen
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game


class RestSite(Screen):
    """Each option is the method of the same name."""

    type = "REST"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        for relic in game.relics:
            relic.on_enter_rest_site()
        girya = game.relic("Girya")
        usable = {
            "rest": not game.relic("Coffee Dripper"),
            "smith": not game.relic("Fusion Hammer") and deck.upgradable(game),
            "lift": girya and girya.counter < girya.amount,
            "toke": deck.removable(game),
            "dig": True,
            "recall": game.run.lacks_key("ruby"),
        }
        tools = [CAMP_TOOLS[relic.id] for relic in game.relics if relic.id in CAMP_TOOLS]
        self.options = [option for option in ("rest", "smith", *tools, "recall") if usable[option]]
        game.run.phase = "INCOMPLETE" if self.options else "COMPLETE"

    def choices(self) -> list[str]:
        return self.options

    def choose(self, index: int) -> None:
        getattr(self, self.options[index])()

    def proceed_button(self) -> str | None:
        return None if self.options else "proceed"

    def proceed(self) -> None:
        self.game.run.leave_room()

    def rest(self) -> None:
        game = self.game
        self._finish()
        game.player.heal(rest_heal(game.ruleset, game.player.max_hp, game.relics))
        if game.relic("Dream Catcher"):
            CardReward(game, draws.card_reward(game)).open()

    def smith(self) -> None:
        cards = deck.upgradable(self.game)
        deck.pick(self.game, cards, self._upgrade, purpose="upgrade", cancellable=True)

    def toke(self) -> None:
        cards = deck.removable(self.game)
        deck.pick(self.game, cards, self._remove, purpose="purge", cancellable=True)

    def lift(self) -> None:
        self._finish()
        if girya := self.game.relic("Girya"):
            girya.counter += 1

    def dig(self) -> None:
        self._finish()
        pools = self.game.run.relic_pools
        RewardScreen(self.game, [Reward("RELIC", pools.take(pools.roll_tier()))]).open()

    def recall(self) -> None:
        self._finish()
        self.game.run.keys.add("ruby")

    def _upgrade(self, cards: list[Card]) -> None:
        self._finish()
        deck.upgrade(cards)

    def _remove(self, cards: list[Card]) -> None:
        self._finish()
        deck.remove(self.game, cards)

    def _finish(self) -> None:
        self.options = []
        self.game.run.phase = "COMPLETE"
