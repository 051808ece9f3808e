"""The Watcher's power cards."""

from spire_mcp.engine.card import card
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import watcher
from spire_mcp.engine.powers.common import Dexterity, Strength


@card("Fasting2")
def fasting(play: Play) -> None:
    play.buff(Strength, play.magic)
    play.buff(Dexterity, play.magic)
    play.buff(watcher.Fasting, play.facts.energy)


@card("BattleHymn")
def battle_hymn(play: Play) -> None:
    play.buff(watcher.BattleHymn, play.magic)


@card("Wireheading")
def foresight(play: Play) -> None:
    play.buff(watcher.Foresight, play.magic)


@card("LikeWater")
def like_water(play: Play) -> None:
    play.buff(watcher.LikeWater, play.magic)


@card("MentalFortress")
def mental_fortress(play: Play) -> None:
    play.buff(watcher.MentalFortress, play.magic)


@card("Nirvana")
def nirvana(play: Play) -> None:
    play.buff(watcher.Nirvana, play.magic)


@card("Adaptation")
def rushdown(play: Play) -> None:
    play.buff(watcher.Rushdown, play.magic)


@card("Study")
def study(play: Play) -> None:
    play.buff(watcher.Study, play.magic)


@card("DevaForm")
def deva_form(play: Play) -> None:
    play.buff(watcher.Deva, play.magic)


@card("Devotion")
def devotion(play: Play) -> None:
    play.buff(watcher.Devotion, play.magic)


@card("Establishment")
def establishment(play: Play) -> None:
    play.buff(watcher.Establishment, play.magic)


@card("MasterReality")
def master_reality(play: Play) -> None:
    play.buff(watcher.MasterReality)
