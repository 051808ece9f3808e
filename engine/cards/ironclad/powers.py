"""The Ironclad's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import ironclad
from spire_mcp.engine.powers.common import Barricade, Metallicize, Strength, Vulnerable


@card("Combust")
def combust(play: Play) -> None:
    play.buff(ironclad.Combust, play.magic)


@card("Dark Embrace")
def dark_embrace(play: Play) -> None:
    play.buff(ironclad.DarkEmbrace, play.magic)


@card("Evolve")
def evolve(play: Play) -> None:
    play.buff(ironclad.Evolve, play.magic)


@card("Feel No Pain")
def feel_no_pain(play: Play) -> None:
    play.buff(ironclad.FeelNoPain, play.magic)


@card("Fire Breathing")
def fire_breathing(play: Play) -> None:
    play.buff(ironclad.FireBreathing, play.magic)


@card("Inflame")
def inflame(play: Play) -> None:
    play.buff(Strength, play.magic)


@card("Metallicize")
def metallicize(play: Play) -> None:
    play.buff(Metallicize, play.magic)


@card("Rupture")
def rupture(play: Play) -> None:
    play.buff(ironclad.Rupture, play.magic)


@card("Barricade")
def barricade(play: Play) -> None:
    play.buff(Barricade)


@card("Berserk")
def berserk(play: Play) -> None:
    play.buff(Vulnerable, play.magic)
    play.buff(ironclad.Berserk, play.facts.energy)


@card("Brutality")
def brutality(play: Play) -> None:
    play.buff(ironclad.Brutality, play.magic)


@card("Corruption")
def corruption(play: Play) -> None:
    play.buff(ironclad.Corruption)


@card("Demon Form")
def demon_form(play: Play) -> None:
    play.buff(ironclad.DemonForm, play.magic)


@card("Juggernaut")
def juggernaut(play: Play) -> None:
    play.buff(ironclad.Juggernaut, play.magic)
