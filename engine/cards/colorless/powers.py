"""Colourless power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import colorless
from spire_mcp.engine.powers.common import PlatedArmor, Strength


@card("Magnetism")
def magnetism(play: Play) -> None:
    play.buff(colorless.Magnetism, play.magic)


@card("Mayhem")
def mayhem(play: Play) -> None:
    play.buff(colorless.Mayhem, play.magic)


@card("Panache")
def panache(play: Play) -> None:
    play.buff(colorless.Panache, play.magic)


@card("Sadistic Nature")
def sadistic_nature(play: Play) -> None:
    play.buff(colorless.Sadistic, play.magic)


@card("Omega")
def omega(play: Play) -> None:
    play.buff(colorless.Omega, play.magic)


@card("BecomeAlmighty")
def become_almighty(play: Play) -> None:
    play.buff(Strength, play.magic)


@card("LiveForever")
def live_forever(play: Play) -> None:
    play.buff(PlatedArmor, play.magic)
