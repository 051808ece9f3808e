"""Choices outside fights, HP by floor, and where runs end (Appx. E.1 and H.9)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from spire_mcp.scoring.analysis.floors import FloorResult
from spire_mcp.scoring.analysis.shares import Share, Shares
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.metrics.statistics import quartiles

MAP_ACTS = (1, 2, 3)
HP_BANDS = {"under 40%": 0, "40–60%": 40, "60–80%": 60, "80% or more": 80}


class ActChoices(Struct, frozen=True):
    """Elites, shops and rests count only the runs that reached the act's boss."""

    elites: Share
    shops: Share
    rested: Share
    card_skips: Share


class Ending(Struct, frozen=True):
    floor: int
    deaths: int
    share_of_deaths: float
    death_rate: float  # among the runs that reached the floor


class RouteChoices(Struct, frozen=True):
    acts: list[ActChoices]
    rested_by_hp: dict[str, Share]  # on arrival
    hp_by_floor: dict[int, tuple[float, float, float]]  # survivors' quartiles, in % of the most
    endings: list[Ending]


class RouteTally:
    def __init__(self) -> None:
        self._shares = Shares()
        self._hp: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, floors: Sequence[FloorResult]) -> None:
        for act in {floor.act for floor in floors if floor.room == "boss"}:
            rooms = Counter(floor.room for floor in floors if floor.act == act)
            rests = sum(floor.rested for floor in floors if floor.act == act)
            self._shares.add(("elites", act), rooms["elite"])
            self._shares.add(("shops", act), rooms["shop"])
            self._shares.add(("rested", act), rests, rooms["rest"])
        for before, floor in pairwise(floors):
            if floor.room == "rest":
                band = [name for name, least in HP_BANDS.items() if before.hp_percent >= least]
                self._shares.add(band[-1] if band else None, floor.rested)
        for floor in floors:
            if floor.number and floor.hp:
                self._hp[floor.number][round(floor.hp_percent)] += 1
            offers_cards = floor.room != "boss" or floor.act < 3
            if floor.fights and offers_cards and not floor.fights[-1].lost:
                self._shares.add(("skips", floor.act), not floor.took_card)

    def result(self, runs: Sequence[ScoredRun]) -> RouteChoices:
        shares = self._shares
        return RouteChoices(
            acts=[
                ActChoices(*(shares[what, act] for what in ("elites", "shops", "rested", "skips")))
                for act in MAP_ACTS
            ],
            rested_by_hp={band: shares[band] for band in HP_BANDS},
            hp_by_floor={floor: quartiles(self._hp[floor]) for floor in sorted(self._hp)},
            endings=_endings(runs),
        )


def _endings(runs: Sequence[ScoredRun]) -> list[Ending]:
    deaths = Counter(run.floor for run in runs if run.outcome == "died")
    return [
        Ending(floor, died, died / deaths.total(), died / sum(run.floor >= floor for run in runs))
        for floor, died in sorted(deaths.items())
    ]
