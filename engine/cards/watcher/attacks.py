"""The Watcher's attacks."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards import effects
from spire_mcp.engine.cards.common import PlainAttack
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers.common import Vulnerable, Weak


@card("Eruption")
def eruption(play: Play) -> None:
    play.attack()
    play.enter("Wrath")


@card("BowlingBash")
def bowling_bash(play: Play) -> None:
    play.attack(times=len(play.combat.enemies()))


@card("CrushJoints")
def crush_joints(play: Play) -> None:
    play.attack()
    if effects.follows(play, "SKILL"):
        play.debuff(Vulnerable, play.magic)


@card("CutThroughFate")
def cut_through_fate(play: Play) -> None:
    play.attack()
    play.combat.later(picks.scry, play.combat, play.magic)
    play.draw(play.facts.draw)


@card("EmptyFist")
def empty_fist(play: Play) -> None:
    play.attack()
    play.enter("Neutral")


@card("FlurryOfBlows")
class FlurryOfBlows(PlainAttack):
    def on_stance_change_in_discard(self, combat: Combat) -> None:
        combat.later(combat.piles.return_from_discard, self)


@card("FollowUp")
def follow_up(play: Play) -> None:
    play.attack()
    if effects.follows(play, "ATTACK"):
        play.gain_energy(play.facts.energy)


@card("JustLucky")
def just_lucky(play: Play) -> None:
    play.combat.later(picks.scry, play.combat, play.magic)
    play.block()
    play.attack()


@card("SashWhip")
def sash_whip(play: Play) -> None:
    play.attack()
    if effects.follows(play, "ATTACK"):
        play.debuff(Weak, play.magic)


@card("CarveReality")
def carve_reality(play: Play) -> None:
    play.attack()
    play.combat.later(play.piles.create_in_hand, "Smite", play.facts.count)


@card("Conclude")
def conclude(play: Play) -> None:
    play.attack_all()
    play.combat.later(play.combat.end_turn)


@card("FearNoEvil")
def fear_no_evil(play: Play) -> None:
    play.attack()
    if effects.plans_attack(play):
        play.enter("Calm")


@card("ReachHeaven")
def reach_heaven(play: Play) -> None:
    play.attack()
    play.combat.later(play.piles.create_in_draw_pile, "ThroughViolence", play.facts.count)


@card("SandsOfTime")
class SandsOfTime(PlainAttack):
    def on_retained(self, combat: Combat) -> None:
        combat.later(effects.lower_cost, combat, self, self.facts.extra)


@card("SignatureMove")
class SignatureMove(PlainAttack):
    def can_play(self, combat: Combat) -> bool:
        return all(other is self or other.type != "ATTACK" for other in combat.piles.hand)


@card("Tantrum")
def tantrum(play: Play) -> None:
    play.attack(times=play.magic)
    play.enter("Wrath")
    play.fate = "shuffle"


@card("Wallop")
def wallop(play: Play) -> None:
    play.combat.later(_hit_for_block, play, play.damage())


def _hit_for_block(play: Play, damage: int) -> None:
    play.combat.first(play.player.gain_block, play.target.take_hit(damage, play.player))


@card("Weave")
class Weave(PlainAttack):
    def on_scry_in_discard(self, combat: Combat) -> None:
        combat.later(combat.piles.return_from_discard, self)


@card("WindmillStrike")
class WindmillStrike(PlainAttack):
    def on_retained(self, combat: Combat) -> None:
        self.damage += self.magic


@card("LessonLearned")
def lesson_learned(play: Play) -> None:
    effects.attack_then_if_fatal(play, _upgrade_in_deck)


def _upgrade_in_deck(play: Play) -> None:
    game = play.combat.game
    if eligible := [other for other in game.deck if other.can_upgrade]:
        game.rng.misc.choice(eligible).upgrade()
