"""Choosing the fights in which skill matters most, for the luck in them and the turns they take.

Each fight is played on many seeds by the search's quick policy, and by the same policy playing some
of its turns at random. A good fight shows the gap between the two in few turns.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, pvariance

from spire_mcp.engine import End, Game, Play
from spire_mcp.records.origin import Rank, SetFight
from spire_mcp.records.suite import result_of_loss, result_of_win
from spire_mcp.search.fight.playouts import MOST_PLAYS, finish_picks, play_turn
from spire_mcp.search.fight.rates import Rates

Kind = tuple[int, Rank]  # an act, and a rank of fight
# The share of each kind in a suite of 36.
QUOTAS: dict[Kind, int] = {
    (1, "normal"): 5, (1, "elite"): 4, (1, "boss"): 2,
    (2, "normal"): 5, (2, "elite"): 4, (2, "boss"): 2,
    (3, "normal"): 5, (3, "elite"): 4, (3, "boss"): 2,
    (4, "elite"): 2, (4, "boss"): 1,
}  # fmt: skip
CARELESS_TURNS = 0.4
FIRST_SEEDS, FINAL_SEEDS = 6, 32
TRIED, FINALISTS = 16, 5  # for each position that is wanted
LEAST_NOISE = 3  # HP. Without it, a fight that nobody can get wrong would seem the best.
REPEAT = 0.7  # Each earlier position with the same encounter, or of the same run, scales merit so.
_MOST_TURNS = 30


@dataclass
class Candidate:
    fight: SetFight
    run: int  # which of the source runs its deck comes from
    gaps: list[float] = field(default_factory=list)  # between the two players, on each seed
    turns: list[int] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return self.fight.act, self.fight.rank

    @property
    def merit(self) -> float:
        """The gap in standard deviations, for one turn's worth of play."""
        variance = pvariance(self.gaps) + LEAST_NOISE**2
        return float(fmean(self.gaps) / (variance * fmean(self.turns)) ** 0.5)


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
            tried = self._best_first(
                dice.sample(alike, min(len(alike), TRIED * count)), FIRST_SEEDS
            )
            self._ranked[kind] = self._best_first(tried[: FINALISTS * count], FINAL_SEEDS)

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
        return chosen[len(kept) :]

    def _best_first(self, candidates: Sequence[Candidate], seeds: int) -> list[Candidate]:
        for candidate in candidates:
            while len(candidate.gaps) < seeds:
                game = self._set_up(candidate.fight, self._dice.getrandbits(62))
                careful, careless = (
                    _played(game, share, self._dice) for share in (0, CARELESS_TURNS)
                )
                candidate.gaps.append(result_of(careful, game) - result_of(careless, game))
                candidate.turns.append(careful.combat.turn)
        return sorted(candidates, key=lambda each: -each.merit)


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


def result_of(game: Game, opening: Game) -> float:
    """In HP, as a log's summary would give it."""
    if game.victory:
        return result_of_win(game.player.hp, sum(map(bool, game.potions)))
    return result_of_loss(opening.player.max_hp, _enemy_hp(game), _enemy_hp(opening))


def _played(opening: Game, careless: float, dice: Random) -> Game:
    """The fight's end, with the share `careless` of its turns played at random."""
    game = opening.copy()
    combat, rates = game.combat, Rates(game)
    finish_picks(game, rates)
    while not game.over and combat.turn <= _MOST_TURNS:
        if dice.random() < careless:
            _play_at_random(game, rates, dice)
        else:
            play_turn(game, rates)
    return game


def _play_at_random(game: Game, rates: Rates, dice: Random) -> None:
    turn = game.combat.turn
    while not game.over and game.combat.turn == turn:
        plays = [action for action in game.legal_actions() if isinstance(action, Play)]
        game.step(
            dice.choice(plays) if plays and game.combat.played_this_turn < MOST_PLAYS else End()
        )
        finish_picks(game, rates)


def _enemy_hp(game: Game) -> int:
    return sum(monster.hp for monster in game.combat.monsters if not monster.gone)
