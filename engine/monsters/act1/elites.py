"""The first act's elites."""

from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.common import Metallicize


class GremlinNob(Enemy):
    id = "GremlinNob"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Bellow"
        due = not self.used_lately("Skull Bash") if self.hard else roll < 33
        return "Skull Bash" if due else self.unless_used("Rush", 2, "Skull Bash")


class Lagavulin(Enemy):
    id = "Lagavulin"
    asleep = True
    naps = 0

    def on_fight_start(self) -> None:
        if self.asleep:
            super().on_fight_start()
        else:
            self.set_move("Siphon Soul")

    def choose_move(self, roll: int) -> str:
        return "Sleep" if self.asleep else self.unless_used("Attack", 2, "Siphon Soul")

    def plan(self) -> None:
        if self.asleep:
            self.naps += 1
            if self.naps == 3:
                self._wake("Attack")
                return
            self.set_move("Sleep")
        super().plan()

    def on_damaged(self, lost: int) -> None:
        if self.asleep:
            self._wake("Stunned")

    def _wake(self, move: str) -> None:
        self.asleep = False
        self.set_move(move)
        if shell := self.power(Metallicize):
            self.combat.later(shell.reduce, self.facts.powers[Metallicize.id] or 0)


class Sentry(Enemy):
    id = "Sentry"

    def choose_move(self, roll: int) -> str:
        if self.history:
            return self.unless_used("Beam", 1, "Bolt")
        return "Beam" if self.combat.monsters.index(self) % 2 else "Bolt"
