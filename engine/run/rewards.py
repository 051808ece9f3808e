"""The list of rewards after a fight, a chest or an event, and the card offer that it opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from spire_mcp.compendium.arithmetic import rounded
from spire_mcp.engine.card import Card
from spire_mcp.engine.pickers import CardOffer
from spire_mcp.engine.run import draws
from spire_mcp.engine.screen import Screen
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

Kind = Literal["GOLD", "STOLEN_GOLD", "RELIC", "POTION", "CARD", "EMERALD_KEY", "SAPPHIRE_KEY"]


class Reward(Stateful):
    link: Reward | None = None  # Taking either of two linked rewards forfeits the other.
    seen = False  # Whether the player has looked at its cards.

    def __init__(
        self, kind: Kind, id: str = "", *, gold: int = 0, cards: list[Card] | None = None
    ) -> None:
        self.kind = kind
        self.id = id  # Of a relic or a potion.
        self.gold = gold
        self.cards = cards or []


def gold_reward(game: Game, amount: int) -> Reward:
    if idol := game.relic("Golden Idol"):
        amount += rounded(amount, idol.amount / 100)
    return Reward("GOLD", gold=amount)


def card_reward(game: Game) -> Reward:
    return Reward("CARD", cards=draws.card_reward(game))


def potion_rewards(game: Game, count: int) -> list[Reward]:
    return [Reward("POTION", draws.any_potion(game)) for _ in range(count)]


def refresh_offers(game: Game, cards: list[Card]) -> None:
    """Let a new relic act on the cards that are already on offer."""
    for relic in game.outside_relics():
        for card in cards:
            relic.on_offer(card)


class RewardScreen(Screen):
    type = "COMBAT_REWARD"

    def __init__(self, game: Game, rewards: list[Reward]) -> None:
        super().__init__(game)
        self.rewards = rewards

    def choices(self) -> list[str]:
        return [reward.kind for reward in self.rewards]

    def can_choose(self, index: int) -> bool:
        game = self.game
        needs_slot = self.rewards[index].kind == "POTION" and game.can_get_potions
        return not needs_slot or None in game.potions

    def choose(self, index: int) -> None:
        game, reward = self.game, self.rewards[index]
        if reward.kind == "CARD":
            reward.seen = True
            CardReward(game, reward.cards, partial(self.drop, reward)).open()
            return
        self.drop(reward)
        if reward.kind == "RELIC":
            game.obtain_relic(reward.id)
            refresh_offers(game, [card for other in self.rewards for card in other.cards])
        elif reward.kind == "POTION":
            game.obtain_potion(reward.id)
        elif reward.gold:
            game.gain_gold(reward.gold)
        else:
            game.run.keys.add("emerald" if reward.kind == "EMERALD_KEY" else "sapphire")

    def drop(self, reward: Reward) -> None:
        self.rewards = [other for other in self.rewards if other not in (reward, reward.link)]

    def proceed_button(self) -> str:
        return "proceed"

    def proceed(self) -> None:
        if self.under and (self.game.run.room == "EventRoom" or self.game.in_combat):
            self.close()
        else:
            self.game.run.leave_room()

    def cancel_button(self) -> str | None:
        return "skip" if self.game.run.room == "ShopRoom" else None


class CardReward(CardOffer):
    """A card for the deck. `taken` is called unless the offer is skipped."""

    def __init__(
        self, game: Game, cards: list[Card], taken: Callable[[], object] | None = None
    ) -> None:
        super().__init__(game, cards, game.obtain_card, skippable=True)
        self.taken = taken
        self.bowl = game.relic("Singing Bowl")

    def choices(self) -> list[str]:
        return super().choices() + (["bowl"] if self.bowl else [])

    def choose(self, index: int) -> None:
        if self.bowl and index == len(self.cards):
            self.close()
            self.game.player.gain_max_hp(self.bowl.amount)
        else:
            super().choose(index)
        if self.taken:
            self.taken()
