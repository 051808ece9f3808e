"""The episodes layer: a run's fights, routes and events as data, and finding them again by key."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from spire_mcp.clients.reference.bounded.moves import LoggedDecision
from spire_mcp.clients.reference.bounded.situation import FIGHTS, Situation, area_of
from spire_mcp.clients.reference.bounded.store import Episode, Event, Fight, Route, Store
from spire_mcp.records.transcript import Decision

FIGHTS_SHOWN, ROUTES_SHOWN, BUILDS_SHOWN, EVENTS_SHOWN = 3, 2, 2, 3
HALF_LIFE = 20  # runs
LEAST_CONFIDENCE = 0.3
_WEIGHTS = {"boss": 1, "hard_fight": 0.8}
_ROOMS = (*FIGHTS, "event", "rest", "shop", "chest")


def extract(moves: Sequence[LoggedDecision], end: Situation, character: str) -> Episode:
    last = end.decision([])
    floors = [list(floor) for _, floor in groupby(moves, lambda move: move.decision.floor)]
    fights, events, rooms = [], [], []
    for floor, after in zip(floors, [*(f[0].decision for f in floors[1:]), last], strict=False):
        steps = [*(move.decision for move in floor), after]
        if fought := [move for move in floor if move.decision.turn]:
            won = bool(end.victory) or fought[-1] is not moves[-1]
            fights.append(_fight(fought, steps, won))
        if asked := [move for move in floor if move.decision.kind == "event"]:
            events.append(_event(asked, after))
        rooms += [step for step in steps[:-1] if step.kind in _ROOMS][:1]
    acts = [list(act) for _, act in groupby(rooms, lambda room: room.act)]
    routes = [Route(a[0].act, [room.kind for room in a], (a[0].hp, a[-1].hp)) for a in acts]
    deck = [card.plain_name for card in end.deck]
    return Episode(character, end.floor, bool(end.victory), deck, fights, routes, events)


def _fight(moves: list[LoggedDecision], steps: list[Decision], won: bool) -> Fight:
    first = moves[0].decision
    lost = sum(max(a.hp - b.hp, 0) for a, b in pairwise(steps) if a.turn)  # Healing hides none.
    calls = (call for move in moves for call in move.calls if call.tool == "play_card")
    played = Counter(str(call.arguments.get("card_name"))[:40] for call in calls)
    kinds = {move.decision.kind for move in moves}
    kind = next((kind for kind in FIGHTS if kind in kinds), FIGHTS[0])
    cards = [name for name, _ in played.most_common(4)]
    turns = moves[-1].decision.turn
    return Fight(first.floor, first.act, kind, first.facing, won, turns, first.hp, lost, cards)


def _event(moves: list[LoggedDecision], after: Decision) -> Event:
    first = moves[0].decision
    calls = (call for move in moves for call in move.calls if call.tool.startswith("choose_by"))
    chosen = [str(c.arguments.get("name") or f"[{c.arguments.get('choice_index')}]") for c in calls]
    chosen = [name[:40] for name in chosen[:4]]
    return Event(first.facing, chosen, after.hp - first.hp, after.gold - first.gold)


def topics(episode: Episode) -> Iterator[tuple[str, str]]:
    """The topic of a guide, and a line of evidence for it."""
    for fight in episode.fights:
        yield _topic("fight", fight.enemies), fight_line(fight)
    for event in episode.events:
        yield _topic("event", event.options), _event_line(event)
    for route in episode.routes:
        yield _topic("route", [f"act {route.act}"]), _route_line(route, episode)
    yield _topic("deck", ["all"]), build_line(episode)


def recalled(store: Store, seen: Situation, character: str) -> list[str]:
    """Guides come first, so that raw episodes are the first to be cut."""
    now, latest_first = seen.decision([]), list(reversed(store.episodes.values()))
    own = [episode for episode in latest_first if episode.character == character]
    match area_of(now.kind):
        case "combat":
            fights = _fights_like(now, latest_first, character)[:FIGHTS_SHOWN]
            return _guide(store, "fight", now.facing) + [fight_line(fight) for fight in fights]
        case "route":
            routes = [_route_line(r, e) for e in own for r in e.routes if r.act == now.act]
            return _guide(store, "route", [f"act {now.act}"]) + routes[:ROUTES_SHOWN]
        case "deck":
            noted = (name for name in dict.fromkeys(seen.offered) if name in store.card_notes)
            notes = [f"- {name}: {store.card_notes[name]}" for name in noted]
            deck = {card.plain_name for card in seen.deck}
            own.sort(key=lambda episode: -len(deck & set(episode.deck)))
            return notes + _guide(store, "deck", ["all"]) + [*map(build_line, own[:BUILDS_SHOWN])]
        case "event":
            alike = [
                v for episode in latest_first for v in episode.events if v.options == now.facing
            ]
            return _guide(store, "event", now.facing) or [*map(_event_line, alike[:EVENTS_SHOWN])]
    return []


def _fights_like(now: Decision, latest_first: list[Episode], character: str) -> list[Fight]:
    ranked = []
    for age, episode in enumerate(latest_first):
        for fight in episode.fights:
            if not set(fight.enemies).isdisjoint(now.facing):
                likeness = 1 if fight.enemies == now.facing else 0.7
                likeness += 0.5 * (episode.character == character) + 0.3 * (fight.kind == now.kind)
                weight = _WEIGHTS.get(fight.kind, 0.3) * (1.5 if fight.won else 1)
                ranked.append((likeness * weight * 0.5 ** (age / HALF_LIFE), fight))
    return [fight for _, fight in sorted(ranked, key=lambda each: -each[0])]


def _topic(sort: str, names: list[str]) -> str:
    return f"{sort}: {', '.join(names)}"[:200].strip()


def _guide(store: Store, sort: str, names: list[str]) -> list[str]:
    guide = store.guides.get(_topic(sort, names))
    return [f"- Guide: {guide.text}"] if guide and guide.confidence >= LEAST_CONFIDENCE else []


def fight_line(fight: Fight) -> str:
    return (
        f"- {'Beat' if fight.won else 'Died to'} {', '.join(fight.enemies)} on turn {fight.turns}, "
        f"losing {fight.lost} of {fight.hp} HP. Played most: {', '.join(fight.cards) or 'nothing'}."
    )


def build_line(episode: Episode) -> str:
    cards = ", ".join(f"{n}x {name}" for name, n in Counter(episode.deck).most_common(20))
    return f"- A deck ({episode.archetype or 'unnamed'}) that {_ending(episode)}: {cards}."


def _route_line(route: Route, episode: Episode) -> str:
    rooms = ", ".join(f"{n} {room.replace('_', ' ')}" for room, n in Counter(route.rooms).items())
    start, end = route.hp
    return f"- Act {route.act} by {rooms}: HP {start} to {end}. That run {_ending(episode)}."


def _event_line(event: Event) -> str:
    chosen = ", then ".join(event.chosen) or "nothing"
    return f"- Here you once chose {chosen}: HP {event.hp:+}, gold {event.gold:+}."


def _ending(episode: Episode) -> str:
    return "won" if episode.won else f"ended on floor {episode.floor}"
