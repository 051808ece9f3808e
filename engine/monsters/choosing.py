"""Following an enemy's pattern to its next move, with the game's own order of random draws."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from spire_mcp.compendium.facts.patterns import Rule

if TYPE_CHECKING:
    from spire_mcp.engine.monsters.enemy import Enemy


def next_move(enemy: Enemy, roll: int | None) -> str:
    """`roll` is from 0 to 99. Without one, it is drawn only if the pattern needs it."""
    for rule in enemy.facts.pattern:
        if move := _follow(rule, enemy, roll, (0, 99)):
            return move
    raise ValueError(f"no rule in the pattern of {enemy.id} applies")


def _follow(rule: Rule, enemy: Enemy, roll: int | None, band: tuple[int, int]) -> str | None:
    """The rule's move, or None if it does not apply. `band` holds the rolls that lead to it."""
    if (rule.limit or rule.when or rule.gap or rule.most) and not _applies(rule, enemy):
        return _follow(rule.instead, enemy, roll, band) if rule.instead else None
    if rule.move:
        return rule.move
    if rule.odds:
        return _by_odds(rule.odds, enemy, enemy.ai.below(100) if roll is None else roll)
    if rule.either:
        first = enemy.ai.flip() if rule.chance is None else enemy.ai.chance(rule.chance)
        return _follow(rule.either[not first], enemy, roll, band)
    if rule.reroll == "earlier":
        return next_move(enemy, enemy.ai.between(0, band[0] - 1))
    if rule.reroll == "later":
        return next_move(enemy, enemy.ai.between(band[1] + 1, 99))
    if rule.reroll:
        return next_move(enemy, enemy.ai.between(*rule.reroll))
    past_opening = len(enemy.history) - len(rule.opening)
    if past_opening < 0:
        return _follow(rule.opening[past_opening], enemy, roll, band)
    cycle = rule.cycle
    return _follow(cycle[past_opening % len(cycle)], enemy, roll, band) if cycle else None


def _by_odds(odds: tuple[Rule, ...], enemy: Enemy, roll: int) -> str | None:
    """The entry that the roll falls in, or else the first after it that applies, going round."""
    low = 0
    for rule in odds + odds:
        high = low + rule.percent
        if roll < high and (move := _follow(rule, enemy, roll, (low % 100, (high - 1) % 100))):
            return move
        low = high
    return None


def _applies(rule: Rule, enemy: Enemy) -> bool:
    if rule.limit and enemy.used(rule.move, rule.limit):
        return False
    if rule.gap and enemy.facts.moves[rule.move].id in enemy.history[-rule.gap :]:
        return False
    if rule.most and enemy.uses(rule.move) >= rule.most:
        return False
    for name, value in rule.when.items():
        if isinstance(value, bool):
            if getattr(enemy, name) is not value:
                return False
        elif not _CONDITIONS[name](enemy, value):
            return False
    return True


# The names are those of `patterns.CONDITIONS`. One that is true or false is an enemy's attribute.
_CONDITIONS: dict[str, Callable[[Enemy, Any], bool]] = {
    "turn": lambda enemy, turn: len(enemy.history) + 1 == turn,
    "from_turn": lambda enemy, turn: len(enemy.history) + 1 >= turn,
    "every": lambda enemy, turns: (len(enemy.history) + 1) % turns == 0,
    "after": lambda enemy, moves: any(map(enemy.used, moves)),
    "unless_after": lambda enemy, moves: not any(map(enemy.used, moves)),
    "unless_streak": lambda enemy, moves: not any(map(enemy.used, moves, moves.values())),
    "used": lambda enemy, moves: all(enemy.uses(move) >= n for move, n in moves.items()),
    "unused": lambda enemy, moves: not any(map(enemy.uses, moves)),
    "allies": lambda enemy, count: len(enemy.allies) == count,
    "hp_below": lambda enemy, percent: enemy.hp < enemy.max_hp * percent // 100,
    "wounds_above": lambda enemy, hp: sum(it.max_hp - it.hp for it in enemy.combat.enemies()) > hp,
    "player_lacks": lambda enemy, id: all(power.id != id for power in enemy.game.player.powers),
}
