"""Judging one fight, decision by decision."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spire_mcp.bridge.commands import Action
from spire_mcp.engine import Game
from spire_mcp.records.review import Fight, Mistake, Turn
from spire_mcp.search.fight.playouts import fight_only
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.review.decisions import Gap, judge_plan
from spire_mcp.search.review.kinds import describe
from spire_mcp.search.review.luck import expected_loss, luck_of
from spire_mcp.search.review.plans import is_on, plan_of

_SAMPLES_APART = 100  # More than any one estimate uses, so that no two share a future.


class Taken(NamedTuple):
    action: Action
    entry: int  # where the log holds it


class _Decision(NamedTuple):
    turn: int
    regret: Gap
    accuracy: float | None
    mistake: Mistake | None
    luck: float


def judge_fight(start: Game, taken: Sequence[Taken], with_luck: bool = True) -> Fight:
    """`start` is a run at the fight's first decision. Only whole turns are judged."""
    floor, fight = start.run.floor, start.copy()
    vars(fight).pop("run")
    fight.combat.then = None
    by_turn = defaultdict(list)
    for decision in _decisions(fight, taken, floor, with_luck):
        by_turn[decision.turn].append(decision)
    if is_on(fight):
        by_turn.pop(fight.combat.turn, None)
    is_measured = with_luck and not is_on(fight)
    luck = sum(decision.luck for turn in by_turn.values() for decision in turn)
    return Fight(
        act=start.run.act,
        floor=floor,
        rank=start.combat.rank,
        enemies=[enemy.id for enemy in start.combat.enemies()],
        turns=[_turn(number, decisions) for number, decisions in by_turn.items()],
        lost=None if is_on(fight) else start.player.hp - max(0, fight.player.hp),
        expected=round(expected_loss(start, _seed(floor, 0)), 2) if is_measured else None,
        luck=round(luck, 2) if is_measured else None,
    )


def _decisions(
    fight: Game, taken: Sequence[Taken], floor: int, with_luck: bool
) -> Iterator[_Decision]:
    """Steps the real `fight`. The judge sees only copies whose hidden parts are drawn afresh."""
    done = 0
    while done < len(taken):
        seen, seed = fight_only(fight), _seed(floor, done + 1)
        if not (plan := plan_of(seen, (taken[n].action for n in range(done, len(taken))))):
            fight.step(taken[done].action)
            done += 1
            continue
        rates = Rates(seen)
        better, regret, accuracy = judge_plan(seen, rates, plan, seed)
        mistake = None
        if better and regret.is_clear:
            mistake = describe(seen, rates, plan, better, regret, taken[done].entry)
        for action in plan.actions:
            fight.step(action)
        done += len(plan.actions)
        luck = luck_of(seen, rates, plan, fight, seed + _SAMPLES_APART // 2) if with_luck else 0
        yield _Decision(seen.combat.turn, regret, accuracy, mistake, luck)


def _turn(number: int, decisions: list[_Decision]) -> Turn:
    mistakes = (decision.mistake for decision in decisions if decision.mistake)
    worst = max(mistakes, key=lambda mistake: mistake.regret, default=None)
    regret = round(sum(decision.regret.mean for decision in decisions), 2)
    accuracies = tuple(round(each.accuracy) for each in decisions if each.accuracy is not None)
    return Turn(number, regret, worst, accuracies)


def _seed(floor: int, actions: int) -> int:
    """It follows from what the player saw, and never from the game's own seed."""
    return _SAMPLES_APART * (100 * actions + floor + 1)
