"""Powers that colourless cards give."""

from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Countdown, Power
from spire_mcp.engine.powers.bases import RandomSupply
from spire_mcp.engine.powers.common import Artifact, Shackled


class Magnetism(RandomSupply):
    id = "Magnetism"
    kind = "colorless"


class Mayhem(Power):
    id = "Mayhem"

    def on_turn_start(self) -> None:
        for _ in range(self.amount):
            self.combat.later(self._aim)

    def _aim(self) -> None:
        """By now the turn's draw is queued, so the card comes from what the draw leaves."""
        self.combat.later(self.combat.play_top_card, self.combat.random_enemy())


class NoBlock(Countdown):
    id = "NoBlockPower"
    just_applied = False


class Omega(Power):
    id = "OmegaPower"

    def on_turn_end(self) -> None:
        self.combat.later(self.combat.hit_all, self.amount)


class Fuse(Power):
    """Given as an amount of damage, which it deals to all enemies when its own count runs out."""

    damage: int

    def __init__(self, owner: Creature, amount: int, source: Creature | None) -> None:
        super().__init__(owner, owner.game.ruleset.powers[self.id].magic, source)
        self.damage = amount


class Panache(Fuse):
    id = "Panache"

    def stack(self, other: Power) -> None:
        self.damage += other.damage or 0

    def on_turn_start(self) -> None:
        self.amount = self.facts.magic

    def on_play(self, play: Play) -> None:
        self.amount -= 1
        if not self.amount:
            self.amount = self.facts.magic
            self.combat.later(self.combat.hit_all, self.damage)


class TheBomb(Fuse):
    id = "TheBomb"
    separate = True

    def on_turn_end(self) -> None:
        self.combat.later(self.reduce)
        if self.amount == 1:
            self.combat.later(self.combat.hit_all, self.damage)


class Sadistic(Power):
    id = "Sadistic"

    def before_applying(self, power: Power) -> None:
        target = power.owner
        if target is self.owner or target.power(Artifact) or isinstance(power, Shackled):
            return
        if power.is_debuff:
            self.combat.later(target.take_hit, self.amount, self.owner, "thorns")
