"""An act's map, drawn from the seed. A map never changes, so copies of a game share it."""

from typing import NamedTuple

from spire_mcp.compendium.arithmetic import f32, rounded
from spire_mcp.engine.rng import Rng

WIDTH, HEIGHT = 7, 15
PATHS = 6
BOSS_COLUMN = 3
MONSTER, ELITE, REST, TREASURE, SHOP, UNKNOWN = "MERT$?"

_FIXED_ROWS = {0: MONSTER, 8: TREASURE, HEIGHT - 1: REST}
_FIRST_ROW_OF_ELITES_AND_RESTS = 5
_SEED_OFFSETS = {1: 1, 2: 200, 3: 600}

Grid = list[list[list[int]]]  # For each row and column, some columns of a neighbouring row.


class Node(NamedTuple):
    x: int
    y: int
    symbol: str
    children: tuple[int, ...]  # Columns in the next row; from the top row, the boss's.


class Map(NamedTuple):
    rows: tuple[tuple[Node, ...], ...]  # Each from left to right.
    burning: Node | None = None  # The elite that holds the emerald key,
    burning_buff: int = 0  # and which of four buffs it has.


LAST_ACT_MAP = Map(
    tuple(
        (Node(BOSS_COLUMN, y, symbol, (BOSS_COLUMN,)),)
        for y, symbol in enumerate((REST, SHOP, ELITE))
    )
)


def generate(seed: int, act: int, ascension: int, with_key: bool) -> Map:
    if act not in _SEED_OFFSETS:
        return LAST_ACT_MAP
    rng = Rng.seeded(seed + _SEED_OFFSETS[act])
    children, parents = _draw_paths(rng)
    symbols = _place_rooms(children, parents, _room_deck(rng, children, ascension))
    rows = tuple(
        tuple([Node(x, y, symbols[y][x], tuple(up)) for x, up in enumerate(row) if up])
        for y, row in enumerate(children)
    )
    elites = [node for row in rows for node in row if node.symbol == ELITE]
    if not with_key or not elites:
        return Map(rows)
    return Map(rows, rng.choice(elites), rng.below(4))


def _draw_paths(rng: Rng) -> tuple[Grid, Grid]:
    """Each node's children, sorted, and its parents, once for each path that came from them."""
    children: Grid = [[[] for _ in range(WIDTH)] for _ in range(HEIGHT)]
    parents: Grid = [[[] for _ in range(WIDTH)] for _ in range(HEIGHT)]
    first_start = None
    for path in range(PATHS):
        x = rng.below(WIDTH)
        while path == 1 and x == first_start:
            x = rng.below(WIDTH)
        first_start = x
        for y in range(HEIGHT - 1):
            next_x = _uncross(children[y], x, _step(rng, parents, x, y))
            if next_x not in children[y][x]:
                children[y][x].append(next_x)
                children[y][x].sort()
            parents[y + 1][next_x].append(x)
            x = next_x
        children[-1][x] = [BOSS_COLUMN]

    # No two starting rooms lead to the same room.
    reached: set[int] = set()
    for up in children[0]:
        up[:] = [x for x in up if x not in reached]
        reached.update(up)
    return children, parents


def _step(rng: Rng, parents: Grid, x: int, y: int) -> int:
    """The next column, drawn again for each path that it would rejoin right after parting."""
    next_x = rng.between(max(x - 1, 0), min(x + 1, WIDTH - 1))
    for other in parents[y + 1][next_x]:
        if other == x or not _just_parted(parents[y], other, x, y):
            continue
        if next_x == x:
            next_x = x + rng.between(-1, 1)
            if not 0 <= next_x < WIDTH:
                next_x = 2 * x - next_x
        else:
            away = rng.between(-1, 0) if next_x > x else rng.between(0, 1)
            next_x = min(max(x + away, 0), WIDTH - 1)
    return next_x


def _just_parted(row_parents: list[list[int]], one: int, other: int, y: int) -> bool:
    # The game tells left from right by comparing a column with the row number.
    left, right = (one, other) if one < y else (other, one)
    below_left, below_right = row_parents[left], row_parents[right]
    return bool(below_left and below_right) and max(below_left) == min(below_right)


def _uncross(row: list[list[int]], x: int, next_x: int) -> int:
    if x > 0 and row[x - 1]:
        next_x = max(next_x, row[x - 1][-1])
    if x < WIDTH - 1 and row[x + 1]:
        next_x = min(next_x, row[x + 1][0])
    return next_x


def _room_deck(rng: Rng, children: Grid, ascension: int) -> list[str]:
    """The rooms to be dealt to the rows that are not fixed, shuffled."""
    widths = [WIDTH - row.count([]) for row in children]
    counted = sum(widths) - widths[-2]
    elite_share = f32(f32(0.08) * f32(1.6)) if ascension else 0.08
    deck: list[str] = []
    for symbol, share in ((SHOP, 0.05), (REST, 0.12), (ELITE, elite_share), (UNKNOWN, 0.22)):
        deck += symbol * rounded(counted, share)
    deck += MONSTER * (sum(widths) - sum(widths[y] for y in _FIXED_ROWS) - len(deck))
    for size in range(len(deck), 1, -1):
        other = rng.below(size)
        deck[size - 1], deck[other] = deck[other], deck[size - 1]
    return deck


def _place_rooms(children: Grid, parents: Grid, deck: list[str]) -> list[list[str]]:
    """Give each node the first room in the deck that the rules allow, or else a monster."""
    symbols = [[_FIXED_ROWS.get(y, "")] * WIDTH for y in range(HEIGHT)]
    for y, row in enumerate(children):
        if y in _FIXED_ROWS:
            continue
        barred_in_row = {ELITE, REST} if y < _FIRST_ROW_OF_ELITES_AND_RESTS else set()
        if y == HEIGHT - 2:
            barred_in_row.add(REST)
        for x, up in enumerate(row):
            if not up:
                continue
            barred = barred_in_row.copy()
            for parent in parents[y][x]:
                if symbols[y - 1][parent] not in (MONSTER, UNKNOWN):
                    barred.add(symbols[y - 1][parent])
                for sibling in children[y - 1][parent]:
                    barred.add(symbols[y][sibling])
            for index, symbol in enumerate(deck):
                if symbol not in barred:
                    symbols[y][x] = deck.pop(index)
                    break
    return [[symbol or MONSTER for symbol in row] for row in symbols]
