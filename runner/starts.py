"""`--start LOG:FLOOR`: the settings of a run that begins where a logged run stood."""

import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from spire_mcp.bridge.commands import Action
from spire_mcp.bridge.wire import Error, State
from spire_mcp.games.spire.game_session import GameRefused, command_of
from spire_mcp.games.spire.names import checked_reskin
from spire_mcp.games.spire.replay import check_rules, start_of
from spire_mcp.records.bank import apply_edits
from spire_mcp.records.cohorts.cohort import RESKIN
from spire_mcp.records.entries import Call, counted
from spire_mcp.records.errors import BadInput
from spire_mcp.records.frame import Frame, frame_of
from spire_mcp.records.io.files import user_path
from spire_mcp.records.log import SUFFIX, Log, read_log
from spire_mcp.records.origin import Origin
from spire_mcp.records.settings import REMIX_VERSION, RESKINS
from spire_mcp.records.suite import positions_digest
from spire_mcp.reskins.mapping import Mapping
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.scanner import Entry as Renaming
from spire_mcp.reskins.scanner import Scanner
from spire_mcp.runner.origins import replay_session, rng_of
from spire_mcp.scoring.load.logs import is_first_game, naming

_LOG_AND_FLOOR = re.compile(r"(.+):\s*([0-9]{1,4})", re.DOTALL)


def start_settings(typed: str, reskin: str | None) -> dict[str, Any]:
    """The settings that follow from `--start`. The log's reskin is the default."""
    if not (parts := _LOG_AND_FLOOR.fullmatch(typed.strip())):
        raise BadInput(f"start: write LOG:FLOOR, such as t1-e0001-a1{SUFFIX}:16, not {typed!r:.80}")
    path, floor = user_path(parts[1].strip().strip('"')), int(parts[2])
    if path.is_dir():
        raise BadInput(f"start: {path} is a folder. Name one of its {SUFFIX} files")
    log = read_log(path)
    header = log.header
    if not is_first_game(header):
        raise BadInput(f"start: {path} is the log of another game, which our engine cannot replay")
    check_rules(header, path)
    if header.settings.get("remix_version", REMIX_VERSION) != REMIX_VERSION:
        raise BadInput(f"start: {path} is of another remix version, which only replays here")
    with naming(path):
        origin = _origin_at(log, path, floor)
    theirs = header.settings.get("reskin")
    reskin = reskin or (str(theirs) if theirs in RESKINS else "themed")
    if origin.notes and not (reskin == theirs and reskin in RESKINS):
        origin = replace(origin, notes=_renamed(origin.notes, path, str(theirs), reskin))
    digest = positions_digest([(header.seed, origin)])
    return {
        "start": f"floor {floor} ({digest})",
        "origins": (origin,),
        "seeds": (header.seed,),
        "character": header.settings["character"],
        "ascension": header.settings["ascension"],
        "rng": rng_of(header),
        "remix": header.settings.get("remix", ""),
        "reskin": reskin,
    }


def _origin_at(log: Log, path: Path, floor: int) -> Origin:
    """Where the run stood as it entered the floor. Its play up to there must replay."""
    header, played = log.header, counted(log.entries)
    before = header.origin or Origin(act=1, floor=0)
    last = played[-1][1].floor if played else before.floor
    if not before.floor <= floor <= last:
        raise BadInput(f"that run has the floors {before.floor} to {last}, and not {floor}")
    if floor == before.floor:
        return replace(before, par=None)
    commands, notes = list(before.commands), dict(before.notes)
    channel, session = replay_session(header, path)
    session.observe(_sent(channel.mod.send(start_of(header)), 0), start_of(header))
    for entry, frame in played:
        if isinstance(entry, Call):
            apply_edits(notes, entry.notes)
        for step in entry.steps:
            try:
                command = command_of(step)
            except GameRefused:
                raise _does_not_replay(frame.floor) from None
            if isinstance(command, Action):
                session.observe(_sent(channel.mod.send(command), frame.floor), command)
                commands.append(str(command))
            if (seen := session.seen).floor >= floor:
                if seen.over:
                    raise BadInput(f"that run ended as it reached floor {floor}")
                return Origin(
                    act=seen.act,
                    floor=seen.floor,
                    commands=tuple(commands),
                    path=seen.path,
                    notes=notes,
                    routed=entry.place.routed,
                )
        if frame.screen == "map" and _standing(frame) != _standing(frame_of(session.seen)):
            raise _does_not_replay(frame.floor)
    raise _does_not_replay(last)


def _standing(frame: Frame) -> object:
    """What every release, and the real game, logs alike between two floors."""
    return frame.floor, frame.hp, frame.max_hp, frame.gold, sorted(map(repr, frame.deck))


def _sent(reply: State | Error, floor: int) -> State:
    if isinstance(reply, Error):
        raise _does_not_replay(floor)
    return reply


def _does_not_replay(floor: int) -> BadInput:
    return BadInput(
        f"the embedded game does not follow this log on floor {floor}: run verify on it"
    )


def _renamed(notes: dict[str, str], log: Path, theirs: str, ours: str) -> dict[str, str]:
    """Notes use the names that their writer saw, which must not reach a player with other names."""
    reskin, stored = checked_reskin(ours), log.with_name(RESKIN)
    try:
        if theirs in RESKINS and not stored.exists():
            written_in = checked_reskin(theirs)
        else:
            written_in = Reskin(msgspec.json.decode(stored.read_bytes(), type=Mapping))
    except (OSError, ValueError, RecursionError) as error:
        raise BadInput(f"the notes in {log} need the names in {stored}: {error}") from None
    renamings = [
        Renaming(kind, id, shown, reskin.name(kind, id))
        for kind, id, _, shown in written_in.entries
    ]
    rename = Scanner([*renamings, *reskin.entries], guide=True).rename
    return {rename(key): rename(text) for key, text in notes.items()}
