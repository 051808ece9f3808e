"""Choosing the fights in which skill matters most, for the luck in them and the turns they take.

Each fight is played on many seeds by four quick players of falling skill. A good fight puts them in
order in few turns. No seed that is used here is used for a position.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, pvariance

from msgspec.structs import replace

from spire_mcp.engine import End, Game, Play
from spire_mcp.records.origin import Rank, SetFight
from spire_mcp.search.fight.playouts import MOST_PLAYS, finish_picks, play_best_card
from spire_mcp.search.fight.policy import Prices
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.suite.pars import LEAST_GAP, played, random_action, result_of

Kind = tuple[int, Rank]  # an act, and a rank of fight
# The share of each kind in a suite of 36.
QUOTAS: dict[Kind, int] = {
    (1, "normal"): 5, (1, "elite"): 4, (1, "boss"): 2,
    (2, "normal"): 5, (2, "elite"): 4, (2, "boss"): 2,
    (3, "normal"): 5, (3, "elite"): 4, (3, "boss"): 2,
    (4, "elite"): 2, (4, "boss"): 1,
}  # fmt: skip
# The share of random plays of the first three players. The fourth is the `random` policy.
SLIPS = (0, 0.2, 0.5)
# What the gap between each player and the next counts for. Without the last, the best fights would
# be those that punish only an early end of the turn, and not a thoughtless choice of cards.
GAP_WEIGHTS = (1.2, 1, 0.8)
# Rounds of trials: how many are tried for each one that is wanted, and on how many seeds in all.
FIGHT_ROUNDS = ((48, 3), (12, 10), (4, 24))
OPENING_ROUNDS = ((16, 4), (4, 20))
LEAST_NOISE = 4  # HP. Without it, a fight that nobody can get wrong would seem the best.
REPEAT = 0.88  # Each earlier position with the same encounter, or of the same run, scales merit so.
_MOST_TURNS = 20


@dataclass
class Candidate:
    fight: SetFight
    run: int  # which of the source runs its deck comes from
    results: list[list[float]] = field(default_factory=list)  # on each seed, of each player
    turns: list[int] = field(default_factory=list)
    merit: float = 0

    @property
    def kind(self) -> Kind:
        return self.fight.act, self.fight.rank

    def rate(self) -> None:
        """The gaps between the players in standard deviations, for one turn's worth of play."""
        # Points have limits too, so one death counts for little more than the position's range.
        most = 1.5 * max(LEAST_GAP, fmean(each[0] - each[-1] for each in self.results))
        gaps = [
            [max(-most, min(a - b, most)) for a, b in zip(better, worse, strict=True)]
            for better, worse in pairwise(zip(*self.results, strict=True))
        ]
        signal = sum(weight * fmean(gap) for weight, gap in zip(GAP_WEIGHTS, gaps, strict=True))
        variance = fmean(map(pvariance, gaps)) + LEAST_NOISE**2
        self.merit = signal / (variance * fmean(self.turns)) ** 0.5


class Chooser:
    def __init__(
        self,
        candidates: Sequence[Candidate],
        size: int,
        set_up: Callable[[SetFight, int], Game],
        dice: Random,
    ) -> None:
        """`set_up` starts a fight on a seed."""
        self._set_up, self._dice = set_up, dice
        self.wanted = _quotas(size, Counter(_decks(candidates)))
        self._ranked: dict[Kind, list[Candidate]] = {}
        for kind, count in self.wanted.items():
            alike = [each for each in candidates if each.kind == kind]
            dice.shuffle(alike)
            self._ranked[kind] = self._best_first(alike, count, FIGHT_ROUNDS)

    def more(self, kept: Sequence[Candidate]) -> list[Candidate]:
        """The best that have not been offered yet, to fill the places that `kept` leaves."""
        chosen = list(kept)
        for kind, ranked in self._ranked.items():
            while sum(each.kind == kind for each in chosen) < self.wanted[kind]:
                taken = {(each.run, each.fight.floor) for each in chosen}
                if not (free := [c for c in ranked if (c.run, c.fight.floor) not in taken]):
                    break
                chosen.append(max(free, key=lambda each: each.merit * _novelty(each, chosen)))
                ranked.remove(chosen[-1])
        return [self._with_best_opening(each) for each in chosen[len(kept) :]]

    def _with_best_opening(self, candidate: Candidate) -> Candidate:
        openings = [
            Candidate(replace(candidate.fight, opening=self._dice.getrandbits(32)), candidate.run)
            for _ in range(OPENING_ROUNDS[0][0])
        ]
        return self._best_first(openings, 1, OPENING_ROUNDS)[0]

    def _best_first(
        self, candidates: list[Candidate], wanted: int, rounds: Sequence[tuple[int, int]]
    ) -> list[Candidate]:
        """Each round gives more seeds to fewer of them."""
        ranked = candidates
        for tried, seeds in rounds:
            for candidate in (candidates := ranked[: tried * wanted]):
                while len(candidate.results) < seeds:
                    self._try(candidate)
                candidate.rate()
            ranked = sorted(candidates, key=lambda each: -each.merit)
        return ranked

    def _try(self, candidate: Candidate) -> None:
        start = self._set_up(candidate.fight, self._dice.getrandbits(62))
        ends = [_played_quickly(start, share, self._dice) for share in SLIPS]
        ends.append(played(start, partial(random_action, self._dice)))
        candidate.results.append([result_of(end, start) for end in ends])
        candidate.turns += (end.combat.turn for end in ends)


def _decks(candidates: Sequence[Candidate]) -> Iterator[Kind]:
    """The kind of each fight that the runs had, whatever it might have held."""
    return (kind for kind, *_ in {(c.kind, c.run, c.fight.floor) for c in candidates})


def _quotas(size: int, available: Counter[Kind]) -> dict[Kind, int]:
    """In the usual shares. What one kind cannot fill goes to the others."""
    places = sorted(
        ((place + 0.5) / quota, kind)
        for kind, quota in QUOTAS.items()
        for place in range(available[kind])
    )
    wanted = Counter(kind for _, kind in places[:size])
    return {kind: wanted[kind] for kind in QUOTAS if wanted[kind]}


def _novelty(candidate: Candidate, chosen: Sequence[Candidate]) -> float:
    encounters = sum(each.fight.encounter == candidate.fight.encounter for each in chosen)
    decks = sum(
        (each.run, each.fight.act) == (candidate.run, candidate.fight.act) for each in chosen
    )
    return REPEAT ** (encounters + decks)


def _played_quickly(start: Game, slips: float, dice: Random) -> Game:
    """The fight's end, by the search's quick policy with the share `slips` of random plays."""
    game = start.copy()
    combat, rates = game.combat, Rates(game)
    finish_picks(game, rates)
    while not game.over and (turn := combat.turn) <= _MOST_TURNS:
        prices = Prices(combat, rates)
        while not game.over and combat.turn == turn:
            if dice.random() < slips:
                game.step(
                    dice.choice([a for a in game.legal_actions() if isinstance(a, Play | End)])
                )
            elif combat.played_this_turn >= MOST_PLAYS or not play_best_card(game, prices):
                game.step(End())
            finish_picks(game, rates)
    return game
