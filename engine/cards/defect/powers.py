"""The Defect's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.combat.orbs import Lightning
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import defect
from spire_mcp.engine.powers.common import Buffer, Focus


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


@card("Defragment")
def defragment(play: Play) -> None:
    play.buff(Focus, play.magic)


@card("Heatsinks")
def heatsinks(play: Play) -> None:
    play.buff(defect.Heatsink, play.magic)


@card("Hello World")
def hello_world(play: Play) -> None:
    play.buff(defect.Hello)


@card("Loop")
def loop(play: Play) -> None:
    play.buff(defect.Loop, play.magic)


@card("Self Repair")
def self_repair(play: Play) -> None:
    play.buff(defect.Repair, play.magic)


@card("Static Discharge")
def static_discharge(play: Play) -> None:
    play.buff(defect.StaticDischarge, play.magic)


@card("Storm")
def storm(play: Play) -> None:
    play.buff(defect.Storm, play.magic)


@card("Buffer")
def buffer(play: Play) -> None:
    play.buff(Buffer, play.magic)


@card("Creative AI")
def creative_ai(play: Play) -> None:
    play.buff(defect.CreativeAI, play.magic)


@card("Echo Form")
def echo_form(play: Play) -> None:
    play.buff(defect.EchoForm)


@card("Machine Learning")
def machine_learning(play: Play) -> None:
    play.buff(defect.MachineLearning, play.magic)
