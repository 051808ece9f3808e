"""Plans: the actions that a player can settle on before the game shows anything new."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from spire_mcp.bridge.commands import Action, End, Play
from spire_mcp.engine import Game, IllegalAction
from spire_mcp.engine.pickers import GridPick
from spire_mcp.search.fight.lines import best_lines, fight_action
from spire_mcp.search.fight.picks import pick_action
from spire_mcp.search.fight.playouts import MOST_PLAYS, finish_picks, play_turn, reseed
from spire_mcp.search.fight.rates import Rates


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    is_open: bool  # It stops at a draw or a random effect, and the turn goes on.


def is_on(fight: Game) -> bool:
    return fight.in_combat and not fight.over


def is_picking(fight: Game) -> bool:
    return is_on(fight) and fight.screen is not fight.combat


def plan_of(fight: Game, actions: Iterable[Action]) -> Plan | None:
    """The first plan among a player's actions. None if they run out before it is complete."""
    return _first_plan(fight.copy(), iter(actions))


def expert_plans(fight: Game, rates: Rates, budget: float = 1.0) -> Iterator[Plan]:
    """The expert's plans, best first. `fight` comes from `fight_only`."""
    if is_picking(fight):
        trial = fight.copy()
        plans = [_first_plan(trial, iter(lambda: fight_action(trial, budget), None))]
        yield from filter(None, plans)
        return
    for line in best_lines(fight, rates, budget):
        trial = fight.copy()
        if plan := _first_plan(trial, _with_picks(trial, rates, (*line.actions, End()))):
            yield plan


def random_plan(fight: Game, rates: Rates, seed: int) -> Plan:
    """Each of its actions is a random card or the end of the turn."""
    trial, dice = fight.copy(), Random(seed)

    def action() -> Action:
        return dice.choice([each for each in trial.legal_actions() if isinstance(each, Play | End)])

    plan = _first_plan(trial, _with_picks(trial, rates, iter(action, None)))
    assert plan, "The actions are legal, and never run out."
    return plan


def _with_picks(fight: Game, rates: Rates, actions: Iterable[Action]) -> Iterator[Action]:
    for action in actions:
        yield action
        while is_picking(fight):
            yield pick_action(fight, rates)


def _first_plan(fight: Game, actions: Iterator[Action]) -> Plan | None:
    """Steps `fight`. A plan that starts at a pick is only that pick."""
    turn, hidden = fight.combat.turn, _hidden_parts(fight)
    pick = fight.screen if is_picking(fight) else None
    taken: list[Action] = []
    for action in actions:
        try:
            fight.step(action)
        except IllegalAction:  # It was legal only through something hidden, such as an intent.
            return Plan(tuple(taken), True) if taken else None
        taken.append(action)
        if action == End() or fight.combat.turn != turn or not is_on(fight):
            return Plan(tuple(taken), False)
        is_new = fight.screen is not pick if pick else _shows_draw_pile(fight)
        if is_new or _hidden_parts(fight) != hidden:
            return Plan(tuple(taken), True)
    return None


def _hidden_parts(fight: Game) -> tuple[int, ...]:
    """One of these changes whenever a card is drawn or anything is left to chance."""
    rng = fight.rng
    streams = (rng.shuffle, rng.card_random, rng.ai, rng.misc, rng.potion)
    return len(fight.combat.piles.draw_pile), *(stream.counter for stream in streams)


def _shows_draw_pile(fight: Game) -> bool:
    screen, pile = fight.screen, fight.combat.piles.draw_pile
    return isinstance(screen, GridPick) and any(card in pile for card in screen.cards)


def future(fight: Game, sample: int) -> Game:
    """A copy with its own draws and enemy moves. Two plans meet much the same luck in it."""
    # Only Runic Dome hides something that has been decided already, apart from the draw order.
    copy = fight.resampled(sample) if fight.relic("Runic Dome") else fight.copy()
    reseed(copy, sample)
    return copy


def follow(fight: Game, plan: Plan) -> None:
    with suppress(IllegalAction):
        for action in plan.actions:
            fight.step(action)


def play_until(fight: Game, rates: Rates, turn: int) -> None:
    """The quick policy plays until that turn begins."""
    finish_picks(fight, rates)
    while is_on(fight) and fight.combat.turn < turn:
        play_turn(fight, rates)


def play_as_expert(fight: Game, seen: Game, budget: float) -> None:
    """Follow the expert's plan for `seen`, which is `fight` with its hidden parts drawn afresh."""
    if fight.combat.played_this_turn >= MOST_PLAYS and not is_picking(fight):
        fight.step(End())
    else:
        follow(fight, next(expert_plans(seen, Rates(seen), budget)))
