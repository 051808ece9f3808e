"""The act's map, one line a floor."""

from itertools import groupby
from operator import attrgetter

from spire_mcp.games.spire.view.text.names import Names, node_term
from spire_mcp.records.observation import Node, Observation

LEGEND = "Room(floor,column)->next columns; >> you; * can be next"
STEPS_AHEAD = 2


def map_text(seen: Observation, names: Names, whole: bool) -> str:
    """Unless `whole`, only the rooms that can still be reached."""
    if not seen.map:
        return "There is no map here."
    upcoming = _next_nodes(seen, names)
    shown = seen.map if whole else _reachable(seen, upcoming, names)
    lines = [f"Act {seen.act} map{'' if whole else ', rooms ahead'} ({LEGEND}):"]
    for _, row in groupby(shown, key=attrgetter("y")):
        nodes = list(row)
        rooms = ["*" * (node in upcoming) + names.node_and_exits(node, seen) for node in nodes]
        lines.append(">> " * (names.floor(nodes[0], seen) == seen.floor) + " ".join(rooms))
    boss_floor = names.floor(seen.map[-1], seen) + 1
    boss = f"{names.say('[term:Boss]')}({boss_floor}): {names.name('encounter', seen.boss)}"
    lines.append(">> " * (seen.room == "boss") + "*" * (seen.floor + 1 == boss_floor) + boss)
    if any(node.burning for node in shown):
        lines.append(names.say("The [term:Burning Elite] holds the [term:Emerald Key]."))
    if whole and (visited := [node for node in seen.map if (node.x, node.y) in seen.path]):
        lines.append("Your path: " + " ".join(names.node(node, seen) for node in visited))
    return "\n".join(lines)


def position_text(seen: Observation, names: Names) -> str:
    here = _here(seen, names)
    return f"You are at {names.node(here, seen)}. " if here else ""


def way_ahead(node: Node, seen: Observation, names: Names) -> str:
    """The rooms that must follow `node`, as far as the first fork."""
    rows = range(node.y, node.y + STEPS_AHEAD + 1)
    nodes = {(each.x, each.y): each for each in seen.map if each.y in rows}
    steps: list[str] = []
    following = [node] if (node.x, node.y) in nodes else []
    while len(following) == 1 and len(steps) < STEPS_AHEAD:
        last = following[0]
        following = [nodes[x, last.y + 1] for x in last.children if (x, last.y + 1) in nodes]
        rooms = dict.fromkeys(names.name("term", node_term(each)) for each in following)
        steps.append(" or ".join(rooms) or names.say("[term:Boss]"))
    return f"then {', '.join(steps)}" if steps else ""


def _next_nodes(seen: Observation, names: Names) -> list[Node]:
    if seen.screen.kind == "map":
        return [choice.node for choice in seen.screen.choices if choice.node]
    y = _row(seen, names) + 1
    row = [node for node in seen.map if node.y == y]
    if here := _here(seen, names):
        return [node for node in row if node.x in here.children]
    return row if row and row[0].y == 0 else []


def _here(seen: Observation, names: Names) -> Node | None:
    if not (seen.map and seen.path) or seen.path[-1][1] != _row(seen, names):
        return None
    x, y = seen.path[-1]
    return next((node for node in seen.map if node.y == y and node.x == x), None)


def _row(seen: Observation, names: Names) -> int:
    """The `y` of the floor that the player is on."""
    return seen.floor - names.floor(seen.map[0], seen) + seen.map[0].y


def _reachable(seen: Observation, upcoming: list[Node], names: Names) -> tuple[Node, ...]:
    flies = any(relic.id == "WingedGreaves" and relic.counter > 0 for relic in seen.relics)
    places = {(node.x, node.y) for node in upcoming}
    here, row, found = _here(seen, names), _row(seen, names), []
    for node in seen.map:
        if (node.x, node.y) in places or ((flies or not upcoming) and node.y > row):
            for x in node.children:
                places.add((x, node.y + 1))
            found.append(node)
    return (here, *found) if here else tuple(found)
