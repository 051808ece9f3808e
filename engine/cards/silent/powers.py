"""The Silent's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import silent
from spire_mcp.engine.powers.common import Dexterity, Intangible, Thorns

grants(
    {
        "Accuracy": silent.Accuracy,
        "Caltrops": Thorns,
        "Footwork": Dexterity,
        "Noxious Fumes": silent.NoxiousFumes,
        "Well Laid Plans": silent.WellLaidPlans,
        "A Thousand Cuts": silent.ThousandCuts,
        "After Image": silent.AfterImage,
        "Envenom": silent.Envenom,
        "Tools of the Trade": silent.ToolsOfTheTrade,
    }
)


@card("Wraith Form v2")
def wraith_form(play: Play) -> None:
    play.buff(Intangible, play.magic)
    play.buff(silent.WraithForm, -play.extra)


@card("Infinite Blades")
def infinite_blades(play: Play) -> None:
    play.buff(silent.InfiniteBlades, play.facts.count)
