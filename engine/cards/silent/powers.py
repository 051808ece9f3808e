"""The Silent's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import silent
from spire_mcp.engine.powers.common import Dexterity, Intangible, Thorns


@card("Wraith Form v2")
def wraith_form(play: Play) -> None:
    play.buff(Intangible, play.magic)
    play.buff(silent.WraithForm, -play.extra)


@card("Accuracy")
def accuracy(play: Play) -> None:
    play.buff(silent.Accuracy, play.magic)


@card("Caltrops")
def caltrops(play: Play) -> None:
    play.buff(Thorns, play.magic)


@card("Footwork")
def footwork(play: Play) -> None:
    play.buff(Dexterity, play.magic)


@card("Infinite Blades")
def infinite_blades(play: Play) -> None:
    play.buff(silent.InfiniteBlades, play.facts.count)


@card("Noxious Fumes")
def noxious_fumes(play: Play) -> None:
    play.buff(silent.NoxiousFumes, play.magic)


@card("Well Laid Plans")
def well_laid_plans(play: Play) -> None:
    play.buff(silent.WellLaidPlans, play.magic)


@card("A Thousand Cuts")
def a_thousand_cuts(play: Play) -> None:
    play.buff(silent.ThousandCuts, play.magic)


@card("After Image")
def after_image(play: Play) -> None:
    play.buff(silent.AfterImage, play.magic)


@card("Envenom")
def envenom(play: Play) -> None:
    play.buff(silent.Envenom, play.magic)


@card("Tools of the Trade")
def tools_of_the_trade(play: Play) -> None:
    play.buff(silent.ToolsOfTheTrade, play.magic)
