"""The third act's bosses."""

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.monsters import Curiosity, Unawakened


class AwakenedOne(Enemy):
    id = "AwakenedOne"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Slash"
        if not self.uses("Rebirth"):
            if roll < 25:
                return self.unless_used("Soul Strike", 1, "Slash")
            return self.unless_used("Slash", 2, "Soul Strike")
        if self.used("Rebirth"):
            return "Dark Echo"
        if roll < 50:
            return self.unless_used("Sludge", 2, "Tackle")
        return self.unless_used("Tackle", 2, "Sludge")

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

    def choose_move(self, roll: int) -> str:
        if self.hp < self.max_hp // 2 and not self.uses("Haste"):
            return "Haste"
        if roll < 45:
            return self.reroll(50, 99) if self.used("Reverberate", 2) else "Reverberate"
        if roll < 80:
            if self.used("Head Slam"):
                return self.either(0.66, "Reverberate", "Ripple")
            return "Head Slam"
        return self.reroll(0, 74) if self.used("Ripple") else "Ripple"

    def perform(self, move: MoveFacts) -> None:
        if move.name == "Haste":
            self.combat.later(self.lose_debuffs)
            self.combat.later(self.heal, self.max_hp // 2 - self.hp)
        super().perform(move)


class Deca(Enemy):
    id = "Deca"


class Donu(Enemy):
    id = "Donu"
