"""The first act's elites."""

from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.common import Metallicize


class GremlinNob(Enemy):
    id = "GremlinNob"


class Lagavulin(Enemy):
    id = "Lagavulin"
    asleep = True
    naps = 0

    def on_fight_start(self) -> None:
        if self.asleep:
            super().on_fight_start()
        else:
            self.set_move("Siphon Soul")

    def plan(self) -> None:
        if self.asleep:
            self.naps += 1
            if self.naps == self.facts.numbers["naps"]:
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
