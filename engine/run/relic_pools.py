"""The relics still to be found, shuffled once for the whole run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

BOTTLES = {"Bottled Flame": "ATTACK", "Bottled Lightning": "SKILL", "Bottled Tornado": "POWER"}
CAMP_TOOLS = {"Girya": "lift", "Peace Pipe": "toke", "Shovel": "dig"}

_TIERS = ("COMMON", "UNCOMMON", "RARE", "SHOP", "BOSS")
_WHEN_EMPTY = {"COMMON": "UNCOMMON", "UNCOMMON": "RARE", "SHOP": "UNCOMMON"}


class RelicPools(Stateful):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.by_tier = {
            tier: [
                id for id in game.ruleset.relic_pool(game.character, tier) if id not in game.locked
            ]
            for tier in _TIERS
        }
        for pool in self.by_tier.values():
            game.rng.relic.shuffle(pool)

    def roll_tier(self, elite: bool = False) -> str:
        roll = self.game.rng.relic.below(100)
        if self.game.run.act == 4 and not elite:
            return "UNCOMMON"
        return "COMMON" if roll < 50 else "UNCOMMON" if roll < 83 else "RARE"

    def take(self, tier: str, from_back: bool = False) -> str:
        """Shops take from the back. So does any second try, after a relic that cannot turn up."""
        pool = self.by_tier[tier]
        while pool:
            id = pool.pop(-1 if from_back and tier != "BOSS" else 0)
            if self._can_turn_up(id):
                return id
            from_back = True
        if tier in _WHEN_EMPTY:
            return self.take(_WHEN_EMPTY[tier])
        return "Red Circlet" if tier == "BOSS" else "Circlet"

    def take_instant(self, tier: str | None = None) -> str:
        """A relic that an event can hand over, since picking it up opens no screen."""
        tier = tier or self.roll_tier()
        while (id := self.take(tier)) in BOTTLES or id == "Whetstone":
            pass
        return id

    def discard(self, id: str) -> None:
        for pool in self.by_tier.values():
            if id in pool:
                pool.remove(id)

    def _can_turn_up(self, id: str) -> bool:
        game, run, rules = self.game, self.game.run, self.game.ruleset.pools
        if run.floor > rules.last_floor.get(id, run.floor):
            return False
        if id in rules.not_sold:
            return run.room != "ShopRoom"
        if id in rules.replaces:
            return game.relic(rules.replaces[id]) is not None
        if id in CAMP_TOOLS:
            return sum(relic.id in CAMP_TOOLS for relic in game.relics) < 2
        if id in BOTTLES:
            return any(c.type == BOTTLES[id] and c.facts.rarity != "BASIC" for c in game.deck)
        return id != "Ectoplasm" or run.act == 1
