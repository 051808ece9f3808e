"""The first act's beasts and people."""

from typing import ClassVar

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.monsters import Thievery


class Cultist(Enemy):
    id = "Cultist"
    opening = ("Incantation",)
    cycle = ("Dark Strike",)


class JawWorm(Enemy):
    id = "JawWorm"
    in_pack = False

    def on_fight_start(self) -> None:
        if self.in_pack:
            self.perform(self.facts.moves["Bellow"])

    def choose_move(self, roll: int) -> str:
        if not self.history and not self.in_pack:
            return "Chomp"
        if roll < 25:
            return self.either(0.5625, "Bellow", "Thrash") if self.used("Chomp") else "Chomp"
        if roll < 55:
            return self.either(0.357, "Chomp", "Bellow") if self.used("Thrash", 2) else "Thrash"
        return self.either(0.416, "Chomp", "Thrash") if self.used("Bellow") else "Bellow"


class Louse(Enemy):
    trick: ClassVar[str]

    def choose_move(self, roll: int) -> str:
        if roll < 25:
            return self.unless_used(self.trick, 1 if self.hard else 2, "Bite")
        return self.unless_used("Bite", 2, self.trick)


class RedLouse(Louse):
    id = "FuzzyLouseNormal"
    trick = "Grow"


class GreenLouse(Louse):
    id = "FuzzyLouseDefensive"
    trick = "Spit Web"


class FungiBeast(Enemy):
    id = "FungiBeast"

    def choose_move(self, roll: int) -> str:
        if roll < 60:
            return self.unless_used("Bite", 2, "Grow")
        return self.unless_used("Grow", 1, "Bite")


class BlueSlaver(Enemy):
    id = "SlaverBlue"

    def choose_move(self, roll: int) -> str:
        if roll >= 40 and not self.used("Stab", 2):
            return "Stab"
        return self.unless_used("Rake", 1 if self.hard else 2, "Stab")


class RedSlaver(Enemy):
    id = "SlaverRed"

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Stab"
        if not self.uses("Entangle"):
            if roll >= 75:
                return "Entangle"
        elif roll >= 55 and not self.used("Stab", 2):
            return "Stab"
        return self.unless_used("Scrape", 1 if self.hard else 2, "Stab")


class Looter(Enemy):
    id = "Looter"
    rolls_each_turn = False
    loot = 0

    def choose_move(self, roll: int) -> str:
        if len(self.history) < 2:
            return "Mug"
        if self.used("Mug"):
            return self.either(0.5, "Smoke Screen", "Lunge")
        return "Smoke Screen" if self.used("Lunge") else "Escape"

    def perform(self, move: MoveFacts) -> None:
        if move.damage is not None:
            self.chatter()
            self.combat.later(self._steal)
        elif move.name == "Escape":
            self.combat.later(self.escape)
        super().perform(move)

    def chatter(self) -> None:
        """The game picks a thief's remarks from the same stream as its moves."""
        if len(self.history) == 1:
            self.ai.bits()

    def _steal(self) -> None:
        gold = min(self.game.gold, self.amount(Thievery))
        self.game.gold -= gold
        self.loot += gold

    def die(self) -> None:
        self.combat.stolen_gold += self.loot
        super().die()
