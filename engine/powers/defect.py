"""Powers that the Defect's cards give."""

from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.orbs import Lightning
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Countdown, Power, ThisTurn
from spire_mcp.engine.powers.bases import RandomSupply, Repeater
from spire_mcp.engine.powers.common import Energized, Focus


class Amplify(Repeater):
    id = "Amplify"
    repeats = "POWER"


class Bias(Power):
    id = "Bias"

    def on_turn_start(self) -> None:
        self.combat.later(self.owner.gain, Focus, -self.amount)


class Charged(Energized):
    id = "EnergizedBlue"


class CreativeAI(RandomSupply):
    id = "Creative AI"
    kind = "POWER"


class EchoForm(Power):
    id = "Echo Form"
    misc: int = 0  # The cards that it has repeated this turn.

    def on_turn_start(self) -> None:
        self.misc = 0

    def on_play(self, play: Play) -> None:
        if not play.echo and self.combat.played_this_turn - self.misc <= self.amount:
            self.misc += 1
            play.repeat()


class Electro(Power):
    id = "Electro"
    stacks = False
    spreads_lightning = True


class Equilibrium(Countdown):
    id = "Equilibrium"
    keeps_hand = True

    def on_turn_end(self) -> None:
        for card in self.combat.piles.hand:
            card.retain_once |= not card.facts.ethereal


class Heatsink(Power):
    id = "Heatsink"

    def on_play(self, play: Play) -> None:
        if play.card.type == "POWER":
            self.combat.first(self.combat.piles.draw, self.amount)


class Hello(Power):
    id = "Hello"

    def on_turn_start(self) -> None:
        commons = self.game.ruleset.characters[self.game.character].cards["COMMON"]
        for _ in range(self.amount):
            made = self.game.rng.card_random.choice(commons)
            self.combat.later(self.combat.piles.create_in_hand, made)


class LockOn(Countdown):
    id = "Lockon"

    def orb_damage_received(self, damage: int) -> int:
        return damage * (100 + self.facts.magic) // 100


class Loop(Power):
    id = "Loop"

    def on_turn_start(self) -> None:
        for orb in self.combat.orbs.held[:1] * self.amount:
            orb.on_turn_start()
            orb.on_turn_end()


class MachineLearning(Power):
    id = "Draw"

    def extra_draw(self) -> int:
        return self.amount


class Rebound(ThisTurn):
    id = "Rebound"
    armed = False  # The card that gives the power does not use it up.

    def after_play(self, play: Play) -> None:
        if self.armed:
            play.fate = "top"
            self.combat.later(self.reduce)
        self.armed = True


class Repair(Power):
    id = "Repair"

    def on_victory(self) -> None:
        self.owner.heal(self.amount)


class StaticDischarge(Power):
    id = "StaticDischarge"

    def on_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if amount > 0 and harm == "attack" and source and source is not self.owner:
            for _ in range(self.amount):
                self.combat.first(self.combat.orbs.channel, Lightning)


class Storm(Power):
    id = "Storm"

    def on_play(self, play: Play) -> None:
        if play.card.type == "POWER":
            play.channel(Lightning, self.amount)
