"""What a run's deck, relics, HP, gold and potions are worth together, in points."""

from functools import cached_property
from statistics import fmean, pvariance
from typing import NamedTuple

from spire_mcp.bridge.commands import Action
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine import Game
from spire_mcp.engine.run import map as maps
from spire_mcp.search.fight.value import potion_edge
from spire_mcp.search.run.loadout import Loadout
from spire_mcp.search.run.route import Route
from spire_mcp.search.run.strength import Vector, acts_ahead, deck_strength
from spire_mcp.search.run.trials import Fight, fights_of, points_for, trial_loss

DEAD = -1000.0
TRIALS = 12  # For each deck that is compared, at a budget of 1. Ascension 20 nearly doubles it.

_MAX_HP = 0.55
_GOLD = 0.03
_POTIONS = {"COMMON": 1.7, "UNCOMMON": 2.0, "RARE": 2.6}
# What no trial fight shows of a relic, if it is held for a whole run.
_BETWEEN_FIGHTS = {
    "Ancient Tea Set": 3, "Black Star": 10, "Bloody Idol": 5, "Busted Crown": -20,
    "CeramicFish": 2.5, "Coffee Dripper": -14, "Cursed Key": -8, "Dream Catcher": 2,
    "Ectoplasm": -20, "Eternal Feather": 7, "Frozen Egg 2": 5, "Fusion Hammer": -12, "Girya": 3,
    "Golden Idol": 5, "Juzu Bracelet": 1, "Lizard Tail": 14, "Mark of the Bloom": -120,
    "Matryoshka": 8, "MawBank": 4, "MealTicket": 4, "Membership Card": 12, "Molten Egg 2": 8,
    "NeowsBlessing": 5, "Nloth's Gift": 3, "NlothsMask": -5, "Omamori": 2, "Peace Pipe": 3,
    "Potion Belt": 3, "Prayer Wheel": 6, "PrismaticShard": -5, "Question Card": 5,
    "Regal Pillow": 4, "Runic Dome": -45, "SacredBark": 7, "Shovel": 5, "Singing Bowl": 5,
    "Smiling Mask": 3, "Sozu": -14, "SsserpentHead": 7, "The Courier": 5, "Tiny Chest": 4,
    "Toxic Egg 2": 9, "Toy Ornithopter": 4, "White Beast Statue": 8, "WingedGreaves": 3,
    "Bottled Flame": 1, "Bottled Lightning": 2, "Bottled Tornado": 3,
}  # fmt: skip


class Outcome(NamedTuple):
    """Where an action leads."""

    action: Action
    loadout: Loadout
    points: float
    price: int = 0


