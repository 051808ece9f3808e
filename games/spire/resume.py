"""Starting a run, taking one up from its log, and catching up with a real game that has moved."""

from typing import Any, Literal

from spire_mcp.bridge.channel import Channel, ChannelError, GameLost, Moved, Overtaken, Recovered
from spire_mcp.bridge.commands import Command, Continue, Look, Proceed
from spire_mcp.bridge.seeds import seed_number, seed_text
from spire_mcp.bridge.wire import Error, State
from spire_mcp.games.spire import pages
from spire_mcp.games.spire.game_session import GameRefused
from spire_mcp.games.spire.narration import narrate
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.games.spire.replay import fast_forward, start_of
from spire_mcp.games.spire.run import ChannelRun
from spire_mcp.games.spire.view import History, Observer, changes
from spire_mcp.records.effects import FloorEntered, RunEnded
from spire_mcp.records.entries import (
    Call,
    Entry,
    Failure,
    Intent,
    Step,
    Sync,
    counted,
)
from spire_mcp.records.errors import BadInput
from spire_mcp.records.frame import frame_of
from spire_mcp.records.log import Log
from spire_mcp.server.protocol import move_on
from spire_mcp.server.run import Move, RunSpec

Overtaking = Literal["touched", "replayed"]
Reason = Literal["start", "resumed", "attached", "touched", "replayed", "raw"]

# Any move changes one of these fields, so a difference shows that a person played.
_CHANGED_BY_ANY_MOVE = {
    "screen",
    "floor",
    "hp",
    "gold",
    "deck",
    "potions",
    "turn",
    "energy",
    "hand",
}


async def create_log(spec: RunSpec, channel: Channel) -> Log:
    state = await look(channel)
    if state.game_state and state.game_state.screen_type == "GAME_OVER":
        await channel.send(Proceed())  # The last run's end is still on screen.
        state = await look(channel)
    found: dict[str, Any] = {}
    if state.game_state:
        seen, seed = Observer().observe(state), seed_text(state.game_state.seed)
        found = {"character": seen.character, "ascension": seen.ascension, "seed": seed}
    return spec.start_log(getattr(channel, "about", {}), **found)


async def begin(run: ChannelRun) -> None:
    """Start the game, or bring it to where the log stands."""
    try:
        if not run.entries:
            await _start(run, started_by_us=bool(run.log.records))
        elif run.is_live:
            await _rejoin(run)
        else:
            await _replay(run)
    except Overtaken as event:
        await catch_up(run, event)


async def look_for_moves(run: ChannelRun) -> None:
    """Catch up with whatever a person has done in the real game."""
    if run.is_live and not run.done:
        state = await look(run.session.channel)
        if has_moved(run, state):
            await catch_up(run, Moved(state))


async def catch_up(run: ChannelRun, event: Overtaken) -> Overtaking:
    """Log the state that the real game has moved to, and do so again if it moves meanwhile."""
    while True:
        if event.state.game_state is None:
            raise ChannelError("the game has left the run for its main menu")
        crashed = isinstance(event, Recovered)
        try:
            if crashed and run.entries:
                run.session.observe(event.state, Look())
                run.session.left.clear()
                run.record(Sync, reason="replayed")
                _rebuild_history(run)
                await _sync(run, "resumed")
            else:
                run.session.accept(event.state, Look())
                await _sync(run, "start" if crashed else "touched")
        except Overtaken as another:
            event = another
        else:
            return "replayed" if crashed else "touched"


async def look(channel: Channel, command: Command = Look()) -> State:  # noqa: B008
    if isinstance(reply := await channel.send(command), Error):
        raise ChannelError(f"the game refused `{command}`: {reply.error}")
    return reply


def has_moved(run: ChannelRun, state: State) -> bool:
    return bool(
        _CHANGED_BY_ANY_MOVE
        & run.frame.changes_to(frame_of(Observer(run.ruleset).observe(state))).keys()
    )


async def _start(run: ChannelRun, started_by_us: bool) -> None:
    state = await look(run.session.channel)
    if state.game_state:
        run.session.accept(state, Look())
        await _sync(run, "start" if started_by_us else "attached")
        return
    try:
        await run.session.send_with_retries(start_of(run.header))
    except GameRefused as error:
        raise ChannelError(f"the game would not start a run: {error}") from None
    await _sync(run, "start")


