"""The first act's beasts and people."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.monsters import Thievery


class Cultist(Enemy):
    id = "Cultist"


class JawWorm(Enemy):
    id = "JawWorm"

    def on_fight_start(self) -> None:
        super().on_fight_start()
        if self.in_pack:
            self.perform(self.facts.moves["Bellow"])


class RedLouse(Enemy):
    id = "FuzzyLouseNormal"


class GreenLouse(Enemy):
    id = "FuzzyLouseDefensive"


class FungiBeast(Enemy):
    id = "FungiBeast"


class BlueSlaver(Enemy):
    id = "SlaverBlue"


class RedSlaver(Enemy):
    id = "SlaverRed"


class Looter(Enemy):
    id = "Looter"
    rolls_each_turn = False
    loot = 0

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
