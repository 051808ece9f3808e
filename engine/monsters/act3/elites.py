"""The third act's elites and their helpers."""

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy, Summoner
from spire_mcp.engine.powers.monsters import MonsterIntangible


class GiantHead(Enemy):
    id = "GiantHead"
    MOST_RAISES = 6

    def choose_move(self, roll: int) -> str:
        if len(self.history) >= (3 if self.hard else 4):
            return "It Is Time"
        if roll < 50:
            return self.unless_used("Glare", 2, "Count")
        return self.unless_used("Count", 2, "Glare")

    def figures(self, move: MoveFacts) -> dict[str, int]:
        if move.name != "It Is Time":
            return {}
        raises = min(self.uses(move.name), self.MOST_RAISES)
        return {"damage": (move.damage or 0) + move.amount * raises}


class Nemesis(Enemy):
    id = "Nemesis"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Attack" if roll < 50 else "Debuff"
        if roll < 30:
            if not self.used("Scythe"):
                return "Scythe"
            return "Attack" if self.ai.flip() else "Debuff"
        if roll < 65:
            if not self.used("Attack", 2):
                return "Attack"
            return "Scythe" if self.ai.flip() else "Debuff"
        if not self.used("Debuff"):
            return "Debuff"
        return "Scythe" if self.ai.flip() else "Attack"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if not self.power(MonsterIntangible):
            self.combat.later(self.gain, MonsterIntangible)


class Reptomancer(Summoner):
    id = "Reptomancer"
    hp_rolls = 2
    spots = (210, -220, 180, -250)

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Summon"
        if roll < 33:
            return self.reroll(33, 99) if self.used("Snake Strike") else "Snake Strike"
        if roll < 66:
            return "Summon" if self.free_spots() and not self.used("Summon", 2) else "Snake Strike"
        return self.reroll(0, 65) if self.used("Big Bite") else "Big Bite"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Summon":
            self.summon(move.amount)

    def helper(self) -> Enemy:
        return Dagger(self.game)


class Dagger(Enemy):
    id = "Dagger"
    opening = ("Stab",)
    cycle = ("Explode",)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Explode":
            self.combat.later(self.lose_hp, self.hp, self)
