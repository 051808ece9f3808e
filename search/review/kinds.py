"""Describing a mistake in a fight: the moves of both plans, and the kind of slip it was."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from spire_mcp.bridge.commands import Action, Choose, DiscardPotion, End, Play, UsePotion
from spire_mcp.engine import Game
from spire_mcp.engine.pickers import CardOffer, GridPick
from spire_mcp.records.review import Kind, Mistake, Move
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.review.decisions import Gap
from spire_mcp.search.review.plans import Plan, follow, future, is_on, play_until

_SAMPLES = 4


class _Result(NamedTuple):
    """How things stand as the next turn begins. Each is a mean over a few futures."""

    died: float
    hp: float
    enemies: float
    enemy_hp: float


def describe(
    fight: Game, rates: Rates, played: Plan, better: Plan, regret: Gap, entry: int
) -> Mistake:
    ours, theirs = _moves(fight, played), _moves(fight, better)
    results = _result(fight, rates, played), _result(fight, rates, better)
    kind = _kind(fight, ours, theirs, *results, regret.mean, _stops_short(fight, played))
    return Mistake(entry, kind, round(regret.mean, 2), round(regret.error, 2), ours, theirs)


def _kind(
    fight: Game,
    ours: list[Move],
    theirs: list[Move],
    got: _Result,
    could: _Result,
    regret: float,
    stopped_short: bool,
) -> Kind:
    """The first that fits."""

    def ids(moves: list[Move], *verbs: str) -> Counter[str]:
        return Counter(move.id for move in moves if move.verb in verbs)

    def aims(moves: list[Move]) -> Counter[tuple[str, str]]:
        return Counter((move.id, move.target) for move in moves)

    our_cards, their_cards = ids(ours, "play"), ids(theirs, "play")
    our_potions, their_potions = ids(ours, "use", "discard"), ids(theirs, "use")
    same = our_cards == their_cards and our_potions == their_potions
    in_order = [move.id for move in ours] == [move.id for move in theirs]
    powers = [id for id in their_cards - our_cards if fight.ruleset.cards[id].type == "POWER"]
    tests: dict[Kind, object] = {
        "needless death": got.died - could.died > 0.5,
        "missed kill": got.enemies - could.enemies > 0.5,
        "turn ended early": stopped_short and (our_cards < their_cards or not our_cards),
        "wasted potion": our_potions - their_potions,
        "unused potion": their_potions - our_potions,
        "wrong pick": same and ids(ours, "pick") != ids(theirs, "pick"),
        "wrong target": same and (aims(ours) != aims(theirs) or in_order),
        "wrong order": same,
        "needless damage": could.hp - got.hp >= regret / 2,
        "power not played": powers,
        "too passive": got.enemy_hp > could.enemy_hp,
    }
    return next((kind for kind, fits in tests.items() if fits), "other")


def _stops_short(fight: Game, plan: Plan) -> bool:
    """Whether it ends the turn while a card can still be played."""
    follow(fight := fight.copy(), Plan(plan.actions[:-1], True))
    return plan.actions[-1] == End() and any(isinstance(a, Play) for a in fight.legal_actions())


def _result(fight: Game, rates: Rates, plan: Plan) -> _Result:
    results = []
    for sample in range(_SAMPLES):
        after = future(fight, sample)
        follow(after, plan)
        play_until(after, rates, fight.combat.turn + 1)
        enemies = after.combat.enemies() if after.in_combat else []
        results.append((after.over, after.player.hp, len(enemies), sum(e.hp for e in enemies)))
    return _Result(*map(fmean, zip(*results, strict=True)))


def _moves(fight: Game, plan: Plan) -> list[Move]:
    fight, moves = fight.copy(), []
    for action in plan.actions:
        if move := _move(fight, action):
            moves.append(move)
        fight.step(action)
    moves = moves or [Move("skip")]  # A pick was closed with no card chosen.
    return [*moves, Move("play on")] if plan.is_open and is_on(fight) else moves


def _move(fight: Game, action: Action) -> Move | None:
    combat, screen = fight.combat, fight.screen
    target = "", 0
    if isinstance(action, Play | UsePotion) and action.target is not None:
        enemy = combat.monsters[action.target]
        target = (enemy.id, enemy.hp) if len(combat.targets()) > 1 else target
    match action:
        case Play(place):
            card = combat.piles.hand[place]
            return Move("play", card.id, card.upgrades, *target)
        case UsePotion(slot):
            return Move("use", fight.potions[slot] or "", 0, *target)
        case DiscardPotion(slot):
            return Move("discard", fight.potions[slot] or "")
        case Choose(place):
            cards = screen.cards if isinstance(screen, GridPick | CardOffer) else combat.piles.hand
            return Move("pick", cards[place].id, cards[place].upgrades)
    return Move("end") if action == End() else None