async def _sync(run: ChannelRun, reason: Reason) -> None:
    place = run.place
    if reason != "start":  # Nobody is asked to reflect on floors that they did not play.
        place.reflected = max(place.reflected, run.now.floor - 1)
    if "raw" in run.header.marks:
        move_on(place, run.stage, run.settings)
    else:
        await run.settle()
    # The first step only lists what the game starts with.
    moves = run.session.moves[reason in ("start", "attached") :]
    run.record(Sync, reason=reason, told=narrate(run, moves, Numbering(run.now)))


async def _replay(run: ChannelRun) -> None:
    entries = run.entries
    calls = run.last_batch()
    opening_at = _opening_position(entries) if run.view.texts != "always" else len(entries)
    needed_from = min(opening_at, entries.index(calls[0]) if calls else len(entries))
    floors = (entry.changed["floor"] for entry in entries[:needed_from] if "floor" in entry.changed)
    watched_floor = max(floors, default=0)
    try:
        for position, entry in enumerate(entries):
            if calls and entry is calls[0]:
                run.batch.shown = run.now
            await fast_forward(run.session, entry, watched_floor)
            # The client still has this conversation, so the view must know what it has shown.
            if position == opening_at:
                pages.opening(run)
            elif position > opening_at and isinstance(entry, Call) and entry.screen:
                run.draw(entry.screen)
        same = frame_of(run.session.seen).same_game(run.frame)
    except GameRefused:
        same = False
    if not same:
        raise BadInput(f"the log of {run.id} does not replay on this engine: run verify on it")
    _rebuild_history(run)


async def _rejoin(run: ChannelRun) -> None:
    session, frame = run.session, run.frame
    session.observer.resume(frame.act, frame.path)
    _rebuild_history(run)
    state = await look(session.channel)
    if state.game_state is None:
        if frame.screen == "game_over":
            session.seen = session.now = frame.as_seen("game_over")
            return
        # The game has no save until the first choice has been made.
        again = Continue(run.header.settings["character"]) if frame.floor else start_of(run.header)
        try:
            state = await look(session.channel, again)
        except (GameLost, Overtaken):
            raise
        except ChannelError as error:
            raise _lost(run, str(error)) from None
        _check_same_run(run, state)
        raise Recovered(state)
    _check_same_run(run, state)
    unanswered = last if isinstance(last := run.log.records[-1], Intent) else None
    moved = has_moved(run, state)
    session.observe(state, Look())
    if moved:
        # What was seen before is lost, but scores need to know of a new floor and of the end.
        kinds = (RunEnded,) if session.seen.floor == frame.floor else (RunEnded, FloorEntered)
        effects = [
            e for e in changes(None, session.seen, None, run.ruleset) if isinstance(e, kinds)
        ]
        session.history.add(effects)
        session.moves.append(Move(Step(str(Look()), list(effects)), session.seen))
    if not run.done:
        await _sync(run, "touched" if moved and not unanswered else "resumed")
    if moved and unanswered and unanswered.id:
        run.answer_late(unanswered, prompt("moved", "resumed"))


def _check_same_run(run: ChannelRun, state: State) -> None:
    if state.game_state is None or state.game_state.seed != seed_number(run.header.seed):
        raise _lost(run, "the game is playing another seed")


def _lost(run: ChannelRun, why: str) -> BadInput:
    if not run.done:
        run.fail(Failure(reason=why))
    return BadInput(f"the run {run.id} cannot be taken up again: {why}")


def _opening_position(entries: list[Entry]) -> int:
    """The entry after which the client last read the opening.

    That is the end of the batch that began the conversation, or a later move made for the model.
    """
    current = entries[-1].place.conversation
    position = next(i for i, entry in enumerate(entries) if entry.place.conversation == current)
    batch = getattr(entries[position], "batch", "")
    for later, entry in enumerate(entries[position:], position):
        if isinstance(entry, Call) and (entry.source == "policy" or "" != entry.batch == batch):
            position = later
    return position


def _rebuild_history(run: ChannelRun) -> None:
    run.session.history = History()
    run.session.history.add(run.session.inherited)
    for entry, _ in counted(run.entries):
        for step in entry.steps:
            run.session.history.add(step.effects)
