"""Colourless attacks."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards import effects
from spire_mcp.engine.combat.play import Play


@card("HandOfGreed")
def hand_of_greed(play: Play) -> None:
    effects.attack_then_if_fatal(play, _gain_gold)


def _gain_gold(play: Play) -> None:
    play.combat.game.gain_gold(play.magic)


@card("Bite")
def bite(play: Play) -> None:
    play.attack()
    play.combat.later(play.player.heal, play.magic)


@card("RitualDagger")
def ritual_dagger(play: Play) -> None:
    effects.attack_then_if_fatal(play, effects.grow_for_run)
