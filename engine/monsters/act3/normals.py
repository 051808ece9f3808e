"""The third act's ordinary monsters."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy


class Darkling(Enemy):
    id = "Darkling"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Reincarnate":
            self.rise(max(1, self.max_hp * move.amount // 100))
            for relic in self.game.relics:
                relic.on_spawn(self)
            self.on_fight_start()

    def die(self) -> None:
        self.fall()
        self.powers = []
        if self.allies:
            self.interrupt("Regrow")
        else:
            for darkling in self.combat.monsters:
                darkling.perish(announced=False)


class OrbWalker(Enemy):
    id = "Orb Walker"
    hp_rolls = 2


class Spiker(Enemy):
    id = "Spiker"


class Repulsor(Enemy):
    id = "Repulsor"


class Exploder(Enemy):
    id = "Exploder"


class Transient(Enemy):
    id = "Transient"
    hp_rolls = 0
    rolls_each_turn = False


class Maw(Enemy):
    id = "Maw"
    hp_rolls = 0


class SpireGrowth(Enemy):
    id = "Serpent"


class WrithingMass(Enemy):
    id = "WrithingMass"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Implant":
            self.has_implanted = True
            self.combat.later(self.game.obtain_card, self.game.new_card("Parasite"))
