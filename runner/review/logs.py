"""Reviewing one log, by playing its commands again on the embedded game."""

from pathlib import Path

from spire_mcp import engine
from spire_mcp.bridge.commands import Action, Start
from spire_mcp.bridge.wire import Error
from spire_mcp.games.spire.game_session import GameRefused, command_of
from spire_mcp.games.spire.replay import check_rules, start_of
from spire_mcp.records.entries import counted
from spire_mcp.records.frame import Frame, frame_of
from spire_mcp.records.log import Log, read_log
from spire_mcp.records.review import Review, log_digest
from spire_mcp.runner.origins import replay_session, starting_game
from spire_mcp.scoring.load.logs import naming
from spire_mcp.search.review.fights import Taken
from spire_mcp.search.review.runs import judge_run

# The real game may answer before a move has played out, so this many replies in a row may differ.
_EARLY_REPLIES = 2


def review_log(path: Path) -> Review:
    digest, log = log_digest(path), read_log(path)  # A log that grows in between is judged again.
    check_rules(log.header, path)
    with naming(path):
        start, actions, stopped = replayed(log, path)
    review = judge_run(start, actions)
    review.log_digest, review.stopped = digest, stopped
    return review


def replayed(log: Log, path: Path) -> tuple[engine.Game, list[Taken], str]:
    """The game's start, the log's actions as far as the engine follows them, and why it stops."""
    start, game = start_of(log.header), starting_game(log.header, path)
    places = {id(entry): place for place, entry in enumerate(log.entries)}
    channel, session = replay_session(log.header, path)
    actions, taken, agreed = list[Taken](), list[Action](), 0
    channel.mod.on_action = taken.append

    def send(command: Start | Action) -> None:
        if isinstance(reply := channel.mod.send(command), Error):
            raise GameRefused(reply.error)
        session.observe(reply, command)

    send(start)
    differences: list[str] = []
    patience = 0 if log.header.settings.get("game") == "embedded" else _EARLY_REPLIES
    for entry, frame in counted(log.entries):
        if not entry.steps:
            continue
        try:
            for command in map(command_of, entry.steps):
                if isinstance(command, Action):
                    send(command)
        except GameRefused:
            differences.append(f"on floor {frame.floor} the engine refuses a move")
            break
        actions += [Taken(action, places[id(entry)]) for action in taken[len(actions) :]]
        if difference := _difference(frame, frame_of(session.now)):
            differences.append(
                f"on floor {frame.floor} the engine and the log differ in {difference}"
            )
            if len(differences) > patience:
                break
        else:
            differences, agreed = [], len(actions)
    return game, actions[:agreed], "".join(differences[:1])


def _difference(logged: Frame, ours: Frame) -> str:
    """Compares what a verdict rests on, and nothing that another release may word differently."""

    def facts(frame: Frame) -> dict[str, object]:
        return {
            "floor": frame.floor,
            "HP": frame.hp,
            "deck": sorted(map(repr, frame.deck)),
            "hand": sorted(card.id for card in frame.hand),
            "enemies": sorted((enemy.id, enemy.hp) for enemy in frame.enemies),
        }

    theirs = facts(logged)
    unlike = (name for name, value in facts(ours).items() if value != theirs[name])
    return next((f"the {name}" for name in unlike), "")
