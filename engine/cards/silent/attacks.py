"""The Silent's attacks."""

from functools import partial

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import effects
from spire_mcp.engine.cards.common import PlainAttack
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers.common import DrawNextTurn, Energized, Poison, Weak


@card("Bane")
def bane(play: Play) -> None:
    play.attack()
    for _ in range(play.facts.hits - 1):
        play.combat.later(_hit_if_poisoned, play, play.damage())


def _hit_if_poisoned(play: Play, damage: int) -> None:
    if play.target.power(Poison):
        play.target.take_hit(damage, play.player)


@card("Dagger Spray")
def dagger_spray(play: Play) -> None:
    play.attack_all(times=play.facts.hits)


@card("Dagger Throw")
def dagger_throw(play: Play) -> None:
    play.attack()
    play.draw(play.facts.draw)
    play.combat.later(picks.discard, play.combat, play.facts.count)


@card("Flying Knee")
def flying_knee(play: Play) -> None:
    play.attack()
    play.buff(Energized, play.extra)


@card("Underhanded Strike")
def sneaky_strike(play: Play) -> None:
    play.attack()
    if play.piles.discarded_this_turn:
        play.gain_energy(play.extra)


@card("All Out Attack")
def all_out_attack(play: Play) -> None:
    play.attack_all()
    play.combat.later(partial(picks.discard, play.combat, at_random=True))


@card("Endless Agony")
class EndlessAgony(PlainAttack):
    def on_drawn(self, combat: Combat) -> None:
        combat.first(combat.piles.create_in_hand, self.twin())


@card("Eviscerate")
class Eviscerate(Card):
    watches = True

    def on_drawn(self, combat: Combat) -> None:
        self.set_cost_for_turn(self.cost - combat.piles.discarded_this_turn * self.facts.extra)

    def on_any_discarded(self, combat: Combat) -> None:
        self.set_cost_for_turn(self.cost_now - self.facts.extra)

    def on_turn_start(self, combat: Combat) -> None:
        self.cost_now = self.cost

    def play(self, play: Play) -> None:
        play.attack(times=play.facts.hits)


@card("Finisher")
def finisher(play: Play) -> None:
    earlier = play.combat.played[-play.combat.played_this_turn : -1]
    play.attack(times=sum(other.type == "ATTACK" for other in earlier))


@card("Flechettes")
def flechettes(play: Play) -> None:
    play.combat.later(_hit_per_skill, play, play.damage())


def _hit_per_skill(play: Play, damage: int) -> None:
    for other in play.piles.hand:
        if other.type == "SKILL":
            play.combat.first(play.target.take_hit, damage, play.player)


@card("Heel Hook")
def heel_hook(play: Play) -> None:
    effects.attack_and_cycle_if(play, Weak)


@card("Masterful Stab")
class MasterfulStab(PlainAttack):
    watches = True

    def on_player_hurt(self, combat: Combat) -> None:
        self.change_cost(self.facts.extra)


@card("Predator")
def predator(play: Play) -> None:
    play.attack()
    play.buff(DrawNextTurn, play.extra)


@card("Skewer")
def skewer(play: Play) -> None:
    damage = play.damage()
    for _ in range(play.x):
        effects.requeue(play.combat, play.target.take_hit, damage, play.player)


@card("Glass Knife")
def glass_knife(play: Play) -> None:
    play.attack(times=play.facts.hits)
    play.combat.later(effects.change_damage, play, -play.extra)


@card("Grand Finale")
class GrandFinale(Card):
    def can_play(self, combat: Combat) -> bool:
        return not combat.piles.draw_pile

    def play(self, play: Play) -> None:
        play.attack_all()


@card("Unload")
def unload(play: Play) -> None:
    play.attack()
    play.combat.later(_discard_non_attacks, play.combat)


def _discard_non_attacks(combat: Combat) -> None:
    for other in effects.non_attacks(combat):
        combat.first(combat.piles.discard_by_hand, other)
