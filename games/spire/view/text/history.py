"""One line for each floor played."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from spire_mcp.games.spire.view.text.names import Names, counted
from spire_mcp.records import effects as fx
from spire_mcp.records.observation import Room


@dataclass
class Floor:
    number: int
    room: Room
    turns: int = 0
    hp: int = 0
    max_hp: int = 0
    gold: int = 0
    notable: list[fx.Effect] = field(default_factory=list)


class History:
    """Gathers a run's effects by floor."""

    def __init__(self) -> None:
        self.floors: list[Floor] = []

    def add(self, effects: Iterable[fx.Effect]) -> None:
        for effect in effects:
            if isinstance(effect, fx.FloorEntered):
                # A floor that is played again after a crash replaces the first attempt.
                self.floors = [floor for floor in self.floors if floor.number < effect.floor]
                self.floors.append(Floor(effect.floor, effect.room))
            elif self.floors:
                _note(self.floors[-1], effect)


def _note(floor: Floor, effect: fx.Effect) -> None:
    match effect:
        case fx.Stat("hp" | "max_hp" | "gold" as name, before, after, None):
            setattr(floor, name, getattr(floor, name) + after - before)
        case fx.FightEnded(turns, _):
            floor.turns += turns
        case (
            fx.FightBegan()
            | fx.EventMet()
            | fx.KeyGained()
            | fx.CardChanged("deck", _, "upgrades")
            | fx.CardsMoved("deck")
            | fx.CardsMoved(_, "deck")
            | fx.RelicChanged(_, None)
            | fx.RelicChanged(_, _, None)
        ):
            floor.notable.append(effect)


def history_line(floor: Floor, names: Names) -> str:
    met: list[str] = []
    lists: dict[str, list[str]] = {
        "added": [],
        "upgraded": [],
        "removed": [],
        "got": [],
        "lost": [],
    }
    for effect in floor.notable:
        match effect:
            case fx.FightBegan(enemies):
                met.append(counted(names.name("monster", id) for id in enemies))
            case fx.EventMet(id) if floor.room != "start":
                met.append(names.name("event", id))
            case fx.KeyGained(key):
                lists["got"].append(names.key(key))
            case fx.CardChanged(_, card):
                lists["upgraded"].append(names.card(card))
            case fx.CardsMoved(_, to, cards):
                lists["added" if to == "deck" else "removed"] += map(names.card, cards)
            case fx.RelicChanged(id, before):
                lists["got" if before is None else "lost"].append(names.name("relic", id))
    figures = [f"{floor.turns} turn{'s' * (floor.turns > 1)}"] if floor.turns else []
    changes = {"HP": floor.hp, "max HP": floor.max_hp, "gold": floor.gold}
    figures += [f"{name} {change:+}" for name, change in changes.items() if change]
    parts = [*met, ", ".join(figures), *(f"{verb} {counted(x)}" for verb, x in lists.items() if x)]
    told = "; ".join(filter(None, parts))
    return f"Floor {floor.number}, {names.room(floor.room)}{': ' if told else ''}{told}"
