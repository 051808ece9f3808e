"""The second act's elites."""

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.monsters.act1.gremlins import GREMLINS
from spire_mcp.engine.monsters.enemy import Enemy, Summoner


class BookOfStabbing(Enemy):
    id = "BookOfStabbing"

    def choose_move(self, roll: int) -> str:
        if roll < 15:
            return self.unless_used("Single Stab", 1, "Multi-Stab")
        return self.unless_used("Multi-Stab", 2, "Single Stab")

    def figures(self, move: MoveFacts) -> dict[str, int]:
        if move.name != "Multi-Stab":
            return {}
        return {"hits": move.hits + (len(self.history) if self.hard else self.uses(move.name))}


class GremlinLeader(Summoner):
    id = "GremlinLeader"
    spots = (-366, -170, -532)

    def choose_move(self, roll: int) -> str:
        helpers = len(self.allies)
        if helpers == 1:
            if roll < 50:
                return self.reroll(50, 99) if self.used("Rally") else "Rally"
            if roll < 80:
                return self.unless_used("Encourage", 1, "Stab")
            return self.reroll(0, 80) if self.used("Stab") else "Stab"
        support, below = ("Encourage", 66) if helpers else ("Rally", 75)
        if roll < below:
            return self.unless_used(support, 1, "Stab")
        return self.unless_used("Stab", 1, support)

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
