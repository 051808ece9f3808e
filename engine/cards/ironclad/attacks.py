"""The Ironclad's attacks."""

from spire_mcp.engine.card import card
from spire_mcp.engine.cards import choices, effects
from spire_mcp.engine.cards.common import PlainAttack
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.game import Game
from spire_mcp.engine.powers.common import Vulnerable, Weak


@card("Anger")
def anger(play: Play) -> None:
    play.attack()
    play.combat.later(play.piles.create_in_discard, play.card)


@card("Clash")
class Clash(PlainAttack):
    def can_play(self, combat: Combat) -> bool:
        return not effects.non_attacks(combat)


@card("Headbutt")
def headbutt(play: Play) -> None:
    combat, piles = play.combat, play.piles
    play.attack()
    action = "DiscardPileToTopOfDeckAction"
    combat.later(choices.from_pile, combat, action, piles.discard_pile, piles.to_draw_pile)


@card("Thunderclap")
def thunderclap(play: Play) -> None:
    play.attack_all()
    play.debuff_all(Vulnerable, play.extra)


@card("Wild Strike")
def wild_strike(play: Play) -> None:
    play.attack()
    play.combat.later(play.piles.create_in_draw_pile, "Wound", play.facts.count)


@card("Blood for Blood")
class BloodForBlood(PlainAttack):
    watches = True

    def on_made(self, game: Game) -> None:
        if game.in_combat:
            self.change_cost(-game.combat.times_damaged * self.facts.extra)

    def on_player_hurt(self, combat: Combat) -> None:
        self.change_cost(-self.facts.extra)

    def rebase_cost(self, cost: int) -> None:
        """An upgrade comes on top of the cuts so far."""
        saving = self.ruleset.cards[self.id].cost - cost
        super().rebase_cost(max(0, min(cost, self.cost - saving)))


@card("Dropkick")
def dropkick(play: Play) -> None:
    effects.attack_and_cycle_if(play, Vulnerable)


@card("Hemokinesis")
def hemokinesis(play: Play) -> None:
    play.lose_hp(play.magic)
    play.attack()


@card("Rampage")
def rampage(play: Play) -> None:
    play.attack()
    play.combat.later(effects.change_damage, play, play.magic)


@card("Reckless Charge")
def reckless_charge(play: Play) -> None:
    play.attack()
    play.combat.later(play.piles.create_in_draw_pile, "Dazed", play.facts.count)


@card("Sever Soul")
def sever_soul(play: Play) -> None:
    play.combat.later(effects.exhaust_non_attacks, play.combat)
    play.attack()


@card("Uppercut")
def uppercut(play: Play) -> None:
    play.attack()
    play.debuff(Weak, play.magic)
    play.debuff(Vulnerable, play.magic)


@card("Whirlwind")
def whirlwind(play: Play) -> None:
    damages = play.damages()
    for _ in range(play.x):
        effects.requeue(play.combat, play.combat.hit_each, damages)


@card("Feed")
def feed(play: Play) -> None:
    effects.attack_then_if_fatal(play, _gain_max_hp)


def _gain_max_hp(play: Play) -> None:
    play.player.gain_max_hp(play.magic)


@card("Fiend Fire")
def fiend_fire(play: Play) -> None:
    play.combat.later(_burn_hand, play, play.damage())


def _burn_hand(play: Play, damage: int) -> None:
    for _ in play.piles.hand:
        play.combat.first(play.target.take_hit, damage, play.player)
    for _ in play.piles.hand:
        play.combat.first(_exhaust_any, play.combat)


def _exhaust_any(combat: Combat) -> None:
    """Unlike other random exhausts, this makes a draw even for an only card."""
    if hand := combat.piles.hand:
        combat.piles.exhaust(combat.game.rng.card_random.choice(hand))


@card("Immolate")
def immolate(play: Play) -> None:
    play.attack_all()
    play.combat.later(play.piles.create_in_discard, "Burn", play.facts.count)


@card("Reaper")
def reaper(play: Play) -> None:
    play.combat.later(_drain, play.combat, play.damages())


def _drain(combat: Combat, damages: list[int]) -> None:
    if drained := combat.hit_each(damages):
        combat.later(combat.player.heal, drained)
