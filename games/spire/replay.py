"""Playing a log's commands again on the embedded game, to resume a run or to start on a floor."""

from pathlib import Path

import msgspec

from spire_mcp.bridge.commands import Start
from spire_mcp.bridge.seeds import seed_number
from spire_mcp.bridge.wire import Error
from spire_mcp.games.spire.game_session import GameRefused, GameSession, command_of
from spire_mcp.records.entries import Entry, Header, Step
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import RULES_VERSION


def check_rules(header: Header, path: Path) -> None:
    if header.rules != RULES_VERSION:
        raise BadInput(
            f"{path} was played under rules version {header.rules} (spire-mcp {header.package}), "
            f"and this is rules version {RULES_VERSION}"
        )
    try:
        start_of(header)
    except (KeyError, ValueError):
        raise BadInput(f"{path} is damaged: its first line names no game") from None


def start_of(header: Header) -> Start:
    character, ascension = header.settings["character"], header.settings["ascension"]
    return Start(
        msgspec.convert(character, str), msgspec.convert(ascension, int), seed_number(header.seed)
    )


async def inherit_history(session: GameSession, earlier: GameSession, header: Header) -> None:
    """Give `session` the floors before its origin, by playing them again in `earlier`."""
    assert header.origin
    try:
        for command in (str(start_of(header)), *header.origin.commands):
            await earlier.send(command_of(Step(command)))
    except GameRefused as error:
        raise BadInput(f"the moves that lead to this run's start do not replay: {error}") from None
    session.inherited = [effect for move in earlier.moves for effect in move.step.effects]
    session.history.add(session.inherited)


async def fast_forward(session: GameSession, entry: Entry, watch_from_floor: int = 0) -> None:
    """Of the fights below `watch_from_floor`, only the beginning and the end are observed."""
    for step in entry.steps:
        command = command_of(step)
        if isinstance(reply := await session.channel.send(command), Error):
            raise GameRefused(reply.error)
        game, seen = reply.game_state, session.seen
        in_fight = game and game.combat_state and game.floor == seen.floor
        if not (in_fight and seen.screen.kind == "combat" and seen.floor < watch_from_floor):
            session.observe(reply, command)
