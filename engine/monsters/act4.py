"""The last act's guards, and what they guard."""

from msgspec.structs import replace

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.common import Focus, Strength
from spire_mcp.engine.powers.monsters import BackAttack, Surrounded


class Flanker(Enemy):
    """One of the two that stand on either side of the player."""

    def damage(self, base: int) -> int:
        behind = self.power(BackAttack)
        return super().damage(base) * (100 + (behind.facts.magic if behind else 0)) // 100

    def die(self) -> None:
        super().die()
        self.combat.later(self.game.player.lose_power, Surrounded)
        for ally in self.allies:
            self.combat.later(ally.lose_power, BackAttack)


class SpireShield(Flanker):
    id = "SpireShield"

    def on_fight_start(self) -> None:
        self.combat.later(self.game.player.suffer, Surrounded, 1, self)
        super().on_fight_start()

    def perform(self, move: MoveFacts) -> None:
        if move.name == "Shove" and self.combat.orbs.slots and self.ai.flip():
            move = replace(move, inflict={Focus.id: move.inflict[Strength.id]})
        elif move.name == "Smash" and not move.block:
            move = replace(move, block=self.damage(move.damage or 0))
        super().perform(move)


class SpireSpear(Flanker):
    id = "SpireSpear"


class CorruptHeart(Enemy):
    id = "CorruptHeart"

    def perform(self, move: MoveFacts) -> None:
        if Strength.id in move.gain and (strength := self.power(Strength)):
            strength.amount = max(0, strength.amount)
        super().perform(move)

    def die(self) -> None:
        # The card that kills it is still answered by a last beat.
        powers = self.powers
        super().die()
        self.powers = powers
