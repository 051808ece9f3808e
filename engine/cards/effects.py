"""Steps that cards of more than one colour share.

A function of a `Play` runs as the card is played. A function of a `Combat` is an action to queue.
"""

from collections.abc import Callable
from functools import partial

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.combat.queue import Args
from spire_mcp.engine.combat.random_cards import random_card


def requeue(combat: Combat, action: Callable[[*Args], object], *args: *Args) -> None:
    """Queue an action that, when it comes up, goes to the bottom once more.

    This puts it after the played card's discard and after all that reacts to the play.
    """
    combat.later(partial(combat.later, action, *args))


def get_free_card(play: Play, kind: str) -> None:
    """A random card of this type joins the hand, free this turn."""
    made = random_card(play.combat.game, kind)
    made.set_cost_for_turn(0)
    play.combat.later(play.piles.create_in_hand, made)


def draw_up_to(combat: Combat, hand_size: int) -> None:
    if (missing := hand_size - len(combat.piles.hand)) > 0:
        combat.piles.draw(missing)


def non_attacks(combat: Combat) -> list[Card]:
    return [card for card in combat.piles.hand if card.type != "ATTACK"]


def exhaust_non_attacks(combat: Combat, block_each: int = 0) -> None:
    """From right to left, with the Block after the last of them."""
    fuel = non_attacks(combat)
    for _ in fuel:
        combat.first(combat.player.gain_block, block_each)
    for card in fuel:
        combat.first(combat.piles.exhaust_from_hand, card)


def attack_and_cycle_if(play: Play, debuff: type[Power]) -> None:
    """Attack; against a target with this power, also gain energy and draw."""
    play.attack()
    if play.target.power(debuff):
        play.gain_energy(play.facts.energy)
        play.draw(play.facts.draw)


def attack_then_if_fatal(play: Play, reward: Callable[[Play], object]) -> None:
    play.combat.later(_hit_then_if_fatal, play, play.damage(), reward)


def _hit_then_if_fatal(play: Play, damage: int, reward: Callable[[Play], object]) -> None:
    if play.target.take_hit(damage, play.player) and play.target.slain:
        reward(play)


def plans_attack(play: Play) -> bool:
    return play.target.move.intent.startswith("ATTACK")


def change_damage(play: Play, change: int) -> None:
    """For the rest of the fight."""
    for twin in play.piles.twins(play.card):
        twin.damage = max(0, twin.damage + change)


def lower_cost(combat: Combat, card: Card, cut: int) -> None:
    """For the rest of the fight."""
    for twin in combat.piles.twins(card):
        twin.cut_cost(cut)


def grow_for_run(play: Play) -> None:
    """Raise `misc`, the figure that a card keeps between fights, here and in the deck."""
    in_deck = [card for card in play.combat.game.deck if card.uid == play.card.uid]
    for twin in in_deck + play.piles.twins(play.card):
        twin.misc += play.magic
        if twin.type == "ATTACK":
            twin.damage = twin.misc
        else:
            twin.block = twin.misc


def follows(play: Play, kind: str) -> bool:
    """Whether the card played before this one, on any turn, was of this type."""
    played = play.combat.played
    return len(played) > 1 and played[-2].type == kind
