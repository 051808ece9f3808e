"""The Watcher's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import watcher
from spire_mcp.engine.powers.common import Dexterity, Strength

grants(
    {
        "BattleHymn": watcher.BattleHymn,
        "Wireheading": watcher.Foresight,
        "LikeWater": watcher.LikeWater,
        "MentalFortress": watcher.MentalFortress,
        "Nirvana": watcher.Nirvana,
        "Adaptation": watcher.Rushdown,
        "Study": watcher.Study,
        "DevaForm": watcher.Deva,
        "Devotion": watcher.Devotion,
        "Establishment": watcher.Establishment,
    }
)


@card("Fasting2")
def fasting(play: Play) -> None:
    play.buff(Strength, play.magic)
    play.buff(Dexterity, play.magic)
    play.buff(watcher.Fasting, play.facts.energy)


@card("MasterReality")
def master_reality(play: Play) -> None:
    play.buff(watcher.MasterReality)
