"""Checking a log by playing its commands again on the embedded game."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any

import msgspec

from spire_mcp.bridge.channel import Channel
from spire_mcp.games.spire.game_session import GameRefused, GameSession, command_of
from spire_mcp.games.spire.replay import check_rules, start_of
from spire_mcp.records.entries import Entry, Header, frames
from spire_mcp.records.errors import BadInput
from spire_mcp.records.frame import frame_of
from spire_mcp.records.log import read_log


async def verify_log(
    path: Path, open_game: Callable[[Any], AbstractAsyncContextManager[Channel]]
) -> str | None:
    """The first difference between a log and its replay. `open_game` takes the stream mode."""
    log = read_log(path)
    check_rules(log.header, path)
    settings = log.header.settings
    if settings.get("game") != "embedded" or settings.get("rng") not in ("vanilla", "rngfix"):
        raise BadInput(f"{path} was not played on the embedded game, so it cannot be replayed")
    if difference := _wrong_start(log.header, log.entries):
        return difference
    async with open_game(settings["rng"]) as channel:
        session = GameSession(channel)
        for number, (entry, frame) in enumerate(frames(log.entries), 1):
            place = f"entry {number} (floor {frame.floor})"
            if difference := await _replay(session, entry):
                return f"{place}: {difference}"
            if difference := _first_difference(frame, frame_of(session.seen)):
                return f"{place}: {difference}"
    if log.summary and (difference := _first_difference(log.summary, log.summarize())):
        return f"summary: {difference}"
    return None


def _first_difference(logged: msgspec.Struct, replayed: msgspec.Struct) -> str | None:
    for field, value in msgspec.structs.asdict(logged).items():
        if value != getattr(replayed, field):
            return _differs(field, value, getattr(replayed, field))
    return None


async def _replay(session: GameSession, entry: Entry) -> str | None:
    for step in entry.steps:
        try:
            await session.send(command_of(step))
        except GameRefused as error:
            return f"the game refuses {step.command!r}: {error}"
        effects = session.moves.pop().step.effects
        if effects != step.effects:
            pairs = zip([*step.effects, None], [*effects, None], strict=False)
            logged, replayed = next(pair for pair in pairs if pair[0] != pair[1])
            return _differs(f"an effect of {step.command!r}", logged, replayed)
    return None


def _wrong_start(header: Header, entries: list[Entry]) -> str | None:
    """The header must describe the game that was played, and there must be only one game."""
    commands = [step.command for entry in entries for step in entry.steps]
    start = str(start_of(header))
    if commands and commands[0] != start:
        return _differs("the first command", commands[0], start)
    restarts = (c for c in commands[1:] if c.lower().split()[:1] in (["start"], ["continue"]))
    return next((f"the run is begun again by {command!r}" for command in restarts), None)


def _differs(what: str, logged: object, replayed: object) -> str:
    return f"{what} is {logged!r:.200} in the log, but {replayed!r:.200} on replay"
