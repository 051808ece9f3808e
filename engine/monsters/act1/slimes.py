"""Slimes of every size. The big ones divide."""

from typing import ClassVar

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy


class Dividing(Enemy):
    halves: ClassVar[tuple[tuple[type[Enemy], int], ...]]  # Each with its distance from the parent.

    def on_damaged(self, lost: int) -> None:
        percent = self.game.ruleset.powers["Split"].magic
        if self.hp_at_most(percent) and not self.uses("Split"):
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


class MediumAcidSlime(Enemy):
    id = "AcidSlime_M"


class LargeAcidSlime(Dividing):
    id = "AcidSlime_L"
    halves = ((MediumAcidSlime, -134), (MediumAcidSlime, 134))


class SmallSpikeSlime(Enemy):
    id = "SpikeSlime_S"


class MediumSpikeSlime(Enemy):
    id = "SpikeSlime_M"


class LargeSpikeSlime(Dividing):
    id = "SpikeSlime_L"
    halves = ((MediumSpikeSlime, -134), (MediumSpikeSlime, 134))

    def plan(self) -> None:
        # Unlike the others, it rolls even as it divides.
        self.combat.later(self.roll_move)


class SlimeBoss(Dividing):
    id = "SlimeBoss"
    halves = ((LargeSpikeSlime, -385), (LargeAcidSlime, 120))
    rolls_each_turn = False
