"""Colourless skills."""

from functools import partial
from typing import ClassVar

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import choices, effects
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.random_cards import random_card
from spire_mcp.engine.pickers import HandPick
from spire_mcp.engine.powers.colorless import NoBlock, TheBomb
from spire_mcp.engine.powers.common import Artifact, Intangible, Strength, Vulnerable, Weak

grants({"Panacea": Artifact, "The Bomb": TheBomb, "Ghostly": Intangible})


@card("Bandage Up")
def bandage_up(play: Play) -> None:
    play.combat.later(play.player.heal, play.magic)


@card("Blind")
def blind(play: Play) -> None:
    debuff = play.debuff_all if play.card.upgrades else play.debuff
    debuff(Weak, play.magic)


@card("Trip")
def trip(play: Play) -> None:
    debuff = play.debuff_all if play.card.upgrades else play.debuff
    debuff(Vulnerable, play.magic)


@card("Deep Breath")
def deep_breath(play: Play) -> None:
    if play.piles.discard_pile:
        play.piles.announce_shuffle()
        play.combat.later(play.piles.reshuffle)
        play.combat.later(play.piles.shuffle_draw_pile)
    play.draw(play.magic)


@card("Discovery")
def discovery(play: Play) -> None:
    play.combat.later(picks.discover, play.combat)


@card("Enlightenment")
def enlightenment(play: Play) -> None:
    play.combat.later(
        partial(_cap_costs, play.combat, play.extra, for_fight=play.card.upgrades > 0)
    )


def _cap_costs(combat: Combat, most: int, for_fight: bool) -> None:
    for other in combat.piles.hand:
        other.cost_now = min(other.cost_now, most)
        if for_fight:
            other.cost = min(other.cost, most)


@card("Forethought")
def forethought(play: Play) -> None:
    combat = play.combat
    then = partial(choices.put_back_free, combat, "bottom")
    choose = _any_from_hand if play.card.upgrades else choices.one_from_hand
    combat.later(choose, combat, "ForethoughtAction", then)


def _any_from_hand(combat: Combat, action: str, then: choices.Then) -> None:
    if combat.piles.hand:
        move_all = partial(picks.each, then)
        HandPick(combat.game, action, move_all, picks.ANY_NUMBER, optional=True).open()


@card("Impatience")
def impatience(play: Play) -> None:
    play.combat.later(_draw_if_no_attacks, play.combat, play.magic)


def _draw_if_no_attacks(combat: Combat, count: int) -> None:
    if all(other.type != "ATTACK" for other in combat.piles.hand):
        combat.piles.draw(count)


@card("Jack Of All Trades")
def jack_of_all_trades(play: Play) -> None:
    for _ in range(play.magic):
        play.combat.later(play.piles.create_in_hand, random_card(play.combat.game, "colorless"))


@card("Madness")
def madness(play: Play) -> None:
    play.combat.later(_make_one_free, play.combat)


def _make_one_free(combat: Combat) -> None:
    hand = combat.piles.hand
    eligible = [c for c in hand if c.cost_now > 0] or [c for c in hand if c.cost > 0]
    # The game draws from the whole hand until it finds one.
    while eligible:
        drawn = combat.game.rng.card_random.choice(hand)
        if drawn in eligible:
            drawn.cost = drawn.cost_now = 0
            return


@card("PanicButton")
def panic_button(play: Play) -> None:
    play.block()
    play.buff(NoBlock, play.magic)


@card("Purity")
def purity(play: Play) -> None:
    play.combat.later(picks.exhaust_up_to, play.combat, play.magic)


@card("Apotheosis")
def apotheosis(play: Play) -> None:
    play.combat.later(_upgrade_all, play.combat)


def _upgrade_all(combat: Combat) -> None:
    for other in combat.piles.in_use() + combat.piles.exhaust_pile:
        if other.can_upgrade:
            other.upgrade()


@card("Chrysalis")
def chrysalis(play: Play) -> None:
    _mix_in_free_cards(play, "SKILL")


@card("Metamorphosis")
def metamorphosis(play: Play) -> None:
    _mix_in_free_cards(play, "ATTACK")


def _mix_in_free_cards(play: Play, kind: str) -> None:
    for _ in range(play.magic):
        made = random_card(play.combat.game, kind)
        made.cost = made.cost_now = min(made.cost, 0)
        play.combat.later(play.piles.create_in_draw_pile, made)


class Search(Card):
    """Takes a chosen card of one type from the draw pile."""

    wanted: ClassVar[str]
    action: ClassVar[str]

    def can_play(self, combat: Combat) -> bool:
        return any(other.type == self.wanted for other in combat.piles.draw_pile)

    def play(self, play: Play) -> None:
        play.combat.later(self._search, play.combat)

    def _search(self, combat: Combat) -> None:
        found = _scrambled_from_draw_pile(combat, self.wanted)
        choices.from_pile(combat, self.action, found, combat.piles.to_hand)


@card("Secret Technique")
class SecretTechnique(Search):
    wanted = "SKILL"
    action = "SkillFromDeckToHandAction"


@card("Secret Weapon")
class SecretWeapon(Search):
    wanted = "ATTACK"
    action = "AttackFromDeckToHandAction"


@card("Violence")
def violence(play: Play) -> None:
    play.combat.later(_take_attacks, play.combat, play.magic)


def _take_attacks(combat: Combat, count: int) -> None:
    attacks = _scrambled_from_draw_pile(combat, "ATTACK")
    for _ in range(min(count, len(attacks))):
        combat.game.rng.shuffle.shuffle(attacks)
        combat.piles.to_hand(attacks.pop(0))


def _scrambled_from_draw_pile(combat: Combat, kind: str) -> list[Card]:
    found: list[Card] = []
    for other in combat.piles.draw_pile:
        if other.type == kind:
            found.insert(combat.game.rng.card_random.below(len(found)) if found else 0, other)
    return found


@card("Thinking Ahead")
def thinking_ahead(play: Play) -> None:
    play.draw(play.extra)
    if play.piles.hand:
        play.combat.later(choices.put_back, play.combat)


@card("Transmutation")
def transmutation(play: Play) -> None:
    for _ in range(play.x):
        made = random_card(play.combat.game, "colorless")
        if play.card.upgrades:
            made.upgrade()
        made.set_cost_for_turn(0)
        effects.requeue(play.combat, play.piles.create_in_hand, made)


@card("J.A.X.")
def jax(play: Play) -> None:
    play.lose_hp(play.extra)
    play.buff(Strength, play.magic)


@card("Beta")
def beta(play: Play) -> None:
    play.combat.later(play.piles.create_in_draw_pile, "Omega", play.facts.count)


@card("FameAndFortune")
def fame_and_fortune(play: Play) -> None:
    play.combat.later(play.combat.game.gain_gold, play.magic)


@card("Wrath", "Calm")
def choose_stance(play: Play) -> None:
    play.enter(play.card.id)
