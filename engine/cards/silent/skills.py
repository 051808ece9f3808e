"""The Silent's skills."""

from functools import partial

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import choices, effects
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers import silent
from spire_mcp.engine.powers.common import (
    Blur,
    DrawNextTurn,
    Energized,
    NextTurnBlock,
    NoDraw,
    Poison,
    Strength,
    Vulnerable,
    Weak,
)
from spire_mcp.engine.run.draws import random_potion

grants({"Burst": silent.Burst})


@card("Survivor")
def survivor(play: Play) -> None:
    play.block()
    play.combat.later(picks.discard, play.combat, play.facts.count)


@card("Acrobatics")
def acrobatics(play: Play) -> None:
    play.draw(play.magic)
    play.combat.later(picks.discard, play.combat, play.facts.count)


@card("Blade Dance")
def blade_dance(play: Play) -> None:
    play.combat.later(play.piles.create_in_hand, "Shiv", play.magic)


@card("Cloak And Dagger")
def cloak_and_dagger(play: Play) -> None:
    play.block()
    play.combat.later(play.piles.create_in_hand, "Shiv", play.magic)


@card("Deadly Poison")
def deadly_poison(play: Play) -> None:
    play.debuff(Poison, play.magic)


@card("Dodge and Roll")
def dodge_and_roll(play: Play) -> None:
    play.block()
    play.buff(NextTurnBlock, play.combat.card_block(play.card))


@card("Outmaneuver")
def outmaneuver(play: Play) -> None:
    play.buff(Energized, play.extra)


@card("Prepared")
def prepared(play: Play) -> None:
    play.draw(play.magic)
    play.combat.later(picks.discard, play.combat, play.magic)


@card("Blur")
def blur(play: Play) -> None:
    play.block()
    play.buff(Blur)


@card("Bouncing Flask")
def bouncing_flask(play: Play) -> None:
    play.combat.later(_bounce, play, play.combat.random_enemy(), play.magic)


def _bounce(play: Play, target: Monster | None, times: int) -> None:
    """The next target is drawn before the poison lands on this one."""
    if target:
        if times > 1:
            play.combat.first(_bounce, play, play.combat.random_enemy(), times - 1)
        play.combat.first(target.suffer, Poison, play.extra, play.player)


@card("Calculated Gamble")
def calculated_gamble(play: Play) -> None:
    play.combat.later(_redraw_hand, play.combat)


def _redraw_hand(combat: Combat) -> None:
    if count := len(combat.piles.hand):
        combat.first(combat.piles.draw, count)
        picks.discard(combat, count)


@card("Catalyst")
def catalyst(play: Play) -> None:
    if poison := play.target.amount(Poison):
        play.debuff(Poison, poison * (play.extra - 1))


@card("Concentrate")
def concentrate(play: Play) -> None:
    play.combat.later(picks.discard, play.combat, play.magic)
    play.gain_energy(play.extra)


@card("Crippling Poison")
def crippling_cloud(play: Play) -> None:
    for enemy in play.combat.enemies():
        play.combat.later(enemy.suffer, Poison, play.magic, play.player)
        play.combat.later(enemy.suffer, Weak, play.extra, play.player)


@card("Distraction")
def distraction(play: Play) -> None:
    effects.get_free_card(play, "SKILL")


@card("Escape Plan")
def escape_plan(play: Play) -> None:
    then = partial(_block_if_skill, play.combat, play.combat.card_block(play.card))
    play.combat.later(play.piles.draw, play.facts.draw, then)


def _block_if_skill(combat: Combat, block: int, drawn: list[Card]) -> None:
    if any(other.type == "SKILL" for other in drawn):
        combat.player.gain_block(block)


@card("Expertise")
def expertise(play: Play) -> None:
    play.combat.later(effects.draw_up_to, play.combat, play.magic)


@card("Leg Sweep")
def leg_sweep(play: Play) -> None:
    play.debuff(Weak, play.magic)
    play.block()


@card("Reflex")
class Reflex(Card):
    def on_discarded_by_hand(self, combat: Combat) -> None:
        combat.later(combat.piles.draw, self.magic)


@card("Setup")
def setup(play: Play) -> None:
    then = partial(choices.put_back_free, play.combat, "top")
    play.combat.later(choices.one_from_hand, play.combat, "SetupAction", then)


@card("Tactician")
class Tactician(Card):
    def on_discarded_by_hand(self, combat: Combat) -> None:
        combat.first(combat.player.gain_energy, self.magic)


@card("Terror")
def terror(play: Play) -> None:
    play.debuff(Vulnerable, play.extra)


@card("Adrenaline")
def adrenaline(play: Play) -> None:
    play.gain_energy(play.extra)
    play.draw(play.facts.draw)


@card("Venomology")
def alchemize(play: Play) -> None:
    game = play.combat.game
    play.combat.later(game.obtain_potion, random_potion(game, limited=True))


@card("Bullet Time")
def bullet_time(play: Play) -> None:
    play.buff(NoDraw)
    play.combat.later(_make_hand_free, play.combat)


def _make_hand_free(combat: Combat) -> None:
    for other in combat.piles.hand:
        other.set_cost_for_turn(0)


@card("Corpse Explosion")
def corpse_explosion(play: Play) -> None:
    play.debuff(Poison, play.magic)
    play.debuff(silent.CorpseExplosion)


@card("Doppelganger")
def doppelganger(play: Play) -> None:
    if amount := play.x + play.extra:
        effects.requeue(play.combat, play.player.gain, Energized, amount)
        effects.requeue(play.combat, play.player.gain, DrawNextTurn, amount)


@card("Malaise")
def malaise(play: Play) -> None:
    if amount := play.x + play.extra:
        effects.requeue(play.combat, play.target.suffer, Strength, -amount, play.player)
        effects.requeue(play.combat, play.target.suffer, Weak, amount, play.player)


@card("Night Terror")
def nightmare(play: Play) -> None:
    play.combat.later(choices.one_from_hand, play.combat, "NightmareAction", partial(_dream, play))


def _dream(play: Play, picked: Card) -> None:
    power = silent.Nightmare(play.player, play.magic, play.player)
    power.card = play.combat.game.copy_card(picked)
    power.card.cost_now = power.card.cost
    play.combat.first(play.player.receive, power)
    play.piles.to_hand(picked)


@card("Phantasmal Killer")
def phantasmal_killer(play: Play) -> None:
    play.buff(silent.Phantasmal)


@card("Storm of Steel")
def storm_of_steel(play: Play) -> None:
    shiv = play.combat.game.new_card("Shiv", play.card.upgrades)
    play.combat.later(_replace_hand, play.combat, shiv, play.facts.count)


def _replace_hand(combat: Combat, model: Card, each: int) -> None:
    count = len(combat.piles.hand)
    combat.first(combat.piles.create_in_hand, model, count * each)
    picks.discard(combat, count)
