"""The search of one turn: a beam over the orders of play, then playouts of the closest lines."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from spire_mcp.bridge.commands import Action, Choose, End, Play, UsePotion
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.engine.pickers import CardOffer, GridPick, HandPick
from spire_mcp.search.fight.picks import pick_action
from spire_mcp.search.fight.playouts import MOST_PLAYS, fight_only, finish_picks, playout
from spire_mcp.search.fight.policy import Hand, Prices
from spire_mcp.search.fight.race import run_race
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import incoming_damage, position_value

STEPS = 70  # The plays that the beam may try for one decision at a budget of 1.
BEAM = 4
ENDINGS = 3  # The lines whose enemy turn is played out exactly.
PLAYOUTS = 5  # Of each close line, where much is at stake.

_HORIZON = 4  # The turns of a playout.
_TRUST = 6  # The estimate of a line counts for as much as this many playouts.
_END = End()
_EARLY_DRAW = 0.15  # In HP, for each card that is drawn while a point of energy is left to use it.


class Move(NamedTuple):
    """An action, told by what it uses and not by its place in the hand."""

    kind: str
    what: tuple[object, ...]
    target: int = 0
    plain: bool = False  # It only deals damage or gives Block.


@dataclass(slots=True)
class Line:
    """Some plays, after which the turn ends."""

    actions: tuple[Action, ...]  # Without the last `End`, and without the picks that they open.
    fight: Game  # After them.
    value: float  # In HP, as `position_value` gives it.
    turn_over: bool = False  # They ended the turn or the fight themselves.
    moves: tuple[Move, ...] = ()
    bonus: float = 0  # For what the value cannot see.
    promise: float = 0  # The value, plus the worth of the cards that can still be played.

    @property
    def first(self) -> Action:
        return self.actions[0] if self.actions else _END

    @property
    def played(self) -> tuple[Move, ...]:
        """The same for any order of the same plays."""
        return tuple(sorted(self.moves))

    def can_start_with(self, move: Move) -> bool:
        return move in self.moves[:1] or move in takewhile(attrgetter("plain"), self.moves)


def fight_action(game: Game, budget: float = 1.0) -> Action:
    legal = game.legal_actions()
    if len(legal) == 1:
        return legal[0]
    fight = fight_only(game)
    rates = Rates(fight)
    if fight.screen is not fight.combat and not _is_searched(fight):
        return pick_action(fight, rates)
    if fight.screen is fight.combat and fight.combat.played_this_turn >= 3 * MOST_PLAYS:
        return _END
    lines = best_lines(fight, rates, budget)
    return _by_playouts(fight, lines, rates, budget).first


def best_lines(fight: Game, rates: Rates, budget: float = 1.0) -> list[Line]:
    """The most promising ways to finish the turn, best first. `fight` comes from `fight_only`."""
    lines = sorted(_Beam(fight, rates, budget).search(), key=attrgetter("value"), reverse=True)
    wanted = max(2, round(ENDINGS * budget**0.5))
    ended: list[Line] = []
    best_order: dict[tuple[Move, ...], float] = {}
    for line in lines:
        if wanted <= 0 and line.actions:  # Playing nothing is always tried.
            continue
        if line.value < best_order.setdefault(line.played, line.value) - 1:
            continue
        after = line.fight
        if not line.turn_over:
            after = after.copy()
            after.step(_END)
            finish_picks(after, rates)
            line.value = position_value(after, rates) + line.bonus
        wanted -= 0.2 if after.over else 1
        ended.append(line)
    return sorted(ended, key=attrgetter("value"), reverse=True)


def _by_playouts(fight: Game, lines: list[Line], rates: Rates, budget: float) -> Line:
    """Lines that the estimate cannot tell apart are played on, in the same futures."""
    best, player = lines[0], fight.player
    if not best.fight.in_combat:
        return best
    at_stake = _at_stake(fight, rates)
    danger = at_stake / (player.hp + 10)
    if fight.combat.rank == "boss":  # Only survival counts, since the next act heals.
        effort, horizon = min(2, 4.5 * danger - 1.1), _HORIZON + 2
    else:
        effort, horizon = min(1.5, 2.5 * danger), _HORIZON
    samples = round(PLAYOUTS * budget * effort)
    distinct: dict[object, Line] = {}
    for line in lines:
        if line.value > best.value - 2.5 - 0.08 * at_stake and not _only_lacks_plain_cards(
            line, best
        ):
            distinct.setdefault(line.played, line)
    close = list(distinct.values())[:3]
    if samples < 3 or len(close) == 1:
        return best
    if best.moves and all(line.can_start_with(best.moves[0]) for line in close):
        return best
    totals = [_TRUST * line.value for line in close]
    alive = list(range(len(close)))
    for sample in range(samples):
        if len(alive) == 1:
            break
        for at in alive:
            line = close[at]
            totals[at] += line.bonus + playout(
                line.fight, rates, sample, horizon, not line.turn_over
            )
        # A line that is far behind would not catch up in the samples that are left.
        lead = (4 + 0.25 * at_stake) * (samples - sample - 1) ** 0.5
        bar = max(totals[at] for at in alive) - lead
        alive = [at for at in alive if totals[at] >= bar]
    return close[alive[0]]


def _only_lacks_plain_cards(line: Line, best: Line) -> bool:
    """Then it is surely worse, and playouts could only favour it by luck."""
    ours, theirs = Counter(line.played), Counter(best.played)
    return ours < theirs and all(move.plain for move in theirs - ours)


def _at_stake(fight: Game, rates: Rates) -> float:
    """Roughly the HP that this turn and the rest of the fight may cost."""
    unblocked = max(0, incoming_damage(fight.combat) - fight.player.block)
    return run_race(fight.combat, rates).cost + 0.5 * unblocked


def _is_searched(fight: Game) -> bool:
    """Open-ended picks are left to the quick policy, since one sample's draws would mislead."""
    screen = fight.screen
    if isinstance(screen, HandPick):
        return not screen.optional and bool(screen.choices())
    return isinstance(screen, CardOffer) or (isinstance(screen, GridPick) and not screen.any_number)


