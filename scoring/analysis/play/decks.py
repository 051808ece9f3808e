"""What a player holds on each floor, and on entering each act's boss (Fig. 9, Table 13)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.frame import Frame
from spire_mcp.scoring.analysis.floors import FloorResult
from spire_mcp.scoring.analysis.shares import Shares
from spire_mcp.scoring.load.run_files import RunFile, read_run_as
from spire_mcp.scoring.metrics.statistics import quartiles


class Holdings(NamedTuple):
    cards: int = 0
    upgraded: int = 0
    relics: int = 0


class AtBoss(Struct, frozen=True):
    """Means over the runs that reached it."""

    act: int
    runs: int
    hp_percent: float
    max_hp: float
    cards: float
    upgraded: float
    relics: float


class Decks(Struct, frozen=True):
    # For each field of `Holdings`, the quartiles at the end of each floor, over its survivors.
    by_floor: dict[str, dict[int, tuple[float, float, float]]]
    at_boss: list[AtBoss]


class DeckTally:
    def __init__(self) -> None:
        self._counts: dict[str, dict[int, Counter[int]]] = {
            name: defaultdict(Counter) for name in Holdings._fields
        }
        self._at_boss: dict[int, Shares] = defaultdict(Shares)

    def add(self, floors: Sequence[FloorResult], held: Mapping[int, Holdings]) -> None:
        for floor in floors:
            if floor.hp and floor.number in held:
                for name, count in held[floor.number]._asdict().items():
                    self._counts[name][floor.number][count] += 1
        for before, floor in pairwise(floors):
            if floor.room == "boss" != before.room and before.number in held:
                state = {"hp_percent": before.hp_percent, "max_hp": before.max_hp}
                for name, value in (state | held[before.number]._asdict()).items():
                    self._at_boss[floor.act].add(name, value)

    def result(self) -> Decks:
        by_floor = {
            name: {floor: quartiles(counts[floor]) for floor in sorted(counts)}
            for name, counts in self._counts.items()
        }
        means = AtBoss.__struct_fields__[2:]
        at_boss = [
            AtBoss(act, int(shares["cards"].of), *(shares[name].value or 0 for name in means))
            for act, shares in sorted(self._at_boss.items())
        ]
        return Decks(by_floor, at_boss)


def logged_holdings(frames: Iterable[Frame]) -> dict[int, Holdings]:
    last = {frame.floor: frame for frame in frames}
    return {
        floor: Holdings(len(f.deck), sum(card.upgrades > 0 for card in f.deck), len(f.relics))
        for floor, f in last.items()
        if f.deck
    }


class _FloorRecord(Struct):
    """An item of any of a `.run` file's lists of what happened on a floor."""

    floor: float = 0
    key: str | None = None
    picked: str | None = None
    cards_obtained: list[str] = []
    cards_removed: list[str] = []
    cards_transformed: list[str] = []
    cards_upgraded: list[str] = []
    relics_obtained: list[str] = []
    relics_lost: list[str] = []


class _Record(Struct):
    master_deck: list[str] = []
    relics: list[str] = []
    card_choices: list[_FloorRecord] = []
    campfire_choices: list[_FloorRecord] = []
    event_choices: list[_FloorRecord] = []
    relics_obtained: list[_FloorRecord] = []
    boss_relics: list[_FloorRecord] = []
    items_purchased: list[str] = []
    item_purchase_floors: list[float] = []
    items_purged: list[str] = []
    items_purged_floors: list[float] = []


def human_holdings(name: str, file: RunFile) -> dict[int, Holdings]:
    """Counted back from the last deck, as in the paper. A change that the file omits is missed."""
    record = read_run_as(name, _Record)
    if not record.master_deck:
        return {}
    gains: dict[int, list[Holdings]] = defaultdict(list)
    for floor, gain in _gains(record, file):
        gains[int(floor)].append(gain)
    held, found = _cards(record.master_deck)._replace(relics=len(record.relics)), {}
    for floor in range(min(file.floor_reached, len(file.rooms)), 0, -1):
        found[floor] = held
        columns = zip(held, *gains[floor], strict=True)
        held = Holdings(*(max(now - sum(gained), 0) for now, *gained in columns))
    return found


def _gains(record: _Record, file: RunFile) -> Iterator[tuple[float, Holdings]]:
    for choice in record.card_choices:
        yield choice.floor, _cards([choice.picked or ""])
    for rest in record.campfire_choices:
        yield rest.floor, Holdings(-(rest.key == "PURGE"), rest.key == "SMITH")
    for event in record.event_choices:
        yield event.floor, _cards(event.cards_obtained)
        yield event.floor, _cards([*event.cards_removed, *event.cards_transformed], -1)
        relics = len(event.relics_obtained) - len(event.relics_lost)
        yield event.floor, Holdings(0, len(event.cards_upgraded), relics)
    for relic in record.relics_obtained:
        yield relic.floor, Holdings(relics=1)
    chests = (n for n, (a, b) in enumerate(pairwise(file.rooms), 2) if a == "B" and b is None)
    for chest, boss_relic in zip(chests, record.boss_relics, strict=False):
        yield chest, Holdings(relics=bool(boss_relic.picked))
    for floor, item in zip(record.item_purchase_floors, record.items_purchased, strict=False):
        yield floor, _cards([item])._replace(relics=item in STANDARD.relics)
    for floor, card in zip(record.items_purged_floors, record.items_purged, strict=False):
        yield floor, _cards([card], -1)


def _cards(names: Iterable[str], sign: int = 1) -> Holdings:
    """The cards among these names. The game writes an upgraded one as `Bash+1`."""
    cards = [name for name in names if name.partition("+")[0] in STANDARD.cards]
    return Holdings(sign * len(cards), sign * sum("+" in name for name in cards))
