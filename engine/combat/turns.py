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
    game.hooks.clear()
    for listener in (*game.player.listeners(), *combat.monster_powers()):
        game.hooks |= listener.hooks
    for kind in {type(card) for card in game.deck}:
        game.hooks |= kind.hooks
    for monster in combat.monsters:
        monster.roll_move()
    for relic in game.relics:
        relic.on_fight_entry()
    innate = combat.piles.deal(game.deck)
    for monster in combat.monsters:
        monster.on_fight_start()
    for relic in game.relics:
        relic.before_fight()
    if innate and innate > _hand_size(combat):
        combat.steps.append(partial(_draw_innate, innate - _hand_size(combat)))
    combat.steps.append(_first_turn)


def _draw_innate(count: int, combat: Combat) -> None:
    combat.piles.draw(count)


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


def _end_of_turn_effects(combat: Combat) -> None:
    hooks = combat.game.hooks
    if "before_turn_end" in hooks:
        for listener in (*combat.game.relics, *combat.player.powers):
            listener.before_turn_end()
    if combat.orbs.held:
        combat.later(combat.orbs.on_turn_end)
    if "on_turn_end_in_hand" in hooks:
        for card in combat.piles.hand.copy():
            card.on_turn_end_in_hand(combat)


def _discard_hand(combat: Combat) -> None:
    if "on_turn_end" in combat.game.hooks:
        for power in combat.player.powers:
            power.on_turn_end()
    for card in combat.piles.in_use():
        if card.cost_now != card.cost:
            card.cost_now = card.cost
    combat.later(combat.piles.clear_hand)
    combat.later(_hand_over, combat)


# Each step waits until the actions and plays that the one before it queued have run.
END_OF_TURN = (_end_of_turn_effects, _discard_hand)


def _hand_over(combat: Combat) -> None:
    # Queued twice over, as in the game: effects of effects of the discard land after Block expires.
    if combat.game.observer:
        combat.game.notify("post_player_turn")
    if combat.actions:
        combat.later(_enemy_phase, combat)
    else:
        _enemy_phase(combat)


def _enemy_phase(combat: Combat) -> None:
    game = combat.game
    combat.turn_ended = True
    if game.observer:
        game.notify("pre_monster_block_reset")
    if combat.extra_turn:
        combat.steps.append(_next_turn)
        return
    for monster in combat.monsters:
        if monster.block and monster.in_fight:
            monster.expire_block()
    if game.observer:
        game.notify("monster_block_reset")
    if "on_turn_start" in game.hooks:
        for monster in _standing(combat):
            for power in monster.powers:
                power.on_turn_start()
    combat.steps.append(_line_up_monsters)


def _standing(combat: Combat) -> list[Monster]:
    return [monster for monster in combat.monsters if monster.in_fight]


def _line_up_monsters(combat: Combat) -> None:
    for monster in combat.monsters:
        if monster.in_fight:
            combat.steps.append(partial(_monster_turn, monster))
    combat.steps.append(_next_turn)


def _monster_turn(monster: Monster, combat: Combat) -> None:
    if monster.in_fight:
        game = combat.game
        if game.observer:
            game.notify("pre_monster_turn", monster)
        monster.take_turn()
        if "after_move" in game.hooks:
            for power in monster.powers:
                power.after_move()


def _end_round(combat: Combat) -> None:
    hooks = combat.game.hooks
    if "before_turn_end" in hooks or "on_turn_end" in hooks:
        for monster in _standing(combat):
            for power in monster.powers:
                power.before_turn_end()
                power.on_turn_end()
    if "on_round_end" in hooks:
        for creature in (combat.player, *_standing(combat)):
            for power in creature.powers:
                power.on_round_end()


def _next_turn(combat: Combat) -> None:
    game, player = combat.game, combat.player
    hooks = game.hooks
    if not combat.extra_turn:
        if game.observer:
            game.notify("post_monsters")
            combat.later(game.notify, "pre_round_end_queue")
        _end_round(combat)
        if game.observer:
            combat.later(game.notify, "pre_player_turn")
    if game.observer:
        game.notify("player_turn_start")
    combat.played_this_turn = 0
    if player.stance.id == "Divinity":
        combat.later(player.enter_stance, NO_STANCE.id)
    if "on_turn_start" in hooks:
        for relic in game.relics:
            relic.on_turn_start()
    _start_cards_powers_and_orbs(combat)
    combat.turn += 1
    combat.extra_turn = combat.turn_ended = combat.ending_turn = False
    combat.piles.discarded_this_turn = 0
    player.expire_block()
    if game.observer:
        game.notify("post_block_reset")
    if "keeps_energy" not in hooks or not any(relic.keeps_energy for relic in game.relics):
        player.energy = 0
    _add_turn_energy(combat)
    combat.later(combat.piles.draw, _hand_size(combat))
    if "after_turn_draw" in hooks:
        for listener in (*game.relics, *player.powers):
            listener.after_turn_draw()


def _start_cards_powers_and_orbs(combat: Combat) -> None:
    if "on_turn_start" in combat.game.hooks:
        for card in combat.piles.watchers():
            card.on_turn_start(combat)
        for power in combat.player.powers:
            power.on_turn_start()
    if combat.orbs.held:
        combat.orbs.on_turn_start()


def _add_turn_energy(combat: Combat) -> None:
    game, player = combat.game, combat.player
    energy = game.ruleset.basics.energy
    if "extra_energy" in game.hooks:
        for listener in player.listeners():
            energy += listener.extra_energy()
    player.gain_energy(energy)
    if "on_energy_refill" in game.hooks:
        for listener in player.listeners():
            listener.on_energy_refill()


def _hand_size(combat: Combat) -> int:
    size = combat.game.ruleset.basics.draw
    if "extra_draw" in combat.game.hooks:
        for listener in combat.player.listeners():
            size += listener.extra_draw()
    return size if size > 0 else 0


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