def _likeness(card: Card) -> tuple[object, ...]:
    return card.id, card.upgrades, card.cost_now, card.damage, card.block, card.free_once


class _Beam:
    def __init__(self, fight: Game, rates: Rates, budget: float) -> None:
        self.root, self.rates = fight, rates
        self.turn = fight.combat.turn
        at_stake = _at_stake(fight, rates)
        self.steps = STEPS * budget * (0.5 if at_stake < 0.12 * fight.player.hp else 1)
        self.width = max(2, round(BEAM * budget))
        self.prices = Prices(fight.combat, rates)
        # A potion cannot save more than is at stake, unless it heals.
        hurt = fight.player.max_hp - fight.player.hp
        self.tries_potions = at_stake + 0.3 * hurt > 6
        # Once a line wins at no cost, only a card with a lasting gain could do better.
        hand = fight.combat.piles.hand
        self.stops_at_win = not any("healing" in card.facts.tags or card.misc for card in hand)
        self.tried: dict[tuple[Move, ...], list[float]] = {}

    def search(self) -> list[Line]:
        root = Line((), self.root, position_value(self.root, self.rates, turn_over=True))
        if self.root.screen is self.root.combat:
            lines, level = [root], [root]
        else:
            level = self._picks(root)
            lines = level.copy()
        while level and len(level[0].actions) < MOST_PLAYS // 2:
            level = sorted(
                (line for line in level if not line.turn_over),
                key=attrgetter("promise"),
                reverse=True,
            )
            # Once the steps are spent, the best line alone is finished, with its best cards.
            level = [child for line in level[: self.width] for child in self._children(line, level)]
            lines += level
            if self.stops_at_win and any(map(self._is_clean_win, level)):
                break
        return lines

    def _is_clean_win(self, line: Line) -> bool:
        after, before = line.fight, self.root
        unhurt = after.player.hp >= min(
            before.player.max_hp, before.player.hp + self.rates.victory_heal
        )
        return not after.in_combat and unhurt and after.potions == before.potions

    def _picks(self, root: Line) -> list[Line]:
        screen = self.root.screen
        assert isinstance(screen, HandPick | GridPick | CardOffer)
        cards = self.root.combat.piles.hand if isinstance(screen, HandPick) else screen.cards
        picked = screen.selected if isinstance(screen, GridPick) else []
        hint = pick_action(self.root, self.rates)
        assert isinstance(hint, Choose)
        places = {_likeness(cards[hint.index]): hint.index}
        for at, card in enumerate(cards):
            if card not in picked:
                places.setdefault(_likeness(card), at)
        lines = []
        for likeness, at in places.items():
            if line := self._extend(
                root, Choose(at), Move("pick", likeness), 0.4 * (at == hint.index)
            ):
                lines.append(line)
        return lines

    def _children(self, line: Line, level: list[Line]) -> list[Line]:
        fight = line.fight
        combat = fight.combat
        if self.steps <= 0 and line is not level[0]:
            return []
        options, aim = Hand(combat, self.prices).options()
        hand, stance = combat.piles.hand, combat.player.stance.id
        allowed = range(len(hand)) if self.steps > 0 else [index for *_, index in options[:2]]
        drinks = self.tries_potions and all(isinstance(step, UsePotion) for step in line.actions)
        children: dict[Move, Line | None] = {}
        for action in fight.legal_actions() if drinks else combat.legal_actions():
            if isinstance(action, UsePotion):
                move, bonus = Move("use", (fight.potions[action.slot],), action.target or 0), 0.0
            elif (
                isinstance(action, Play)
                and action.card in allowed
                and (action.target in (None, aim) or self._is_other_target(line, action))
            ):
                card = hand[action.card]
                effect = self.rates.effects[card.id, card.upgrades, stance]
                move = Move("play", _likeness(card), action.target or 0, effect.plain)
                energy_left = combat.player.energy - max(0, card.cost_now)
                bonus = _EARLY_DRAW * min(effect.draw, 3) * energy_left
            else:
                continue
            if move not in children:
                children[move] = self._extend(line, action, move, bonus)
        return [child for child in children.values() if child]

    def _is_other_target(self, line: Line, action: Play) -> bool:
        """Any enemy may be the first target. After that, only those already hit or nearly dead."""
        aimed = [step.target for step in line.actions if isinstance(step, Play)]
        if action.target in aimed or not any(target is not None for target in aimed):
            return True
        combat = line.fight.combat
        monster = combat.monsters[action.target or 0]
        return combat.card_damage(combat.piles.hand[action.card], monster) >= monster.hp

    def _extend(self, line: Line, action: Action, move: Move, bonus: float) -> Line | None:
        """The same plays are tried in a second order only if the order could matter."""
        moves = (*line.moves, move)
        values = self.tried.setdefault(tuple(sorted(moves)), [])
        if len(values) >= (1 if all(each.plain for each in moves[-2:]) else 2):
            return None
        fight, rates = line.fight.copy(), self.rates
        fight.step(action)
        self.steps -= 1 + finish_picks(fight, rates)
        combat = fight.combat
        over = fight.over or not fight.in_combat or combat.turn != self.turn
        bonus += line.bonus - 0.001
        value = position_value(fight, rates, turn_over=not over) + bonus
        repeated = value in values
        values.append(value)
        if repeated:
            return None
        child = Line((*line.actions, action), fight, value, over, moves, bonus, promise=value)
        if not over:
            energy = combat.player.energy
            for _, worth, cost, _ in Hand(combat, self.prices).options()[0]:
                if cost <= energy:
                    energy -= cost
                    child.promise += 0.8 * min(worth, 40)
        return child
