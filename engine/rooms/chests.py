"""Treasure rooms, and the chest of relics after a boss."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from spire_mcp.compendium.arithmetic import rounded, times
from spire_mcp.engine.relic import USED_UP
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.rewards import Reward, RewardScreen
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

_BOSS_RELICS = 3


class Size(NamedTuple):
    """Each `_below` is the bound on a roll from 0 to 99. One roll decides both gold and tier."""

    name: str
    size_below: int
    gold_below: int
    common_below: int
    uncommon_below: int
    gold: int


_SIZES = (
    Size("SmallChest", 50, 50, 75, 100, 25),
    Size("MediumChest", 83, 35, 35, 85, 50),
    Size("LargeChest", 100, 50, 0, 75, 75),
)


class ChestRoom(Screen):
    type = "CHEST"
    name: str  # The mod's `chest_type`.
    is_open = False

    def choices(self) -> list[str]:
        return [] if self.is_open else ["open"]

    def proceed_button(self) -> str:
        return "proceed"

    def proceed(self) -> None:
        self.game.run.leave_room()


class Chest(ChestRoom):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        roll = game.rng.treasure.below(100)
        self.name = next(size.name for size in _SIZES if roll < size.size_below)
        self.fill()

    def fill(self) -> None:
        size = next(size for size in _SIZES if size.name == self.name)
        roll = self.game.rng.treasure.below(100)
        self.gold = size.gold if roll < size.gold_below else 0
        self.tier = "RARE"
        if roll < size.uncommon_below:
            self.tier = "COMMON" if roll < size.common_below else "UNCOMMON"

    def choose(self, index: int) -> None:
        game, pools = self.game, self.game.run.relic_pools
        self.is_open = True
        rewards: list[Reward] = []
        if game.relic("Cursed Key"):
            deck.add(game, draws.curse(game))
        if self._spend_charge("Matryoshka"):
            tier = "COMMON" if game.rng.relic.chance(0.75) else "UNCOMMON"
            rewards.append(Reward("RELIC", pools.take(tier)))
        if self.gold:
            gold = game.rng.treasure.uniform(times(self.gold, 0.9), times(self.gold, 1.1))
            rewards.append(Reward("GOLD", gold=rounded(gold, 1)))
        relic = Reward("RELIC", pools.take(self.tier))
        rewards.append(relic)
        if game.run.lacks_key("sapphire"):
            key = relic.link = Reward("SAPPHIRE_KEY")
            key.link = relic
            rewards.append(key)
        screen = RewardScreen(game, rewards)
        if self._spend_charge("NlothsMask"):
            screen.drop(next(reward for reward in rewards if reward.kind == "RELIC"))
        screen.open()

    def _spend_charge(self, id: str) -> bool:
        relic = self.game.relic(id)
        if relic is None or relic.counter <= 0:
            return False
        relic.counter = relic.counter - 1 or USED_UP
        return True


class BossChest(ChestRoom):
    name = "BossChest"
    seen = False  # Whether the player has looked at the relics.

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.relics = [game.run.relic_pools.take("BOSS") for _ in range(_BOSS_RELICS)]

    def choose(self, index: int) -> None:
        self.seen = True
        BossRelics(self).open()


class BossRelics(Screen):
    """Skipping shuts the chest, which can be opened again."""

    type = "BOSS_REWARD"

    def __init__(self, chest: BossChest) -> None:
        super().__init__(chest.game)
        self.chest = chest
        self.relics = chest.relics

    def choices(self) -> list[str]:
        return [self.game.ruleset.relics[id].name for id in self.relics]

    def choose(self, index: int) -> None:
        self.close()
        self.chest.is_open = True
        self.game.obtain_relic(self.relics[index])

    def cancel_button(self) -> str:
        return "skip"
