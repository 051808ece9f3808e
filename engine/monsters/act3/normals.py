"""The third act's ordinary monsters."""

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.monsters import Constricted


class Darkling(Enemy):
    id = "Darkling"

    def choose_move(self, roll: int) -> str:
        if self.half_dead:
            return "Reincarnate"
        if not self.history:
            return "Harden" if roll < 50 else "Nip"
        if roll < 40:
            in_middle = self.combat.monsters.index(self) % 2
            return self.reroll(40, 99) if in_middle or self.used("Chomp") else "Chomp"
        if roll < 70:
            return self.unless_used("Harden", 1, "Nip")
        return self.reroll(0, 99) if self.used("Nip", 2) else "Nip"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Reincarnate":
            self.rise(self.max_hp // 2)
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

    def choose_move(self, roll: int) -> str:
        if roll < 40:
            return self.unless_used("Swipe", 2, "Laser")
        return self.unless_used("Laser", 2, "Swipe")


class Spiker(Enemy):
    id = "Spiker"

    def choose_move(self, roll: int) -> str:
        if self.uses("Spike") > 5 or (roll < 50 and not self.used("Cut")):
            return "Cut"
        return "Spike"


class Repulsor(Enemy):
    id = "Repulsor"

    def choose_move(self, roll: int) -> str:
        return "Ram" if roll < 20 and not self.used("Ram") else "Repulse"


class Exploder(Enemy):
    id = "Exploder"
    opening = ("Slam", "Slam")
    cycle = ("Explode",)


class Transient(Enemy):
    id = "Transient"
    hp_rolls = 0
    rolls_each_turn = False

    def figures(self, move: MoveFacts) -> dict[str, int]:
        return {"damage": (move.damage or 0) + move.amount * len(self.history)}


class Maw(Enemy):
    id = "Maw"
    hp_rolls = 0

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Roar"
        if self.used("Nom"):
            return "Drool"
        return "Nom" if roll < 50 else self.unless_used("Slam", 1, "Drool")

    def figures(self, move: MoveFacts) -> dict[str, int]:
        return {"hits": len(self.history) // 2 + 1} if move.name == "Nom" else {}


class SpireGrowth(Enemy):
    id = "Serpent"

    def choose_move(self, roll: int) -> str:
        may_constrict = not self.game.player.power(Constricted) and not self.used("Constrict")
        tackles = roll < 50 and not self.used("Quick Tackle", 2)
        if may_constrict and (self.hard or not tackles):
            return "Constrict"
        return "Quick Tackle" if tackles else self.unless_used("Smash", 2, "Quick Tackle")


class WrithingMass(Enemy):
    id = "WrithingMass"
    has_implanted = False

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Multi-Strike" if roll < 33 else "Flail" if roll < 66 else "Wither"
        if roll < 10:
            return self.reroll(10, 99) if self.used("Strong Strike") else "Strong Strike"
        if roll < 20:
            if not self.has_implanted and not self.used("Implant"):
                return "Implant"
            return "Strong Strike" if self.ai.chance(0.1) else self.reroll(20, 99)
        if roll < 40:
            if not self.used("Wither"):
                return "Wither"
            return self.reroll(0, 19) if self.ai.chance(0.4) else self.reroll(40, 99)
        if roll < 70:
            if not self.used("Multi-Strike"):
                return "Multi-Strike"
            return "Flail" if self.ai.chance(0.3) else self.reroll(0, 39)
        return self.reroll(0, 69) if self.used("Flail") else "Flail"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Implant":
            self.has_implanted = True
            self.combat.later(self.game.obtain_card, self.game.new_card("Parasite"))
