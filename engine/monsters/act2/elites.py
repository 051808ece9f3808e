"""The second act's elites."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.monsters.act1.gremlins import GREMLINS
from spire_mcp.engine.monsters.enemy import Enemy, Summoner


class BookOfStabbing(Enemy):
    id = "BookOfStabbing"


class GremlinLeader(Summoner):
    id = "GremlinLeader"
    spots = (-366, -170, -532)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Rally":
            self.summon(move.amount)
        elif move.name == "Encourage":
            self.ai.bits()  # The game picks its words from the same stream as its moves.
            for helper in self.allies:
                self.give(helper, {}, move.amount)

    def helper(self) -> Enemy:
        return self.ai.choice(GREMLINS)(self.game)

    def dismiss(self, helper: Monster) -> None:
        self.combat.later(helper.escape)


class Taskmaster(Enemy):
    id = "SlaverBoss"
    hp_rolls = 2
