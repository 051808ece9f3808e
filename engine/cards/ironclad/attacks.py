"""The Ironclad's attacks."""

from spire_mcp.engine.card import card
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers.common import Vulnerable


@card("Strike_R")
def strike(play: Play) -> None:
    play.attack()


@card("Bash")
def bash(play: Play) -> None:
    play.attack()
    play.debuff(Vulnerable, play.magic)
