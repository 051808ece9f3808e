"""The `claudeslays` format: commands, most of them followed by a summary of the state.

Each floor is followed under the strictest reading that explains it.
"""

import re
from enum import IntEnum
from functools import partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from spire_mcp import engine
from spire_mcp.engine.combat.random_cards import cards_to_offer
from spire_mcp.engine.pickers import GridPick
from spire_mcp.engine.rooms.chests import ChestRoom
from spire_mcp.engine.rooms.shop import Shop, ShopRoom
from spire_mcp.engine.run.rewards import RewardScreen
from tests.engine.traces import claudeslays_client as client
from tests.engine.traces import claudeslays_states as states
from tests.engine.traces.search import Step, after, differing, follow, settled

MAX_REDRAWS = 40
MAX_LAG = 2  # Commands.


class Reading(IntEnum):
    """Each allows all that the ones before it do."""

    PLAIN = 0
    UNSEEDED = 1  # A discovery or The Courier drew otherwise than the engine does.
    LATE = 2  # A logged state may be the reply to an earlier command.
    LOSSY = 3  # Some commands never reached the game, and some that did were not logged.


class Entry(NamedTuple):
    line: int
    floor: int  # On which the command was sent.
    command: str
    caption: str  # The client's own account of the command.
    state: dict | None  # Empty if the reply was an error; None if none was logged.


class Replay(NamedTuple):
    floor: int  # The last, or that on which it stops.
    stop: Entry | None  # None if the whole log matched.
    problem: str | None
    games: list[engine.Game]
    readings: dict[int, Reading]  # By floor.


def replay(header, records):
    final, *records = records
    character = header["character"].lower().removeprefix("the_")
    start = partial(engine.start, character, header["ascension"], header["seed"])
    floors = [list(group) for _, group in groupby(_entries(records), lambda entry: entry.floor)]
    results = []
    for short_neow in (False, True):
        game = start(profile=engine.Profile(short_neow=short_neow))
        results.append(_follow_run(game, floors, states.logged_ending(final["final"])))
        if results[-1].floor > 1:
            break
    return max(results, key=lambda result: result.floor)


def _entries(records):
    with_powers = any("player_powers" in record.get("state", ()) for record in records)
    entries, floor = [], 0
    for line, (record, following) in enumerate(pairwise([*records, {}]), 1):
        if "command" not in record:
            continue
        if record["command"].startswith("start "):
            entries, floor = [], 0  # What came before belongs to another run.
        state = following.get("state")
        state = state and states.logged_summary(state, with_powers)
        entries.append(Entry(line, floor, record["command"], record["translated"], state))
        floor = state["floor"] if state else floor
    return entries


def _follow_run(game, floors, ending):
    game.late_replies, game.hung = (), False
    games, readings = [game], {}
    for entries in floors:
        result, readings[entries[0].floor] = _follow_floor(games, entries)
        games = result.games
        if result.problem:
            stop = entries[result.steps]
            return Replay(stop.floor, stop, result.problem, games, readings)
    found = min((differing(ending, states.ending(game)) for game in games), key=len)
    if found:
        return Replay(entries[-1].floor, entries[-1], f"ending: {found}", games, readings)
    return Replay(ending["floor"], None, None, games, readings)


def _follow_floor(games, entries):
    results = []
    for reading in Reading:
        steps = [
            Step(
                f"line {entry.line}, {entry.command}",
                entry.floor,
                partial(_moves, entry, reading, games),
                partial(_differences, entry),
            )
            for entry in entries
        ]
        results.append((follow(games, steps), reading))
        if results[-1][0].problem is None:
            break
    return max(reversed(results), key=lambda result: result[0].steps)


def _moves(entry, reading, autosaves, game):
    starts = client.after_chores(game)
    if reading is Reading.LOSSY:
        starts += [each for start in starts for each in _unlogged_moves(start)]
        starts += autosaves if game.hung else []  # A restart goes back to the floor's start.
    for start in starts:
        earlier = ()
        if reading >= Reading.LATE:
            before = (states.summary(game), states.summary(start))
            earlier = (*game.late_replies, before)[-MAX_LAG:]
        for outcome in _outcomes(entry, reading, start):
            outcome.late_replies, outcome.hung = earlier, entry.state == {}
            yield outcome


def _unlogged_moves(game):
    screen = game.screen
    if isinstance(screen, RewardScreen) and engine.Choose(0) in game.legal_actions():
        yield after(game, engine.Choose(0))  # Meant for gold that a late reply still showed.
    elif isinstance(screen, ChestRoom | ShopRoom):
        yield after(game, engine.Proceed())
    elif isinstance(screen, GridPick) and game.in_combat:
        game = game.copy()
        game.screen.selected = []
        yield from settled(game)


def _outcomes(entry, reading, game):
    command, lossy = entry.command, reading is Reading.LOSSY
    if ";" in command:
        yield from client.batch(game, command, stops_anywhere=lossy)
    elif command.startswith("click") and not game.in_combat:
        yield game.copy()
        yield from (after(game, action) for action in game.screen.legal_actions())
    elif entry.state and (drunk := client.after_potion_at_picker(game, command)):
        yield drunk
    elif reading >= Reading.LATE or states.fits_caption(game, command, entry.caption):
        action = client.action_of(game, command)
        # After an error the client knew no hand in which to look up a card's name.
        unsent = entry.state == {} and (lossy or re.match(r"play \D", command))
        if action is None or unsent:
            yield game.copy()
        if action:
            for each in _with_any_luck(game) if reading >= Reading.UNSEEDED else [game]:
                yield after(each, action)


def _with_any_luck(game):
    """The game, with each outcome of a draw that the seed does not decide."""
    yield game
    screen = game.screen
    discovering = getattr(screen, "action", None) == "DiscoveryAction"
    if discovering or (isinstance(screen, Shop) and game.relic("The Courier")):
        for _ in range(MAX_REDRAWS):
            game = game.copy()
            if discovering:  # The offer is rolled anew on each frame that it takes to close.
                cards_to_offer(game, kind=screen.then.args[1])
            else:
                game.rng.loose.bits()
            yield game


def _differences(entry, game):
    if not entry.state or not differing(entry.state, own := states.summary(game)):
        return {}
    # Later versions of the client logged the state after its chores.
    others = [own, *map(states.summary, client.after_chores(game)), *chain(*game.late_replies)]
    return min((differing(entry.state, other) for other in others), key=len)
