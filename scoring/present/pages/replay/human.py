"""A person's `.run` file, floor by floor. It knows each floor's fight and choices, but no turns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from spire_mcp.records.errors import BadInput
from spire_mcp.records.frame import Offer
from spire_mcp.scoring.analysis.floors import human_floors
from spire_mcp.scoring.load.run_files import RunFile, read_run_as, read_run_file
from spire_mcp.scoring.metrics.cohorts import counted
from spire_mcp.scoring.present.pages.replay.steps import Action, Flag, Step, card_mark

_NO_CARD = {"SKIP": "Took no card.", "Singing Bowl": "Chose [relic:Singing Bowl]."}
_CAMPFIRES = {"PURGE": "Toke"}
_QUIET = {
    "shop": "Bought nothing.",
    "treasure": "Took no relic from the chest.",
    "boss_chest": "Took no boss relic.",
}


class _Entry(Struct):
    floor: float = 0
    key: str = ""
    data: str | None = None


class _Pick(Struct):
    floor: float = 0
    picked: str = "SKIP"
    not_picked: list[str] = []


class _Event(Struct):
    floor: float = 0
    event_name: str = ""
    player_choice: str = ""
    cards_obtained: list[str] = []
    cards_removed: list[str] = []
    cards_upgraded: list[str] = []
    cards_transformed: list[str] = []
    relics_obtained: list[str] = []
    relics_lost: list[str] = []
    potions_obtained: list[str] = []


class _Details(Struct):
    """The fields that only a replay reads."""

    neow_bonus: str = ""
    neow_cost: str = ""
    gold_per_floor: list[float] = []
    card_choices: list[_Pick] = []
    boss_relics: list[_Pick] = []
    campfire_choices: list[_Entry] = []
    event_choices: list[_Event] = []
    relics_obtained: list[_Entry] = []
    potions_obtained: list[_Entry] = []
    potions_floor_usage: list[float] = []
    items_purchased: list[str] = []
    item_purchase_floors: list[float] = []
    items_purged: list[str] = []
    items_purged_floors: list[float] = []
    master_deck: list[str] = []
    relics: list[str] = []


def human_steps(name: str) -> list[Step]:
    file = read_run_file(name)
    try:
        details = read_run_as(name, _Details)
    except BadInput:  # A mod may write these in its own way, and the run still has a score.
        details = _Details()
    steps = dict(_floors(file, details))
    lines: dict[float, list[str]] = defaultdict(list)
    for floor, line in _news(file, details):
        lines[floor].append(line)
    chests = [number for number, step in steps.items() if step.changed["room"] == "boss_chest"]
    for number, pick in zip(chests, details.boss_relics, strict=False):
        if pick.picked != "SKIP":
            lines[number].append(f"Chose [relic:{pick.picked}].")
        _add_pick(steps[number], "relic", pick)
    for pick in details.card_choices:
        if step := steps.get(int(pick.floor)):
            _add_pick(step, "card", pick)
    for number, step in steps.items():
        step.lines = lines[number] or [_QUIET.get(step.changed["room"], "The file tells no more.")]
    if steps:
        last = steps[max(steps)]
        last.changed["deck"] = [_card(card) for card in details.master_deck]
        last.changed["relics"] = [{"id": id} for id in details.relics]
        if file.killed_by and not file.victory:
            last.flags = [Flag("Killing blow", [f"Killed by [encounter:{file.killed_by}]."])]
    return list(steps.values())


def _floors(file: RunFile, details: _Details) -> Iterator[tuple[int, Step]]:
    """The lists of HP lack the start, and can stop short of the last floor."""
    places: dict[int, dict[str, Any]] = (
        {0: {"act": 1, "room": "start"}} if details.neow_bonus else {}
    )
    for floor in human_floors(file):
        after_boss = places.get(floor.number - 1, {}).get("room") == "boss"
        room = (
            "boss_chest" if floor.room == "other" and after_boss and floor.act < 3 else floor.room
        )
        places[floor.number] = {
            "act": floor.act,
            "room": room,
            "hp": floor.hp,
            "max_hp": floor.max_hp,
        }
    for number, gold in enumerate(details.gold_per_floor, 1):
        places.get(number, {})["gold"] = int(gold)
    places.setdefault(file.floor_reached, {"room": "other"})
    for number, place in sorted(places.items()):
        if number <= file.floor_reached:
            yield number, Step(place | {"floor": number, "offers": []})


def _news(file: RunFile, details: _Details) -> Iterator[tuple[float, str]]:
    if details.neow_bonus:
        cost = "" if details.neow_cost in ("", "NONE") else f", at the cost of {details.neow_cost}"
        yield 0, "[term:Neow]'s gift: " + f"{details.neow_bonus}{cost}.".replace("_", " ").lower()
    for event in details.event_choices:
        yield event.floor, " ".join(_event(event))
    for fight in file.damage_taken:
        turns = counted(int(fight.turns), "turn")
        yield (
            fight.floor,
            f"Fought [encounter:{fight.enemies}]: {fight.damage:g} damage in {turns}.",
        )
    for floor, count in Counter(details.potions_floor_usage).items():
        yield floor, f"Used {counted(count, 'potion')}."
    for each in details.campfire_choices:
        card = f": {_cards([each.data])}" if each.data and each.key in ("SMITH", "PURGE") else ""
        yield each.floor, f"Chose [term:{_CAMPFIRES.get(each.key, each.key.capitalize())}]{card}."
    for floor, item in zip(details.item_purchase_floors, details.items_purchased, strict=False):
        # The file does not say whether it was a card, a relic or a potion.
        yield floor, f"Bought {_cards([item]).replace('[card:', '[item:', 1)}."
    for floor, card in zip(details.items_purged_floors, details.items_purged, strict=False):
        yield floor, f"Paid to remove {_cards([card])}."
    for each in details.relics_obtained:
        yield each.floor, f"Got [relic:{each.key}]."
    for each in details.potions_obtained:
        yield each.floor, f"Got [potion:{each.key}]."
    for pick in details.card_choices:
        yield pick.floor, _NO_CARD.get(pick.picked) or f"Chose {_cards([pick.picked])}."
    for number, symbol in enumerate(file.path_per_floor, 1):
        if symbol is None and number > 50 and number < file.floor_reached:
            yield number, "Went on to the last act."
    if file.victory:
        yield file.floor_reached, "The run is won."


def _event(event: _Event) -> Iterator[str]:
    yield f"[event:{event.event_name}]: {event.player_choice}."
    changes = {
        "Got": _cards(event.cards_obtained),
        "Removed": _cards(event.cards_removed),
        "Upgraded": _cards(event.cards_upgraded),
        "Transformed": _cards(event.cards_transformed),
        "Found": ", ".join(
            [f"[relic:{id}]" for id in event.relics_obtained]
            + [f"[potion:{id}]" for id in event.potions_obtained]
        ),
        "Lost": ", ".join(f"[relic:{id}]" for id in event.relics_lost),
    }
    yield from (f"{verb} {things}." for verb, things in changes.items() if things)


def _add_pick(step: Step, kind: Any, pick: _Pick) -> None:
    taken = [] if pick.picked in _NO_CARD else [pick.picked]
    for name in (*taken, *pick.not_picked):
        step.changed["offers"].append(Offer(kind, *_card(name), None, None, "", True))
    step.action = step.action or Action()
    step.action.picked += [(kind, *_card(name)) for name in taken]


def _card(name: str) -> tuple[str, int]:
    """The file writes an upgraded card as `Bash+1`."""
    id, _, upgrades = name.rpartition("+")
    return (id, int(upgrades)) if id and upgrades.isdecimal() else (name, 0)


def _cards(names: Iterable[str]) -> str:
    return ", ".join(card_mark(*_card(name)) for name in names)
