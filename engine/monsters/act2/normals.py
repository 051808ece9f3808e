"""The second act's ordinary monsters."""

from msgspec.structs import replace

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.act1.normals import Looter
from spire_mcp.engine.monsters.enemy import Enemy, Protector


class Byrd(Enemy):
    id = "Byrd"
    no_roll_after = "Butt"


class Chosen(Enemy):
    id = "Chosen"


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

    def perform(self, move: MoveFacts) -> None:
        # Its Block comes before its attack, and so meets any Thorns.
        self.give(self, {}, move.block)
        super().perform(replace(move, block=0))


class Centurion(Protector):
    id = "Centurion"


class Mystic(Enemy):
    id = "Healer"

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Heal":
            for monster in self.combat.enemies():
                self.combat.later(monster.heal, move.amount)


class SnakePlant(Enemy):
    id = "SnakePlant"


class Snecko(Enemy):
    id = "Snecko"


class Pointy(Enemy):
    id = "BanditChild"
    rolls_each_turn = False


class Romeo(Enemy):
    id = "BanditLeader"
    rolls_each_turn = False


class Bear(Enemy):
    id = "BanditBear"
    rolls_each_turn = False
