"""The small gremlins, met in a gang or with their leader."""

from spire_mcp.engine.monsters.enemy import Enemy, Protector


class MadGremlin(Enemy):
    id = "GremlinWarrior"
    rolls_each_turn = False


class SneakyGremlin(Enemy):
    id = "GremlinThief"
    rolls_each_turn = False


class FatGremlin(Enemy):
    id = "GremlinFat"


class ShieldGremlin(Protector):
    id = "GremlinTsundere"
    rolls_each_turn = False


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
