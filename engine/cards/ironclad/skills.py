"""The Ironclad's skills."""

from functools import partial

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import choices, effects
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.pickers import GridPick, HandPick
from spire_mcp.engine.powers.common import NoDraw, Strength, StrengthDown, Vulnerable, Weak
from spire_mcp.engine.powers.ironclad import DoubleTap, FlameBarrier, Rage

grants({"Rage": Rage, "Double Tap": DoubleTap})


@card("Armaments")
def armaments(play: Play) -> None:
    play.block()
    play.combat.later(partial(_upgrade_in_hand, play.combat, whole_hand=play.card.upgrades > 0))


def _upgrade_in_hand(combat: Combat, whole_hand: bool) -> None:
    eligible = [other for other in combat.piles.hand if other.can_upgrade]
    if whole_hand or len(eligible) <= 1:
        for other in eligible:
            other.upgrade()
    else:
        then = partial(_return_upgraded, combat)
        HandPick(combat.game, "ArmamentsAction", then).among(eligible).open()


def _return_upgraded(combat: Combat, picked: list[Card]) -> None:
    picked[0].upgrade()
    combat.piles.hand += picked


@card("Flex")
def flex(play: Play) -> None:
    play.buff(Strength, play.magic)
    play.buff(StrengthDown, play.magic)


@card("Havoc")
def havoc(play: Play) -> None:
    play.combat.later(partial(play.combat.play_top_card, play.combat.random_enemy(), exhaust=True))


@card("True Grit")
def true_grit(play: Play) -> None:
    play.block()
    play.combat.later(partial(picks.exhaust, play.combat, at_random=not play.card.upgrades))


@card("Warcry")
def warcry(play: Play) -> None:
    play.draw(play.magic)
    play.combat.later(choices.put_back, play.combat)


@card("Battle Trance")
def battle_trance(play: Play) -> None:
    play.draw(play.magic)
    play.buff(NoDraw)


@card("Bloodletting")
def bloodletting(play: Play) -> None:
    play.lose_hp(play.extra)
    play.gain_energy(play.magic)


@card("Burning Pact")
def burning_pact(play: Play) -> None:
    play.combat.later(picks.exhaust, play.combat)
    play.draw(play.magic)


@card("Disarm")
def disarm(play: Play) -> None:
    play.debuff(Strength, -play.magic)


@card("Dual Wield")
def dual_wield(play: Play) -> None:
    play.combat.later(_copy_in_hand, play.combat, play.magic)


def _copy_in_hand(combat: Combat, copies: int) -> None:
    eligible = [other for other in combat.piles.hand if other.type in ("ATTACK", "POWER")]
    if len(eligible) > 1:
        then = partial(_replace_with_copies, combat, copies + 1)
        HandPick(combat.game, "DualWieldAction", then).among(eligible).open()
    elif eligible:
        combat.piles.create_in_hand(eligible[0], copies)


def _replace_with_copies(combat: Combat, copies: int, picked: list[Card]) -> None:
    """The picked card does not come back itself, so it loses its tie to the deck."""
    combat.first(combat.piles.create_in_hand, picked[0], copies)


@card("Entrench")
def entrench(play: Play) -> None:
    play.combat.later(play.player.gain_block, play.player.block * (play.extra - 1))


@card("Flame Barrier")
def flame_barrier(play: Play) -> None:
    play.block()
    play.buff(FlameBarrier, play.magic)


@card("Infernal Blade")
def infernal_blade(play: Play) -> None:
    effects.get_free_card(play, "ATTACK")


@card("Intimidate")
def intimidate(play: Play) -> None:
    play.debuff_all(Weak, play.magic)


@card("Power Through")
def power_through(play: Play) -> None:
    play.combat.later(play.piles.create_in_hand, "Wound", play.extra)
    play.block()


@card("Second Wind")
def second_wind(play: Play) -> None:
    play.combat.later(effects.exhaust_non_attacks, play.combat, play.combat.card_block(play.card))


@card("Sentinel")
class Sentinel(Card):
    def on_exhausted(self, combat: Combat) -> None:
        combat.first(combat.player.gain_energy, self.facts.extra)

    def play(self, play: Play) -> None:
        play.block()


@card("Shockwave")
def shockwave(play: Play) -> None:
    for enemy in play.combat.enemies():
        for debuff in (Weak, Vulnerable):
            play.combat.later(enemy.suffer, debuff, play.magic, play.player)


@card("Spot Weakness")
def spot_weakness(play: Play) -> None:
    if effects.plans_attack(play):
        effects.requeue(play.combat, play.player.gain, Strength, play.magic)


@card("Exhume")
def exhume(play: Play) -> None:
    play.combat.later(_dig_up, play.combat)


def _dig_up(combat: Combat) -> None:
    piles = combat.piles
    eligible = [other for other in piles.exhaust_pile if other.id != "Exhume"]
    if not eligible or not piles.room_in_hand:
        return
    if len(piles.exhaust_pile) == 1:
        piles.to_hand(eligible[0])
    else:
        # The other copies are out of the pile until the pick is made.
        then = partial(_take_back, combat, [c for c in piles.exhaust_pile if c not in eligible])
        piles.exhaust_pile[:] = eligible
        GridPick(combat.game, eligible, then, action="ExhumeAction").open()


def _take_back(combat: Combat, set_aside: list[Card], picked: list[Card]) -> None:
    picks.each(combat.piles.to_hand, picked)
    combat.piles.exhaust_pile += set_aside


@card("Limit Break")
def limit_break(play: Play) -> None:
    play.combat.later(_multiply_strength, play.combat, play.extra)


def _multiply_strength(combat: Combat, factor: int) -> None:
    if strength := combat.player.amount(Strength):
        combat.player.gain(Strength, strength * (factor - 1))


@card("Offering")
def offering(play: Play) -> None:
    play.lose_hp(play.extra)
    play.gain_energy(play.facts.energy)
    play.draw(play.magic)
