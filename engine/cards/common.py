"""Cards that differ from others, of any colour, only in their numbers or in one power."""

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.powers.common import Artifact, Poison, Shackled, Strength, Vulnerable, Weak
from spire_mcp.engine.powers.defect import LockOn
from spire_mcp.engine.powers.silent import Choked
from spire_mcp.engine.powers.watcher import BlockReturn

_INFLICTED: dict[str, type[Power]] = {
    "Bash": Vulnerable,
    "Clothesline": Weak,
    "Neutralize": Weak,
    "Sucker Punch": Weak,
    "Poisoned Stab": Poison,
    "Choke": Choked,
    "Beam Cell": Vulnerable,
    "Lockon": LockOn,
    "TalkToTheHand": BlockReturn,
}


class PlainAttack(Card):
    """For a card that only attacks when it is played, but has hooks of its own."""

    def play(self, play: Play) -> None:
        play.attack()


def grants(powers: dict[str, type[Power]]) -> None:
    """Register cards, by id, that only give the player `magic` of one power."""

    @card(*powers)
    def grant(play: Play) -> None:
        play.buff(powers[play.card.id], play.magic)


@card(*_INFLICTED)
def attack_and_debuff(play: Play) -> None:
    play.attack()
    play.debuff(_INFLICTED[play.card.id], play.magic)


@card(
    "Strike_R", "Carnage", "Searing Blow", "Bludgeon", "Body Slam", "Heavy Blade",
    "Perfected Strike", "Strike_G", "Slice", "Backstab", "Strike_B", "Strike_P", "Brilliance",
    "Swift Strike", "Shiv", "Smite", "ThroughViolence", "Mind Blast",
)  # fmt: skip
def attack(play: Play) -> None:
    play.attack()


@card("Cleave", "Die Die Die", "Blizzard", "Consecrate", "Dramatic Entrance")
def attack_all(play: Play) -> None:
    play.attack_all()


@card("Pummel", "Expunger")
def attack_repeatedly(play: Play) -> None:
    play.attack(times=play.magic)


@card("Twin Strike", "Riddle With Holes", "FlyingSleeves")
def attack_several_times(play: Play) -> None:
    play.attack(times=play.facts.hits)


@card("Sword Boomerang", "Rip and Tear", "Ragnarok")
def attack_at_random(play: Play) -> None:
    play.attack_random(times=play.magic)


@card("Pommel Strike", "WheelKick")
def attack_and_draw(play: Play) -> None:
    play.attack()
    play.draw(play.magic)


@card("Quick Slash", "Flash of Steel")
def attack_and_draw_extra(play: Play) -> None:
    play.attack()
    play.draw(play.extra)


@card("Iron Wave", "Dash")
def block_and_attack(play: Play) -> None:
    play.block()
    play.attack()


@card(
    "Defend_R", "Ghostly Armor", "Impervious", "Defend_G", "Deflect", "Defend_B", "Leap",
    "BootSequence", "Stack", "Defend_P", "Protect", "SpiritShield", "Good Instincts", "Safety",
)  # fmt: skip
def block(play: Play) -> None:
    play.block()


@card("Shrug It Off", "Backflip", "Finesse")
def block_and_draw(play: Play) -> None:
    play.block()
    play.draw(play.extra)


@card("Skim", "Master of Strategy", "Insight")
def draw(play: Play) -> None:
    play.draw(play.magic)


@card("Seeing Red", "Miracle")
def gain_energy(play: Play) -> None:
    play.gain_energy(play.extra)


@card("PiercingWail", "Dark Shackles")
def sap_strength(play: Play) -> None:
    """The target, or else every enemy, loses Strength until the end of its turn."""
    targets = [play.target] if play.card.facts.target == "enemy" else play.combat.enemies()
    for target in targets:
        play.combat.later(target.suffer, Strength, -play.magic, play.player)
    for target in targets:
        if not target.power(Artifact):
            play.combat.later(target.suffer, Shackled, play.magic, play.player)
