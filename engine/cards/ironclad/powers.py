"""The Ironclad's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import ironclad
from spire_mcp.engine.powers.common import Barricade, Metallicize, Strength, Vulnerable

grants(
    {
        "Combust": ironclad.Combust,
        "Dark Embrace": ironclad.DarkEmbrace,
        "Evolve": ironclad.Evolve,
        "Feel No Pain": ironclad.FeelNoPain,
        "Fire Breathing": ironclad.FireBreathing,
        "Inflame": Strength,
        "Metallicize": Metallicize,
        "Rupture": ironclad.Rupture,
        "Brutality": ironclad.Brutality,
        "Demon Form": ironclad.DemonForm,
        "Juggernaut": ironclad.Juggernaut,
    }
)


@card("Barricade")
def barricade(play: Play) -> None:
    play.buff(Barricade)


@card("Berserk")
def berserk(play: Play) -> None:
    play.buff(Vulnerable, play.magic)
    play.buff(ironclad.Berserk, play.facts.energy)


@card("Corruption")
def corruption(play: Play) -> None:
    play.buff(ironclad.Corruption)
