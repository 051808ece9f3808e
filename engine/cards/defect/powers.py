"""The Defect's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat.orbs import Lightning
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import defect
from spire_mcp.engine.powers.common import Buffer, Focus

grants(
    {
        "Defragment": Focus,
        "Heatsinks": defect.Heatsink,
        "Loop": defect.Loop,
        "Self Repair": defect.Repair,
        "Static Discharge": defect.StaticDischarge,
        "Storm": defect.Storm,
        "Buffer": Buffer,
        "Creative AI": defect.CreativeAI,
        "Machine Learning": defect.MachineLearning,
    }
)


@card("Capacitor")
def capacitor(play: Play) -> None:
    play.combat.later(play.combat.orbs.add_slots, play.magic)


@card("Biased Cognition")
def biased_cognition(play: Play) -> None:
    play.buff(Focus, play.magic)
    play.buff(defect.Bias, play.extra)


@card("Electrodynamics")
def electrodynamics(play: Play) -> None:
    play.buff(defect.Electro)
    play.channel(Lightning, play.magic)


@card("Hello World")
def hello_world(play: Play) -> None:
    play.buff(defect.Hello)


@card("Echo Form")
def echo_form(play: Play) -> None:
    play.buff(defect.EchoForm)
