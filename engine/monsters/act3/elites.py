"""The third act's elites and their helpers."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy, Summoner
from spire_mcp.engine.powers.monsters import MonsterIntangible


class GiantHead(Enemy):
    id = "GiantHead"


class Nemesis(Enemy):
    id = "Nemesis"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if not self.power(MonsterIntangible):
            self.combat.later(self.gain, MonsterIntangible)


class Reptomancer(Summoner):
    id = "Reptomancer"
    hp_rolls = 2
    spots = (210, -220, 180, -250)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Summon":
            self.summon(move.amount)

    def helper(self) -> Enemy:
        return Dagger(self.game)


class Dagger(Enemy):
    id = "Dagger"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Explode":
            self.combat.later(self.lose_hp, self.hp, self)
