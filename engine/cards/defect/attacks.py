"""The Defect's attacks."""

from functools import partial

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import effects
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.orbs import Dark, Frost, Lightning, Plasma
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers.common import Artifact, Focus, Weak
from spire_mcp.engine.powers.defect import Rebound


@card("Ball Lightning")
def ball_lightning(play: Play) -> None:
    play.attack()
    play.channel(Lightning, play.magic)


@card("Barrage")
def barrage(play: Play) -> None:
    play.attack(times=len(play.combat.orbs.held))


@card("Gash")
def claw(play: Play) -> None:
    play.attack()
    play.combat.later(_sharpen_claws, play)


def _sharpen_claws(play: Play) -> None:
    for other in (play.card, *play.piles.in_use()):
        if other.id == play.card.id:
            other.damage += play.magic


@card("Cold Snap")
def cold_snap(play: Play) -> None:
    play.attack()
    play.channel(Frost, play.magic)


@card("Compile Driver")
def compile_driver(play: Play) -> None:
    play.attack()
    if kinds := {orb.id for orb in play.combat.orbs.held}:
        play.draw(play.magic * len(kinds))


@card("Go for the Eyes")
def go_for_the_eyes(play: Play) -> None:
    play.attack()
    play.combat.later(_weaken_if_attacking, play)


def _weaken_if_attacking(play: Play) -> None:
    """Checked after the hit, which may have changed the target's plan."""
    if effects.plans_attack(play):
        play.target.suffer(Weak, play.magic, play.player)


@card("Rebound")
def rebound(play: Play) -> None:
    play.attack()
    play.buff(Rebound)


@card("Streamline")
def streamline(play: Play) -> None:
    play.attack()
    play.combat.later(effects.lower_cost, play.combat, play.card, play.magic)


@card("Sweeping Beam")
def sweeping_beam(play: Play) -> None:
    play.attack_all()
    play.draw(play.magic)


@card("Doom and Gloom")
def doom_and_gloom(play: Play) -> None:
    play.attack_all()
    play.channel(Dark, play.magic)


@card("FTL")
def ftl(play: Play) -> None:
    if play.combat.played_this_turn <= play.magic:
        play.draw(play.facts.draw)
    effects.requeue(play.combat, play.target.take_hit, play.damage(), play.player)


@card("Melter")
def melter(play: Play) -> None:
    play.combat.later(play.target.lose_block)
    play.attack()


@card("Scrape")
def scrape(play: Play) -> None:
    play.attack()
    play.combat.later(play.piles.draw, play.magic, partial(_discard_costly, play.combat))


def _discard_costly(combat: Combat, drawn: list[Card]) -> None:
    for other in drawn:
        if other.cost_now and not other.free_once and other in combat.piles.hand:
            combat.piles.discard_by_hand(other)


@card("Sunder")
def sunder(play: Play) -> None:
    play.attack()
    play.combat.later(_refund_if_down, play)


def _refund_if_down(play: Play) -> None:
    if not play.target.hp:
        play.gain_energy(play.extra)


@card("All For One")
def all_for_one(play: Play) -> None:
    play.attack()
    play.combat.later(_return_free_cards, play.combat)


def _return_free_cards(combat: Combat) -> None:
    for other in combat.piles.discard_pile:
        if not other.cost or other.free_once:
            combat.later(combat.piles.return_from_discard, other)


@card("Core Surge")
def core_surge(play: Play) -> None:
    play.attack()
    play.buff(Artifact, play.magic)


@card("Hyperbeam")
def hyperbeam(play: Play) -> None:
    play.attack_all()
    play.buff(Focus, -play.magic)


@card("Meteor Strike")
def meteor_strike(play: Play) -> None:
    play.attack()
    play.channel(Plasma, play.magic)


@card("Thunder Strike")
def thunder_strike(play: Play) -> None:
    play.attack_random(times=play.combat.orbs.channeled.count(Lightning.id))
