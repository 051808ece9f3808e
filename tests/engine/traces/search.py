"""Following a log that leaves choices out: try them all, and keep the games that still agree."""

import itertools
import json
import lzma
from collections.abc import Callable, Iterable
from typing import NamedTuple

from spire_mcp.engine import Cancel, Choose, Game, Proceed
from spire_mcp.engine.pickers import GridPick, HandPick
from tests.engine.fights import ids

MAX_GAMES = 400  # Kept from one step to the next.
MAX_PICKS = 20_000  # Tried on one screen.


class Step(NamedTuple):
    label: str
    floor: int
    moves: Callable[[Game], Iterable[Game]]  # Every game that the step may lead to.
    differences: Callable[[Game], dict]  # Field: (the log's value, the engine's).
    # Whether a match leaves nothing open, so that the other moves need not be tried.
    pins_all: Callable[[Game], bool] = lambda game: False


class Result(NamedTuple):
    steps: int
    floor: int
    problem: str | None  # None if the whole log matched.
    games: list[Game]


def read(path):
    """The header and the records of a trace."""
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        header, *records = map(json.loads, lines)
    return header, records


def trace_format(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return json.loads(next(lines))["format"]


def follow(games: list[Game], steps: Iterable[Step]) -> Result:
    count = floor = 0
    for count, step in enumerate(steps, 1):
        kept, closest = {}, None
        for moves in map(step.moves, games):
            for game in moves:
                if found := step.differences(game):
                    closest = found if closest is None or len(found) < len(closest) else closest
                    continue
                kept.setdefault(fingerprint(game), game)
                if step.pins_all(game):
                    break
        if not kept:
            return Result(count - 1, floor, f"{step.label}: {closest or 'cannot be done'}", games)
        games, floor = list(kept.values())[:MAX_GAMES], step.floor
    return Result(count, floor, None, games)


def differing(logged: dict, actual: dict) -> dict:
    return {key: (value, actual[key]) for key, value in logged.items() if value != actual[key]}


def fingerprint(game):
    """Equal for games that differ only in which of two like cards is where."""
    player, combat, screen = game.player, game.combat, game.screen
    piles = combat.piles
    return (
        *(
            tuple([(c.id, c.upgrades, c.cost_now, c.damage, c.bottled) for c in pile])
            for pile in (game.deck, piles.in_use(), piles.exhaust_pile)
        ),
        (len(piles.hand), len(piles.draw_pile), combat.turn),
        (game.rng.card_random.counter, game.rng.card.counter),
        (type(screen), getattr(screen, "page", None), *screen.choices()),
        tuple(ids(getattr(screen, "selected", ()))),
        (player.hp, player.max_hp, player.energy, player.stance.id, game.gold, *game.potions),
        tuple([(power.id, power.amount) for power in player.powers]),
        tuple([(relic.id, relic.counter) for relic in game.relics]),
        tuple([monster.hp for monster in combat.monsters]),
        frozenset(game.run.keys),
    )


def after(game, *actions):
    """A copy of the game, with the actions taken."""
    game = game.copy()
    for action in actions:
        game.step(action)
    return game


def picks(game):
    """Each game that finishing the open picker can lead to."""
    screen = game.screen
    if not isinstance(screen, GridPick | HandPick):
        return (after(game, Choose(index)) for index in range(len(screen.choices())))
    return itertools.islice(_selections(game), MAX_PICKS)


def _selections(game):
    # Breadth first, since people mostly pick few cards.
    waiting = [game]
    for game in waiting:
        screen = game.screen
        if screen.proceed_button():
            yield after(game, Proceed())
        cards = screen.cards if isinstance(screen, GridPick) else game.combat.piles.hand
        # The order of the exhaust pile is never compared, so these go from left to right.
        first = getattr(screen, "last_pick", 0) if screen.action == "ExhaustAction" else 0
        for index in range(first, len(screen.choices())):
            if cards[index] not in screen.selected:
                child = game.copy()
                picker = child.screen
                picker.last_pick = index
                child.step(Choose(index))
                if child.screen is picker:
                    waiting.append(child)
                else:
                    yield child


def expect_discards(game, pile):
    """Have a swap of any number of cards try first what the log's next discard pile suggests."""
    game.combat.expected_discards = tuple(id.rstrip("+") for id in pile)


def _likely_discards(game):
    if game.screen.action != "GamblingChipAction":
        return
    expected = getattr(game.combat, "expected_discards", ())
    for id in expected[len(game.combat.piles.discard_pile) :]:
        hand = [card.id for card in game.combat.piles.hand]
        if id not in hand:
            return
        game = after(game, Choose(hand.index(id)))
        yield after(game, Proceed())


def settled(game):
    """The game itself or, if a fight waits on a picker, each way to get past it."""
    if not game.in_combat or game.over or game.screen is game.combat:
        yield game
        return
    game.combat.picked_from_hand = isinstance(game.screen, HandPick)
    for outcome in itertools.chain(_likely_discards(game), picks(game)):
        yield from settled(outcome)
    if game.screen.cancel_button():
        yield from settled(after(game, Cancel()))
