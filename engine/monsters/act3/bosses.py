"""The third act's bosses."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.monsters import Curiosity, Unawakened


class AwakenedOne(Enemy):
    id = "AwakenedOne"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Rebirth":
            self.rise(self.max_hp)

    def die(self) -> None:
        if self.uses("Rebirth"):
            super().die()
            for ally in self.allies:
                self.combat.later(ally.escape)
            return
        self.fall()
        self.combat.first(self._drop_waiting_plays)
        self.powers = [
            power
            for power in self.powers
            if not power.is_debuff and not isinstance(power, Curiosity | Unawakened)
        ]
        self.interrupt("Rebirth")

    def _drop_waiting_plays(self) -> None:
        self.combat.plays.clear()
        self.combat.piles.limbo.clear()


class TimeEater(Enemy):
    id = "TimeEater"

    def perform(self, move: MoveFacts) -> None:
        if move.name == "Haste":
            self.combat.later(self.lose_debuffs)
            self.combat.later(self.heal, self.max_hp * move.amount // 100 - self.hp)
        super().perform(move)


class Deca(Enemy):
    id = "Deca"


class Donu(Enemy):
    id = "Donu"
