"""The fights of an act, all drawn when it begins."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from spire_mcp.compendium.arithmetic import f32
from spire_mcp.compendium.facts.pools import ActFacts
from spire_mcp.engine.rng import Rng
from spire_mcp.engine.state import Stateful

_STRONG_FIGHTS = 13
_ELITE_FIGHTS = 10


class EncounterLists(Stateful):
    def __init__(self, rng: Rng, facts: ActFacts, forced_bosses: tuple[str, ...]) -> None:
        self.normal: list[str] = []
        self.elites: list[str] = []
        self.bosses = list(facts.bosses)  # The first is the one on the map.
        self.normals_met = self.elites_met = 0  # Those that were met have gone to the back.
        if not facts.weak:
            self.elites += facts.elites
            return
        self._fill(rng, facts)
        if forced := [boss for boss in forced_bosses if boss in self.bosses]:
            self.bosses = forced[:1] * 2
        else:
            rng.shuffle(self.bosses)

    def redraw(self, rng: Rng, facts: ActFacts) -> None:
        """Draw again the fights that have not been met, by the rules of the first draw."""
        later_bosses = sorted(self.bosses[1:])
        rng.shuffle(later_bosses)
        self.bosses[1:] = later_bosses
        if not facts.weak:
            return
        lists = ((self.normal, self.normals_met), (self.elites, self.elites_met))
        for fights, met in lists:
            del fights[: -met or None]
        self._fill(rng, facts)
        for fights, met in lists:
            fights[:] = fights[met:] + fights[:met]

    def _fill(self, rng: Rng, facts: ActFacts) -> None:
        _extend(self.normal, rng, _odds(facts.weak), facts.weak_fights, gap=2)
        strong = _odds(facts.strong)
        if len(self.normal) == facts.weak_fights:
            barred = facts.not_after.get(self.normal[-1], ())
            while (first_strong := _draw(rng, strong)) in barred:
                pass
            self.normal.append(first_strong)
        _extend(self.normal, rng, strong, facts.weak_fights + _STRONG_FIGHTS, gap=2)
        _extend(self.elites, rng, _odds(facts.elites), _ELITE_FIGHTS, gap=1)

    def next_normal(self) -> str:
        self.normals_met += 1
        return _rotate(self.normal)

    def next_elite(self) -> str:
        self.elites_met += 1
        return _rotate(self.elites)


Odds = tuple[tuple[str, ...], tuple[float, ...]]  # Encounters, and where each one's share ends.


def _odds(weights: dict[str, float]) -> Odds:
    return tuple(weights), _share_ends(*weights.values())


@lru_cache(256)
def _share_ends(*weights: float) -> tuple[float, ...]:
    shares = [f32(weight / sum(weights)) for weight in weights]
    return tuple(accumulate(shares[:-1], lambda a, b: f32(a + b)))


def _draw(rng: Rng, odds: Odds) -> str:
    encounters, ends = odds
    return encounters[bisect_right(ends, rng.fraction())]


def _extend(fights: list[str], rng: Rng, odds: Odds, size: int, gap: int) -> None:
    """Add fights until there are `size`, none the same as any of the `gap` before it."""
    while len(fights) < size:
        if (encounter := _draw(rng, odds)) not in fights[-gap:]:
            fights.append(encounter)


def _rotate(fights: list[str]) -> str:
    # No path is long enough to come round again, but a test command can go back down the map.
    fights.append(fights.pop(0))
    return fights[-1]
