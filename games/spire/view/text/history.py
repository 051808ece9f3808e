"""One line for each floor played, and the fights that were seen on it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from spire_mcp.games.spire.view.text.names import Names, counted
from spire_mcp.games.spire.view.text.sightings import SeenFight
from spire_mcp.records import effects as fx
from spire_mcp.records.observation import Room

_ONLY_OF_A_FIGHT = {fx.Played, fx.PowerChanged, fx.Stage, fx.Attacked, fx.TurnBegan, fx.TurnEnded}


@dataclass(eq=False)
class PlayedFloor:
    number: int
    room: Room
    unknown: bool = False
    turns: int = 0
    damage: int = 0
    healed: int = 0
    max_hp: int = 0
    gold: int = 0
    notable: list[fx.Effect] = field(default_factory=list)
    # By their ids, since an offer can be opened again, and a relic can upgrade it in between.
    offers: dict[tuple[str, ...], tuple[fx.CardRef, ...]] = field(default_factory=dict)
    unread: list[fx.Effect] = field(default_factory=list)  # by `fights`, which few ask for
    _fights: list[SeenFight] = field(default_factory=list)

    @property
    def fights(self) -> list[SeenFight]:
        for effect in self.unread:
            if isinstance(effect, fx.FightBegan):
                self._fights.append(SeenFight(effect))
            elif self._fights:
                self._fights[-1].add(effect)
        self.unread = []
        return self._fights


class History:
    """Gathers a run's effects by floor. It sorts them only when it is read, which is seldom."""

    def __init__(self) -> None:
        self._floors: list[PlayedFloor] = []
        self._unread: list[fx.Effect] = []

    def add(self, effects: Iterable[fx.Effect]) -> None:
        self._unread += effects

    @property
    def floors(self) -> list[PlayedFloor]:
        for effect in self._unread:
            if type(effect) is fx.FloorEntered:
                # A floor that is played again after a crash replaces the first attempt.
                self._floors = [floor for floor in self._floors if floor.number < effect.floor]
                self._floors.append(PlayedFloor(effect.floor, effect.room, effect.unknown))
            elif self._floors:
                _note(self._floors[-1], effect)
        self._unread = []
        return self._floors

    def fights_by_enemy(self) -> dict[str, list[tuple[int, SeenFight]]]:
        """The fights in which each enemy was seen, with their floors."""
        found: dict[str, list[tuple[int, SeenFight]]] = {}
        for floor in self.floors:
            for fight in floor.fights:
                for id in sorted(fight.ids):
                    found.setdefault(id, []).append((floor.number, fight))
        return found


def _note(floor: PlayedFloor, effect: fx.Effect) -> None:
    floor.unread.append(effect)
    if type(effect) in _ONLY_OF_A_FIGHT:
        return
    match effect:
        case fx.Stat("hp", before, after, None, causes):
            changes = [cause.amount for cause in causes] or [after - before]
            floor.damage -= sum(change for change in changes if change < 0)
            floor.healed += sum(change for change in changes if change > 0)
        case fx.CardsMoved(expected=True):
            pass  # It corrects what was known of the deck, and is nothing that happened here.
        case fx.CardsOffered(cards):
            floor.offers[tuple(card.id for card in cards)] = cards
        case fx.Stat("max_hp" | "gold" as name, before, after, None):
            setattr(floor, name, getattr(floor, name) + after - before)
        case fx.FightEnded(turns, _):
            floor.turns += turns
        case (
            fx.FightBegan()
            | fx.EventMet()
            | fx.KeyGained()
            | fx.PotionUsed()
            | fx.PotionChanged(_, True)
            | fx.CardChanged("deck", _, "upgrades")
            | fx.CardsMoved("deck")
            | fx.CardsMoved(_, "deck")
            | fx.RelicChanged(_, None)
            | fx.RelicChanged(_, _, None)
        ):
            floor.notable.append(effect)


def history_line(floor: PlayedFloor, names: Names, is_choosing: bool) -> str:
    """While the player `is_choosing` among this floor's rewards, nothing is declined yet."""
    met: list[str] = []
    verbs = "used", "added", "declined", "upgraded", "removed", "got", "lost"
    lists: dict[str, list[str]] = {verb: [] for verb in verbs}
    for effect in floor.notable:
        match effect:
            case fx.FightBegan(enemies):
                met.append(counted(names.name("monster", id) for id in enemies))
            case fx.EventMet(id) if floor.room != "start":
                met.append(names.name("event", id))
            case fx.PotionUsed(id):
                lists["used"].append(names.name("potion", id))
            case fx.PotionChanged(id) if fx.FightBegan not in map(type, floor.notable):
                lists["got"].append(names.name("potion", id))
            case fx.KeyGained(key):
                lists["got"].append(names.key(key))
            case fx.CardChanged(_, card):
                lists["upgraded"].append(names.card(card))
            case fx.CardsMoved(_, to, cards):
                lists["added" if to == "deck" else "removed"] += map(names.card, cards)
            case fx.RelicChanged(id, before):
                lists["got" if before is None else "lost"].append(names.name("relic", id))
    offered = [names.card(card) for cards in floor.offers.values() for card in cards]
    if offered and not is_choosing:
        lists["declined"] += (Counter(offered) - Counter(lists["added"])).elements()
    figures = [f"{floor.turns} turn{'s' * (floor.turns > 1)}"] if floor.turns else []
    figures += [f"HP -{floor.damage}"] if floor.damage else []
    figures += [f"healed {floor.healed}"] if floor.healed else []
    changes = {"max HP": floor.max_hp, "gold": floor.gold}
    figures += [f"{name} {change:+}" for name, change in changes.items() if change]
    parts = [*met, ", ".join(figures), *(f"{verb} {counted(x)}" for verb, x in lists.items() if x)]
    told = "; ".join(filter(None, parts))
    room = names.room(floor.room)
    if floor.unknown:
        room = names.name("term", "Unknown") + f" ({room})" * (floor.room != "event")
    return f"Floor {floor.number}, {room}{': ' if told else ''}{told}"
