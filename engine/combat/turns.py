"""The order of events at the start of a fight, between turns, and at its end."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from spire_mcp.compendium.facts.keywords import NO_STANCE

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.monster import Monster


def set_up(combat: Combat) -> None:
    game = combat.game
    for monster in combat.monsters:
        monster.roll_move()
    for relic in game.relics:
        relic.on_fight_entry()
    innate = combat.piles.deal(game.deck)
    for monster in combat.monsters:
        monster.on_fight_start()
    for relic in game.relics:
        relic.before_fight()
    if innate > _hand_size(combat):
        combat.steps.append(partial(combat.piles.draw, innate - _hand_size(combat)))
    combat.steps.append(partial(_first_turn, combat))


def _first_turn(combat: Combat) -> None:
    relics = combat.game.relics
    combat.turn_ended = True
    combat.later(_first_energy, combat)
    for relic in relics:
        relic.before_first_draw()
    combat.later(combat.piles.draw, _hand_size(combat))
    for relic in relics:
        relic.on_fight_start()
    for relic in relics:
        relic.on_turn_start()
    for relic in relics:
        relic.after_turn_draw()
    _start_cards_powers_and_orbs(combat)


def _first_energy(combat: Combat) -> None:
    _add_turn_energy(combat)
    combat.turn_ended = False


def end_turn(combat: Combat) -> None:
    """Each step waits until the actions and plays that the one before it queued have run."""
    if not combat.ending_turn:
        combat.ending_turn = True
        for step in (_end_of_turn_effects, _discard_hand):
            combat.steps.append(partial(step, combat))


def _end_of_turn_effects(combat: Combat) -> None:
    for listener in (*combat.game.relics, *combat.player.powers):
        listener.before_turn_end()
    if combat.orbs.held:
        combat.later(combat.orbs.on_turn_end)
    for card in combat.piles.hand.copy():
        card.on_turn_end_in_hand(combat)


def _discard_hand(combat: Combat) -> None:
    for power in combat.player.powers:
        power.on_turn_end()
    combat.later(combat.piles.clear_hand)
    for card in combat.piles.in_use():
        card.cost_now = card.cost
    combat.later(_hand_over, combat)


def _hand_over(combat: Combat) -> None:
    # Queued twice over, as in the game: effects of effects of the discard land after Block expires.
    combat.game.notify("post_player_turn")
    combat.later(_enemy_phase, combat)


def _enemy_phase(combat: Combat) -> None:
    game = combat.game
    combat.turn_ended = True
    game.notify("pre_monster_block_reset")
    if combat.extra_turn:
        combat.steps.append(partial(_next_turn, combat))
        return
    standing = [monster for monster in combat.monsters if monster.in_fight]
    for monster in standing:
        monster.expire_block()
    game.notify("monster_block_reset")
    for monster in standing:
        for power in monster.powers:
            power.on_turn_start()
    combat.steps.append(partial(_line_up_monsters, combat))


def _line_up_monsters(combat: Combat) -> None:
    for monster in combat.monsters:
        if monster.in_fight:
            combat.steps.append(partial(_monster_turn, combat, monster))
    combat.steps.append(partial(_next_turn, combat))


def _monster_turn(combat: Combat, monster: Monster) -> None:
    if monster.in_fight:
        combat.game.notify("pre_monster_turn", monster)
        monster.take_turn()
        for power in monster.powers:
            power.after_move()


def _end_round(combat: Combat) -> None:
    standing = [monster for monster in combat.monsters if monster.in_fight]
    for monster in standing:
        for power in monster.powers:
            power.before_turn_end()
            power.on_turn_end()
    for creature in (combat.player, *standing):
        for power in creature.powers:
            power.on_round_end()


def _next_turn(combat: Combat) -> None:
    game, player = combat.game, combat.player
    round_ended = not combat.extra_turn
    if round_ended:
        game.notify("post_monsters")
        if game.observer:
            combat.later(game.notify, "pre_round_end_queue")
        _end_round(combat)
        if game.observer:
            combat.later(game.notify, "pre_player_turn")
    game.notify("player_turn_start")
    combat.played_this_turn = 0
    if player.stance.id == "Divinity":
        combat.later(player.enter_stance, NO_STANCE.id)
    for relic in game.relics:
        relic.on_turn_start()
    _start_cards_powers_and_orbs(combat)
    combat.turn += 1
    combat.extra_turn = combat.turn_ended = combat.ending_turn = False
    combat.piles.discarded_this_turn = 0
    player.expire_block()
    game.notify("post_block_reset")
    if player.energy and not any(relic.keeps_energy for relic in game.relics):
        player.energy = 0
    _add_turn_energy(combat)
    combat.later(combat.piles.draw, _hand_size(combat))
    for listener in (*game.relics, *player.powers):
        listener.after_turn_draw()


def _start_cards_powers_and_orbs(combat: Combat) -> None:
    for card in combat.piles.watchers():
        card.on_turn_start(combat)
    for power in combat.player.powers:
        power.on_turn_start()
    combat.orbs.on_turn_start()


def _add_turn_energy(combat: Combat) -> None:
    listeners, energy = combat.player.listeners(), combat.game.ruleset.basics.energy
    for listener in listeners:
        energy += listener.extra_energy()
    combat.player.gain_energy(energy)
    for listener in listeners:
        listener.on_energy_refill()


def _hand_size(combat: Combat) -> int:
    size = combat.game.ruleset.basics.draw
    for listener in combat.player.listeners():
        size += listener.extra_draw()
    return max(0, size)


def wrap_up(combat: Combat) -> None:
    game, player = combat.game, combat.player
    for relic in game.relics:
        relic.before_victory()
    for listener in (*game.relics, *player.powers):
        listener.on_victory()
    player.powers = []
    player.block = 0
    player.stance = NO_STANCE
    game.in_combat = False
