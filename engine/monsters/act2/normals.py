"""The second act's ordinary monsters."""

from msgspec.structs import replace

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.act1.normals import Looter
from spire_mcp.engine.monsters.enemy import Enemy


class Byrd(Enemy):
    id = "Byrd"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return self.either(0.375, "Caw", "Peck")
        if self.used("Stunned"):
            return "Butt"
        if roll < 50:
            return self.either(0.4, "Swoop", "Caw") if self.used("Peck", 2) else "Peck"
        if roll < 70:
            return self.either(0.375, "Caw", "Peck") if self.used("Swoop") else "Swoop"
        return self.either(0.2857, "Swoop", "Peck") if self.used("Caw") else "Caw"

    def plan(self) -> None:
        if self.move.name == "Butt":
            self.set_move("Fly")
        else:
            super().plan()


class Chosen(Enemy):
    id = "Chosen"

    def choose_move(self, roll: int) -> str:
        if not self.history and not self.hard:
            return "Poke"
        if not self.uses("Hex"):
            return "Hex"
        if self.used("Debilitate") or self.used("Drain"):
            return "Jolt" if roll < 40 else "Poke"
        return "Debilitate" if roll < 50 else "Drain"


class Mugger(Looter):
    id = "Mugger"

    def chatter(self) -> None:
        self.ai.bits()
        if len(self.history) == 2:
            self.ai.bits()

    def die(self) -> None:
        self.ai.bits()  # Its last words.
        super().die()


class ShelledParasite(Enemy):
    id = "Shelled Parasite"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            if self.hard:
                return "Fell"
            return "Double Strike" if self.ai.flip() else "Suck"
        if roll < 20:
            return self.reroll(20, 99) if self.used("Fell") else "Fell"
        if roll < 60:
            return self.unless_used("Double Strike", 2, "Suck")
        return self.unless_used("Suck", 2, "Double Strike")

    def plan(self) -> None:
        if self.move.name == "Stunned":
            self.set_move("Fell")  # Never made, but it rules that move out of the roll.
        super().plan()

    def strike(self, base: int) -> int:
        drained = super().strike(base)
        if drained and self.move.name == "Suck":
            self.combat.first(self.heal, drained)
        return drained

    def on_armor_broken(self) -> None:
        self.combat.later(self.set_move, "Stunned")


class SphericGuardian(Enemy):
    id = "SphericGuardian"
    hp_rolls = 0
    opening = ("Activate", "Rattle")
    cycle = ("Slam", "Harden")

    def perform(self, move: MoveFacts) -> None:
        # Its Block comes before its attack, and so meets any Thorns.
        self.give(self, {}, move.block)
        super().perform(replace(move, block=0))


class Centurion(Enemy):
    id = "Centurion"

    def choose_move(self, roll: int) -> str:
        special = "Protect" if self.allies else "Fury"
        if roll >= 65 and not self.used("Protect", 2) and not self.used("Fury", 2):
            return special
        return self.unless_used("Slash", 2, special)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Protect":
            self.combat.later(self.shield_ally, move.amount)


class Mystic(Enemy):
    id = "Healer"

    def choose_move(self, roll: int) -> str:
        wounds = sum(monster.max_hp - monster.hp for monster in self.combat.enemies())
        if wounds > (20 if self.hard else 15) and not self.used("Heal", 2):
            return "Heal"
        if roll >= 40 and not self.used("Attack", 1 if self.hard else 2):
            return "Attack"
        return self.unless_used("Buff", 2, "Attack")

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Heal":
            for monster in self.combat.enemies():
                self.combat.later(monster.heal, move.amount)


class SnakePlant(Enemy):
    id = "SnakePlant"

    def choose_move(self, roll: int) -> str:
        spores = "Enfeebling Spores"
        if roll < 65:
            return self.unless_used("Chomp", 2, spores)
        too_soon = self.used_lately(spores) if self.hard else self.used(spores)
        return "Chomp" if too_soon else spores


class Snecko(Enemy):
    id = "Snecko"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Perplexing Glare"
        return "Tail Whip" if roll < 40 else self.unless_used("Bite", 2, "Tail Whip")


class Pointy(Enemy):
    id = "BanditChild"
    rolls_each_turn = False


class Romeo(Enemy):
    id = "BanditLeader"
    rolls_each_turn = False

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Mock"
        if self.used("Mock"):
            return "Agonizing Slash"
        return self.unless_used("Cross Slash", 2 if self.hard else 1, "Agonizing Slash")


class Bear(Enemy):
    id = "BanditBear"
    opening = ("Hug",)
    cycle = ("Lunge", "Maul")
    rolls_each_turn = False
