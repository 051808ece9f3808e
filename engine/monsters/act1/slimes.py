"""Slimes of every size. The big ones divide."""

from typing import ClassVar

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy


class Dividing(Enemy):
    halves: ClassVar[tuple[tuple[type[Enemy], int], ...]]  # Each with its distance from the parent.

    def on_damaged(self, lost: int) -> None:
        if self.hp * 2 <= self.max_hp and not self.uses("Split"):
            self.interrupt("Split")

    def perform(self, move: MoveFacts) -> None:
        if move.name == "Split":
            self.combat.later(self._divide)
            self.set_move("Split")
        else:
            super().perform(move)

    def plan(self) -> None:
        if self.move.name != "Split":
            super().plan()

    def _divide(self) -> None:
        for kind, distance in self.halves:
            kind(self.game, self.hp).at(self.spot + distance).join()
        self.perish(announced=False)


class SmallAcidSlime(Enemy):
    id = "AcidSlime_S"
    rolls_each_turn = False

    def choose_move(self, roll: int) -> str:
        if self.history:
            return self.unless_used("Tackle", 1, "Lick")
        return "Tackle" if not self.hard and self.ai.flip() else "Lick"


class AcidSlime(Enemy):
    def choose_move(self, roll: int) -> str:
        hard = self.hard
        if roll < (40 if hard else 30):
            if not self.used("Corrosive Spit", 2):
                return "Corrosive Spit"
            return "Tackle" if self.tackles_instead() else "Lick"
        if roll < self.tackle_below():
            if not self.used("Tackle", 2 if hard else 1):
                return "Tackle"
            return self.either(self.spit_chance() if hard else 0.4, "Corrosive Spit", "Lick")
        if self.used("Lick", 1 if hard else 2):
            return self.either(0.4, "Corrosive Spit", "Tackle")
        return "Lick"

    def tackles_instead(self) -> bool:
        return self.ai.flip()

    def tackle_below(self) -> int:
        return 70

    def spit_chance(self) -> float:
        return 0.6


class MediumAcidSlime(AcidSlime):
    id = "AcidSlime_M"

    def tackle_below(self) -> int:
        return 80 if self.hard else 70

    def spit_chance(self) -> float:
        return 0.5


class LargeAcidSlime(Dividing, AcidSlime):
    id = "AcidSlime_L"
    halves = ((MediumAcidSlime, -134), (MediumAcidSlime, 134))

    def tackles_instead(self) -> bool:
        return self.ai.chance(0.6) if self.hard else self.ai.flip()


class SmallSpikeSlime(Enemy):
    id = "SpikeSlime_S"


class MediumSpikeSlime(Enemy):
    id = "SpikeSlime_M"

    def choose_move(self, roll: int) -> str:
        if roll < 30:
            return self.unless_used("Flame Tackle", 2, "Lick")
        return self.unless_used("Lick", 1 if self.hard else 2, "Flame Tackle")


class LargeSpikeSlime(Dividing, MediumSpikeSlime):
    id = "SpikeSlime_L"
    halves = ((MediumSpikeSlime, -134), (MediumSpikeSlime, 134))

    def plan(self) -> None:
        # Unlike the others, it rolls even as it divides.
        self.combat.later(self.roll_move)


class SlimeBoss(Dividing):
    id = "SlimeBoss"
    halves = ((LargeSpikeSlime, -385), (LargeAcidSlime, 120))
    cycle = ("Goop Spray", "Preparing", "Slam")
    rolls_each_turn = False
