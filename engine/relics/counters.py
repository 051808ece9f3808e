"""Relics that count turns, plays or shuffles up to their effect."""

from typing import ClassVar

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import common as powers
from spire_mcp.engine.relic import NO_COUNTER, Relic, relic


class Counter(Relic):
    """Its count carries over from fight to fight."""

    counts: ClassVar[str | None] = None  # The type of card whose plays it counts, or "any".

    def on_pickup(self) -> None:
        self.counter = 0

    def on_play(self, play: Play) -> None:
        if self.counts in (play.card.type, "any"):
            self.count()

    def count(self) -> None:
        self.counter += 1
        if self.counter >= self.facts.every:
            self.counter = 0
            self.reward()

    def reward(self) -> None:
        self.combat.later(self.player.gain_energy, self.amount)


class TurnCounter(Counter):
    def on_turn_start(self) -> None:
        self.count()


class PerTurnCounter(Counter):
    """Its count starts again each turn."""

    def on_pickup(self) -> None:
        self.counter = NO_COUNTER

    def on_turn_start(self) -> None:
        self.counter = 0

    def on_victory(self) -> None:
        self.counter = NO_COUNTER


@relic("Happy Flower")
class HappyFlower(TurnCounter): ...


@relic("Incense Burner")
class IncenseBurner(TurnCounter):
    def reward(self) -> None:
        self.combat.later(self.player.gain, powers.Intangible, self.amount)


@relic("Inserter")
class Inserter(TurnCounter):
    def reward(self) -> None:
        self.combat.later(self.combat.orbs.add_slots, self.amount)


@relic("Sundial")
class Sundial(Counter):
    def on_shuffle(self) -> None:
        self.count()


@relic("Nunchaku")
class Nunchaku(Counter):
    counts = "ATTACK"


@relic("InkBottle")
class InkBottle(Counter):
    counts = "any"

    def reward(self) -> None:
        self.combat.later(self.combat.piles.draw, self.amount)


@relic("Pen Nib")
class PenNib(Counter):
    counts = "ATTACK"

    def count(self) -> None:
        self.counter = (self.counter + 1) % self.facts.every
        self.on_fight_start()

    def on_fight_start(self) -> None:
        if self.counter == self.facts.every - 1:
            self.combat.later(self.player.gain, powers.PenNib)


@relic("Kunai")
class Kunai(PerTurnCounter):
    counts = "ATTACK"

    def reward(self) -> None:
        self.combat.later(self.player.gain, powers.Dexterity, self.amount)


@relic("Shuriken")
class Shuriken(PerTurnCounter):
    counts = "ATTACK"

    def reward(self) -> None:
        self.combat.later(self.player.gain, powers.Strength, self.amount)


@relic("Ornamental Fan")
class OrnamentalFan(PerTurnCounter):
    counts = "ATTACK"

    def reward(self) -> None:
        self.combat.later(self.player.gain_block, self.amount)


@relic("Letter Opener")
class LetterOpener(PerTurnCounter):
    counts = "SKILL"

    def reward(self) -> None:
        self.combat.later(self.combat.hit_all, self.amount)


class PlayTally(Relic):
    """Shows how many cards were played this turn."""

    def on_fight_start(self) -> None:
        self.counter = 0

    def before_play(self, play: Play) -> None:
        self.counter += 1

    def on_victory(self) -> None:
        self.counter = NO_COUNTER


@relic("Velvet Choker")
class VelvetChoker(PlayTally):
    restricts = True

    def on_turn_start(self) -> None:
        self.counter = 0

    def allows(self, combat: Combat, card: Card) -> bool:
        return self.counter < self.amount


@relic("Pocketwatch")
class Pocketwatch(PlayTally):
    def after_turn_draw(self) -> None:
        if self.combat.turn > 1 and self.counter <= self.facts.extra:
            self.combat.later(self.combat.piles.draw, self.amount)
        self.counter = 0


@relic("HornCleat", "CaptainsWheel")
class BlockOnOneTurn(Relic):
    def on_turn_start(self) -> None:
        if self.counter != NO_COUNTER:
            self.counter += 1
        if self.counter == self.facts.every:
            self.counter = NO_COUNTER
            self.combat.later(self.player.gain_block, self.amount)

    def on_fight_start(self) -> None:
        self.counter = 0

    def on_victory(self) -> None:
        self.counter = NO_COUNTER


@relic("StoneCalendar")
class StoneCalendar(Relic):
    def on_turn_start(self) -> None:
        self.counter = max(0, self.counter) + 1

    def before_turn_end(self) -> None:
        if self.counter == self.facts.every:
            self.combat.later(self.combat.hit_all, self.amount)

    def on_victory(self) -> None:
        self.counter = NO_COUNTER
