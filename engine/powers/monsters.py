"""Powers that only monsters have or inflict."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.power import Countdown, Power, ThisTurn
from spire_mcp.engine.powers.common import Artifact, Intangible, Shackled, Strength, Vulnerable

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.play import Play


class MonsterPower(Power):
    owner: Monster


class Renewed(MonsterPower):
    """A power whose amount returns each round to what it was at first."""

    def on_applied(self) -> None:
        self.misc = self.full_amount = self.amount

    def on_turn_start(self) -> None:
        self.amount = self.full_amount


# These only show the player something that the monster's own class does


class Split(Power):
    id = "Split"
    stacks = False


class LifeLink(Power):
    id = "Life Link"
    stacks = False


class Unawakened(Power):
    id = "Unawakened"
    stacks = False


class BackAttack(Power):
    id = "BackAttack"
    stacks = False


class Thievery(Power):
    id = "Thievery"


class ModeShift(Power):
    id = "Mode Shift"


class Minion(MonsterPower):
    id = "Minion"
    stacks = False

    def on_applied(self) -> None:
        self.owner.minion = True


# Reactions to being hit


class ReactsToAttack(MonsterPower):
    """A power that answers an attack which costs its owner some HP, but not all."""

    def on_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if harm == "attack" and source and 0 < amount < self.owner.hp:
            self.react()

    def react(self) -> None: ...


class Angry(ReactsToAttack):
    id = "Angry"

    def react(self) -> None:
        self.combat.first(self.owner.gain, Strength, self.amount)


class CurlUp(ReactsToAttack):
    id = "Curl Up"
    spent = False

    def react(self) -> None:
        if not self.spent:
            self.spent = True
            self.combat.later(self.owner.gain_block, self.amount)
            self.combat.later(self.remove)


class Malleable(ReactsToAttack):
    id = "Malleable"

    def on_applied(self) -> None:
        self.misc = self.first_amount = self.amount

    def react(self) -> None:
        self.combat.later(self.owner.gain_block, self.amount)
        self.amount += self.facts.magic

    def on_turn_end(self) -> None:
        self.amount = self.first_amount


class Reactive(ReactsToAttack):
    id = "Compulsive"
    priority = 50
    stacks = False

    def react(self) -> None:
        self.combat.later(self.owner.roll_move)


class Flight(Renewed, ReactsToAttack):
    id = "Flight"
    priority = 50

    def react(self) -> None:
        self.combat.later(self.reduce)

    def on_removed(self) -> None:
        self.combat.later(self.owner.set_move, "Stunned")


class Shifting(Power):
    id = "Shifting"
    stacks = False

    def on_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        if amount > 0:
            self.combat.first(self.owner.gain, Strength, -amount)
            if not self.owner.power(Artifact):
                self.combat.first(self.owner.gain, Shackled, amount)


class Invincible(Renewed):
    id = "Invincible"
    priority = 99

    def change_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        amount = min(amount, self.amount)
        self.amount -= amount
        return amount


class MonsterIntangible(Intangible):
    id = "Intangible"
    just_applied = True


# Reactions to the player's cards


class Enrage(Power):
    id = "Anger"

    def on_play(self, play: Play) -> None:
        if play.card.type == "SKILL":
            self.combat.first(self.owner.gain, Strength, self.amount)


class Curiosity(Power):
    id = "Curiosity"

    def on_play(self, play: Play) -> None:
        if play.card.type == "POWER":
            self.combat.later(self.owner.gain, Strength, self.amount)


class SharpHide(Power):
    id = "Sharp Hide"

    def on_play(self, play: Play) -> None:
        if play.card.type == "ATTACK":
            self.combat.later(self.player.take_hit, self.amount, self.owner, "thorns")


class BeatOfDeath(Power):
    id = "BeatOfDeath"

    def after_play(self, play: Play) -> None:
        self.combat.later(self.player.take_hit, self.amount, self.owner, "thorns")


class Slow(Power):
    id = "Slow"

    def after_play(self, play: Play) -> None:
        self.combat.later(self.owner.gain, Slow)

    def on_round_end(self) -> None:
        self.amount = 0


class TimeWarp(Power):
    id = "Time Warp"

    def after_play(self, play: Play) -> None:
        self.amount += 1
        if self.amount == self.facts.magic:
            self.amount = 0
            self.combat.end_turn()
            self.combat.later(self.owner.gain, Strength, self.facts.extra)


# The monster's own turn, and its death


class StrengthUp(Power):
    id = "Generic Strength Up Power"

    def on_round_end(self) -> None:
        self.combat.later(self.owner.gain, Strength, self.amount)


class Regenerate(Power):
    id = "Regenerate"

    def on_turn_end(self) -> None:
        if not self.owner.gone:
            self.combat.later(self.owner.heal, self.amount)


class PainfulStabs(Power):
    id = "Painful Stabs"
    stacks = False

    def on_player_wounded(self, harm: DamageType) -> None:
        if harm != "thorns":
            self.combat.later(self.combat.piles.create_in_discard, "Wound")


class Fading(MonsterPower):
    id = "Fading"

    def after_move(self) -> None:
        self.combat.later(self.owner.die if self.amount == 1 else self.reduce)


class Explosive(Fading):
    id = "Explosive"

    def after_move(self) -> None:
        super().after_move()
        if self.amount == 1:
            self.combat.later(self.player.take_hit, self.facts.magic, self.owner, "thorns")


class SporeCloud(Power):
    id = "Spore Cloud"

    def on_death(self) -> None:
        self.combat.first(self.player.suffer, Vulnerable, self.amount, None)


class Stasis(Power):
    id = "Stasis"
    stacks = False

    def on_death(self) -> None:
        if self.card:
            self.combat.later(self.combat.piles.to_hand, self.card)


# On the player


class Constricted(Power):
    id = "Constricted"
    priority = 105

    def on_turn_end(self) -> None:
        self.combat.later(self.owner.take_hit, self.amount, self.source, "thorns")


class DrawReduction(Countdown):
    id = "Draw Reduction"
    just_applied = True

    def extra_draw(self) -> int:
        return -self.facts.magic


class Entangled(ThisTurn):
    id = "Entangled"
    restricts = True

    def allows(self, combat: Combat, card: Card) -> bool:
        return card.type != "ATTACK"


class Hex(Power):
    id = "Hex"

    def on_play(self, play: Play) -> None:
        if play.card.type != "ATTACK":
            self.combat.later(self.combat.piles.create_in_draw_pile, "Dazed", self.amount)


class Surrounded(Power):
    id = "Surrounded"
    stacks = False
    traps = True

    def on_applied(self) -> None:
        self.on_aim(self.combat.monsters[-1])

    def on_aim(self, target: Monster) -> None:
        target.lose_power(BackAttack)
        for monster in self.combat.enemies():
            if monster is not target:
                monster.gain(BackAttack)