class Appraiser:
    """Prices the outcomes of one decision. `game` must be a resampled copy."""

    def __init__(self, game: Game, budget: float) -> None:
        self.game, self.budget = game, budget
        run = game.run
        self.act, self.climbed = run.act, max(0, run.y) / maps.HEIGHT
        self._boss: str | None = run.encounters.bosses[0]
        if run.y >= len(run.map.rows) and run.act < 3:
            self.act, self.climbed, self._boss = run.act + 1, 0, None
        self._outlook = acts_ahead(self.act, self.climbed, game.ascension, self._boss)
        self._strength = deck_strength(game.ruleset, game.character)
        self._left = max(0, 4 - self.act - self.climbed) / 3  # The share of the run.

    @cached_property
    def route(self) -> Route:
        return Route(self.game, self.budget)

    @cached_property
    def _by_hp(self) -> Vector:
        return self.route.onward()

    def strength(self, loadout: Loadout) -> float:
        return self._strength.points(loadout, self._outlook)

    def points(self, after: Game) -> float:
        """The worth of a later state of the same room."""
        if after.over:
            return -DEAD if after.victory else DEAD
        player, now = after.player, self.game.player
        points = self.strength(Loadout.of(after)) * (1 if self.act < 3 else 1 - 0.6 * self.climbed)
        if player.hp != now.hp:
            points += self._by_hp[min(player.hp, now.max_hp)] - self._by_hp[now.hp]
        points += _MAX_HP * (0.3 + self._left) * player.max_hp
        useful_gold = min(after.gold, 350) + 0.5 * max(0, min(after.gold, 900) - 350)
        gold = _GOLD * (1 - after.ascension / 60)  # It helps only those who live to spend it.
        points += gold * min(1, max(0, 4 * self._left - 0.3)) * useful_gold
        points += sum(self.potion(id) for id in after.potions if id)
        between = sum(_BETWEEN_FIGHTS.get(relic.id, 0) for relic in after.relics)
        return float(points + between * (0.15 + self._left))

    def potion(self, id: str) -> float:
        facts = self.game.ruleset.potions[id]
        return _POTIONS[facts.rarity] * (2.5 if facts.use == "never" else potion_edge(id))

    def best(self, outcomes: list[Outcome]) -> Action:
        """The outcomes that the estimate leaves in doubt are tried in the same fights."""
        standard = self.game.ruleset == STANDARD
        # How far a deck's true worth is expected to lie from the estimate.
        doubt = 3.0 if standard else 6.0
        outcomes = sorted(outcomes, key=lambda outcome: -outcome.points)
        close = [each for each in outcomes if each.points > outcomes[0].points - 1.1 * doubt]
        close = close[: round(doubt)]
        care = (1 + self.game.ascension / 25) * (1 if standard else 2)
        trials = round(TRIALS * self.budget * care)
        if len({each.loadout for each in close}) == 1 or trials < 4:
            return close[0].action
        fights = self.fights_ahead()
        results: dict[Outcome, list[float]] = {each: [] for each in close}
        for count in (trials // 2, trials):
            for outcome, points in results.items():
                for n in range(len(points), count):
                    seed = 1000 * self.game.run.floor + n
                    loss = trial_loss(self.game, outcome.loadout, fights[n % len(fights)], seed)
                    points.append(points_for(loss))
            scores = self._updated(results, doubt)
            bar = max(scores.values()) - 0.6 * doubt
            results = {each: results[each] for each in results if scores[each] > bar}
            if len(results) == 1:
                break
        return max(scores, key=scores.__getitem__).action

    def _updated(self, results: dict[Outcome, list[float]], doubt: float) -> dict[Outcome, float]:
        """Move each estimate towards its trials, by as much as their noise allows."""
        means = [fmean(column) for column in zip(*results.values(), strict=True)]
        count, others = len(means), len(results) - 1
        edges = {
            outcome: [a - b for a, b in zip(points, means, strict=True)]
            for outcome, points in results.items()
        }
        noise = 30 + sum(map(pvariance, edges.values())) / others
        trust = doubt**2 / (doubt**2 + noise / count)
        now = [act._replace(added=0) for act in self._outlook]
        expected = {outcome: self._strength.points(outcome.loadout, now) for outcome in results}
        middle = fmean(expected.values())
        return {
            outcome: outcome.points + trust * (fmean(edge) - expected[outcome] + middle)
            for outcome, edge in edges.items()
        }

    def fights_ahead(self) -> list[Fight]:
        """Twelve fights, in proportion to how much each kind still matters."""
        ruleset, act = self.game.ruleset, self.act
        later = min(act + 1, 3) if act < 4 else act
        bosses: list[Fight] = (
            [(self._boss, "boss")] if self._boss else fights_of(ruleset, act, "boss")
        )
        soon = act if self.climbed < 0.6 else later
        kinds = [
            bosses,
            fights_of(ruleset, soon, "elite"),
            bosses,
            fights_of(ruleset, later, "normal"),
        ]
        if act < 3 and self.climbed > 0.4:
            kinds[3] = bosses if self.game.ascension >= 10 else fights_of(ruleset, later, "boss")
        if act >= 3 and self.climbed > 0.7:
            kinds = [bosses] * 4
        elif not self._boss:
            kinds[2:] = [fights_of(ruleset, act, "normal"), fights_of(ruleset, later, "boss")]
        turn = self.game.run.floor
        return [kind[(turn + n) % len(kind)] for n in range(3) for kind in kinds]
