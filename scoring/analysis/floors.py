"""A run floor by floor, in the one form that both logs and `.run` files can give."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Entry
from spire_mcp.records.observation import Room
from spire_mcp.scoring.load.run_files import RunFile

_ROOMS: dict[str | None, Room] = {
    "M": "monster",
    "E": "elite",
    "B": "boss",
    "R": "rest",
    "$": "shop",
    "T": "treasure",
    "?": "event",
}
_NO_CARD = ("SKIP", "Singing Bowl")


@dataclass
class FightResult:
    turns: int = 0
    damage: int = 0
    lost: bool = False


@dataclass
class FloorResult:
    number: int
    act: int
    room: Room
    hp: int  # on leaving
    max_hp: int
    rested: bool = False
    took_card: bool = False
    fights: list[FightResult] = field(default_factory=list)

    @property
    def hp_percent(self) -> float:
        return 100 * self.hp / self.max_hp if self.max_hp else 0


def effects_of(entry: Entry) -> Iterable[fx.Effect]:
    return (effect for step in entry.steps for effect in step.effects)


def logged_floors(entries: Iterable[Entry]) -> list[FloorResult]:
    floors = [FloorResult(0, 1, "start", 0, 0)]
    fight: FightResult | None = None
    for entry in entries:
        for effect in effects_of(entry):
            here = floors[-1]
            match effect:
                case fx.FloorEntered(number, act, room) if number != here.number:
                    floors.append(FloorResult(number, act, room, here.hp, here.max_hp))
                case fx.Stat("hp", before, after, None):
                    here.hp = after
                    if fight:
                        fight.damage += max(before - after, 0)
                case fx.Stat("max_hp", _, after, None):
                    here.max_hp = after
                case fx.FightBegan():
                    fight = FightResult()
                case fx.FightEnded(turns, outcome) if fight:
                    here.fights.append(FightResult(turns, fight.damage, outcome == "lost"))
                    fight = None
                case fx.Chose("rest", "rest"):
                    here.rested = True
                case fx.CardsMoved(_, "deck") if here.fights:
                    here.took_card = True
        # No effect tells what HP a run starts with.
        floors[-1].hp = entry.changed.get("hp", floors[-1].hp)
        floors[-1].max_hp = entry.changed.get("max_hp", floors[-1].max_hp)
    return floors


def human_floors(file: RunFile) -> list[FloorResult]:
    floors: dict[int, FloorResult] = {}
    act = 1
    rows = zip(file.rooms, file.current_hp_per_floor, file.max_hp_per_floor, strict=False)
    for number, (symbol, hp, max_hp) in enumerate(rows, 1):
        floors[number] = FloorResult(number, act, _ROOMS.get(symbol, "other"), int(hp), int(max_hp))
        # The room after an act's last boss has no symbol, but neither have some of a mod's rooms.
        act += symbol is None and number > 1 and file.rooms[number - 2] == "B"
    for fight in file.damage_taken:
        if floor := floors.get(int(fight.floor)):
            floor.fights.append(FightResult(int(fight.turns), int(fight.damage)))
    for campfire in file.campfire_choices:
        if floor := floors.get(int(campfire.floor)):
            floor.rested |= campfire.key == "REST"
    for choice in file.card_choices:
        if floor := floors.get(int(choice.floor)):
            floor.took_card |= choice.picked not in _NO_CARD
    last = floors.get(file.floor_reached)
    if last and file.killed_by and not file.victory:
        last.fights = last.fights or [FightResult()]  # The game can leave the last fight out.
        last.fights[-1].lost = True
    return list(floors.values())
