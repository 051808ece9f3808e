"""The best way up the map, by dynamic programming over rooms and HP."""

from functools import reduce
from statistics import fmean

import numpy as np

from spire_mcp.compendium.figures import rest_heal
from spire_mcp.engine import Game
from spire_mcp.engine.combat.loop import Rank
from spire_mcp.engine.run import map as maps
from spire_mcp.search.run.loadout import Loadout
from spire_mcp.search.run.strength import Vector
from spire_mcp.search.run.trials import fights_of, loss_for, points_for, trial_loss

# What rooms give, in points, in each act.
_CARD = (3.5, 2.0, 1.0, 0.5)
_RELIC = (6.5, 6.0, 4.0, 2.0)
_UPGRADE = (3.0, 2.5, 1.5, 1.0)
_EVENT = (3.0, 3.0, 2.0, 0.0)
_GOLD_PER_FLOOR = 11
_SKILL = 14  # The points by which the search outplays the quick policy.
_GROWTH = (2.6, 1.6, 1.2, 1.2)  # The points that a deck gains on a floor.
_LEAST_SPREAD = 7  # In HP. Even a fight that should cost nothing can go wrong.
_SPREAD = np.linspace(-2.5, 3, 12)
_ODDS = np.exp(-(_SPREAD**2) / 2) / np.exp(-(_SPREAD**2) / 2).sum()


class Route:
    """What each room ahead is worth in points, for each amount of HP with which it is entered."""

    def __init__(self, game: Game, budget: float) -> None:
        self.game, self.run = game, game.run
        self.hp: Vector = np.arange(game.player.max_hp + 1, dtype=np.float64)
        self._budget = budget
        self._losses: dict[Rank, float] = {}
        self._values: dict[tuple[int, int, bool], Vector] = {}
        self._basics = game.ruleset.basics
        # What finishing the act alive is worth. The harder the game, the more strength matters.
        self._life = 120 - 2.6 * game.ascension
        self._act = self.run.act - 1

    def onward(self) -> Vector:
        """The worth of leaving the current room."""
        run = self.run
        if run.y >= len(run.map.rows):
            return self._after_boss()
        if run.y < 0:
            return reduce(np.maximum, [self.entering(node) for node in run.map.rows[0]])
        here = next(node for node in run.map.rows[run.y] if node.x == run.x)
        return self._leaving(here, run.room == "ShopRoom")

    def entering(self, node: maps.Node, shopped: bool = False) -> Vector:
        key = (node.x, node.y, shopped)
        if key not in self._values:
            value = self._room(node, shopped)
            value[0] = 0
            self._values[key] = value
        return self._values[key]

    def _room(self, node: maps.Node, shopped: bool) -> Vector:
        game, act = self.game, self._act
        after = self._leaving(node, shopped or node.symbol == maps.SHOP)
        weak = node.y < game.ruleset.acts[self.run.act].weak_fights
        if node.symbol == maps.REST:
            rested = after if game.relic("Coffee Dripper") else self._rested(after)
            return np.maximum(rested, after + _UPGRADE[act] * (not game.relic("Fusion Hammer")))
        if node.symbol == maps.SHOP:
            earned = _GOLD_PER_FLOOR * (node.y - self.run.y - 1)
            gold = min(earned, 60) if shopped else game.gold + earned
            return after + 0.034 * min(max(0, gold - 45), 450)
        if node.symbol == maps.TREASURE:
            return after + _RELIC[act]
        if node.symbol == maps.ELITE:
            harder = 1.35 if node == self.run.map.burning else 1
            return self._fight(
                "elite", node.y, harder, after + _RELIC[act] + 1.2 * _CARD[act] + 1.5
            )
        fought = self._fight("normal", node.y, 0.45 if weak else 1, after + _CARD[act] + 1)
        if node.symbol == maps.MONSTER:
            return fought
        return 0.2 * fought + 0.8 * (after + _EVENT[act])

    def _leaving(self, node: maps.Node, shopped: bool) -> Vector:
        rows = self.run.map.rows
        if node.y + 1 < len(rows):
            ahead = [each for each in rows[node.y + 1] if each.x in node.children]
            return reduce(np.maximum, [self.entering(each, shopped) for each in ahead])
        two_bosses = self.run.act == 3 and self.game.ascension >= self._basics.two_bosses_from
        fought = self._fight("boss", node.y + 1, 1.7 if two_bosses else 1, self._after_boss())
        value = 0.35 * self._life + 0.65 * fought  # Even a boss that wins is worth reaching.
        value += 0.03 * self.hp
        value[0] = 0
        return value

    def _after_boss(self) -> Vector:
        kept = 0.04 * (self.game.ascension >= self._basics.act_heal_from)
        return self._life + kept * self.hp

    def _rested(self, value: Vector) -> Vector:
        game = self.game
        heal = rest_heal(game.ruleset, game.player.max_hp, game.relics)
        return np.interp(self.hp + heal, self.hp, value)

    def _fight(self, rank: Rank, row: int, scale: float, after: Vector) -> Vector:
        gained = _SKILL + _GROWTH[self._act] * max(0, row - self.run.y - 1)
        loss = scale * loss_for(points_for(self._loss(rank)) + gained)
        if rank == "boss":  # One that looks hopeless is played for the chance that it is not.
            loss = min(loss, 0.75 * self.game.player.max_hp)
        losses = max(0, loss + _LEAST_SPREAD) * np.exp(0.38 * _SPREAD - 0.07) - _LEAST_SPREAD
        left = self.hp - losses[:, None]
        # Death sets in over a few HP, which stands for the outcomes between those that are listed.
        alive = np.clip(left / (3 + 0.15 * np.abs(self.hp - left)) + 0.3, 0, 1)
        value: Vector = _ODDS @ (alive * np.interp(np.maximum(left, 1), self.hp, after))
        return value

    def _loss(self, rank: Rank) -> float:
        if rank not in self._losses:
            game, run = self.game, self.run
            fights = fights_of(game.ruleset, run.act, rank)
            if rank == "boss":
                fights = [(run.encounters.bosses[0], rank)]
            loadout, count = Loadout.of(game), max(2, round(6 * self._budget**0.5))
            self._losses[rank] = fmean(
                trial_loss(game, loadout, fights[-1 - n % len(fights)], n) for n in range(count)
            )
        return self._losses[rank]
