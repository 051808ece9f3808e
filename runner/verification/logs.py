"""Checking a game log by playing its commands again on the embedded game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from spire_mcp.bridge.wire import Error
from spire_mcp.games.spire.game_session import GameRefused, command_of
from spire_mcp.games.spire.replay import check_rules, start_of
from spire_mcp.records.effects import Effect
from spire_mcp.records.entries import Call, Entry, Header, Sync, frames
from spire_mcp.records.frame import frame_of
from spire_mcp.records.log import Log, read_log
from spire_mcp.runner.origins import replay_session
from spire_mcp.runner.verification.comparison import comparison_for, differs, fields_differ
from spire_mcp.scoring.load.logs import is_first_game, naming

_NUMBER = re.compile(r"[-+]?(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


def verify_log(path: Path) -> str | None:
    """The first difference between a log and its replay, or None if there is none."""
    return first_difference(read_log(path), path)


def first_difference(log: Log, path: Path) -> str | None:
    """Only Slay the Spire is replayed. Of another game's log, the summary is worked out again."""
    replays = is_first_game(log.header)
    if replays:
        check_rules(log.header, path)
    with naming(path):
        if replays and (difference := next(_replay(log, path), None)):
            return difference
        if log.summary and (difference := fields_differ(log.summary, log.summarize())):
            return f"summary: {difference}"
    return None


def _replay(log: Log, path: Path) -> Iterator[str]:
    """Only the first difference means anything, since the games have parted after it."""
    game, session = replay_session(log.header, path)
    yield from _wrong_start(log)
    comparison = comparison_for(log.header)
    visited = set()
    for number, (entry, frame) in enumerate(frames(log.entries), 1):
        place = f"entry {number} (floor {frame.floor})"
        for step in entry.steps:
            try:
                command = command_of(step)
                if isinstance(reply := game.mod.send(command), Error):
                    raise GameRefused(reply.error)
            except GameRefused as error:
                yield f"{place}: the game refuses {step.command!r}: {error}"
                return
            session.accept(reply, command)
            effects: list[Effect] = session.moves.pop().step.effects
            if difference := comparison.effects(step.effects, effects):
                yield f"{place}: after {step.command!r}, {difference}"
            visited.add((session.seen.act, session.seen.floor))
        if difference := comparison.frames(frame, frame_of(session.now)):
            yield f"{place}: {difference}"
        if difference := _impossible(entry, log.header, visited):
            yield f"{place}: {difference}"


def _wrong_start(log: Log) -> Iterator[str]:
    """The header must describe the game that was played, and there must be only one game."""
    if any(isinstance(record, Header) for record in log.records):
        yield "the file holds more than one run"
    settings = log.header.settings
    if log.header.origin and not (settings.get("start") or settings.get("suite")):
        yield "the run begins on a later floor, though its settings do not say so"
    commands = [step.command for entry in log.entries for step in entry.steps]
    if commands and commands[0] != (start := str(start_of(log.header))):
        yield differs("the first command", commands[0], start)
    for command in commands[1:]:
        if command.lower().split()[:1] in (["start"], ["continue"]):
            yield f"the run is begun again by {command!r}"


def _impossible(entry: Entry, header: Header, visited: set[tuple[int, int]]) -> str | None:
    """What scores read from an entry besides the game's own doings."""
    if isinstance(entry, Sync) and entry.reason == "replayed":
        # Scores leave out the play before such an entry.
        return "the embedded game cannot crash" if header.settings["game"] == "embedded" else None
    if entry.place.gave_up and (entry.steps or header.settings.get("protocol")):
        return "only free play can be given up, and it does not go on afterwards"
    if isinstance(entry, Call) and entry.forecasts:
        written = set(_numbers_in(entry.arguments))
        for forecast in entry.forecasts:
            said = (
                forecast.act_win,
                forecast.run_win,
                forecast.hp_after_turn,
                forecast.hp_after_fight,
            )
            if (forecast.act, forecast.floor) not in visited or set(said) - written - {None}:
                return "a forecast is not the one in its call"
    return None


def _numbers_in(arguments: object) -> Iterator[float]:
    """Each number that a player wrote, also read as a percentage."""
    for text in _NUMBER.findall(msgspec.json.encode(arguments).decode()):
        with suppress(ValueError):
            yield from (float(text), float(text) / 100)
