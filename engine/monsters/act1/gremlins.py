"""The small gremlins, met in a gang or with their leader."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy


class MadGremlin(Enemy):
    id = "GremlinWarrior"
    rolls_each_turn = False


class SneakyGremlin(Enemy):
    id = "GremlinThief"
    rolls_each_turn = False


class FatGremlin(Enemy):
    id = "GremlinFat"


class ShieldGremlin(Enemy):
    id = "GremlinTsundere"
    rolls_each_turn = False

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Protect":
            self.combat.later(self.shield_ally, move.amount)


class GremlinWizard(Enemy):
    id = "GremlinWizard"
    rolls_each_turn = False

    @property
    def left_edge(self) -> int:
        return self.spot - 35


# What a gang or a summons draws from.
GREMLINS: tuple[type[Enemy], ...] = (
    MadGremlin, MadGremlin, SneakyGremlin, SneakyGremlin,
    FatGremlin, FatGremlin, ShieldGremlin, GremlinWizard,
)  # fmt: skip
