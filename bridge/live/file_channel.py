"""The file channel: one command at a time, and the settled state that answers it.

The mod's messages carry no sequence number, and only the newest survives. A reply is taken at once
if it came after the command was read and shows that the game has moved. Anything else is in doubt,
and is cleared up with a barrier: a nonsense word, which the mod quotes back after all that was
queued before it, and then `state`. An acting command is never sent twice.
"""

import logging
import secrets
import time
from collections.abc import Callable

import msgspec

from spire_mcp.bridge import wire
from spire_mcp.bridge.channel import ChannelError, Doubled, GameLost, Moved
from spire_mcp.bridge.commands import Command, Look, Wait
from spire_mcp.bridge.live import settling
from spire_mcp.bridge.live.channel_folder import ChannelFiles
from spire_mcp.bridge.live.disk import GREETING
from spire_mcp.bridge.live.doubled_commands import shows_two_moves
from spire_mcp.bridge.live.settling import position
from spire_mcp.bridge.live.timeouts import Timeouts
from spire_mcp.bridge.wire import Crash, Error, State

_BARRIER = "sync"
_NUDGE = Wait(30)

logger = logging.getLogger(__name__)


class FileChannel:
    """Its calls block, and none for longer than `timeouts` allows."""

    def __init__(
        self, files: ChannelFiles, timeouts: Timeouts, is_alive: Callable[[], bool] = lambda: True
    ) -> None:
        self.raw = b""  # the last state, in the mod's own bytes
        self._files = files
        self._timeouts = timeouts
        self._is_alive = is_alive
        self._state: State | None = None  # the last one returned, unless a wait has failed since
        self._refusal: Error | None = None
        self._command: Command = Look()
        self._deadline = 0.0

    def send(self, command: Command) -> State | Error:
        if not isinstance(command, Command):
            raise TypeError(f"only typed commands may reach the mod, not {command!r:.60}")
        known, self._state = self._state, None
        self._begin(command, self._timeouts.hang)
        if isinstance(command, Look):
            self._drain(known)
            self._state = self._settled(None, command, self._look())
            return self._state
        before = known if known and self._drain(known) else self._look()
        if known and position(before) != position(known):
            self._state = self._settled(None, Look(), before)
            raise Moved(self._state)
        return self._act(command, before)

    def await_menu(self) -> State:
        """Wait for a game that is starting. It reads no command until it has greeted."""
        self._state = None
        self._begin(Look(), self._timeouts.launch)
        if (data := self._collect(self._timeouts.launch)) is None:
            raise GameLost(f"the game did not start its mod within {self._timeouts.launch:g} s")
        self._read(data)
        self._state = self._look()
        return self._state

    def _begin(self, command: Command, seconds: float) -> None:
        self._command, self._refusal = command, None
        self._deadline = time.monotonic() + seconds

    def _drain(self, known: State | None) -> bool:
        """Clear what came unasked, and say whether it left the game where it was."""
        data = self._files.collect()
        message = self._read(data) if data else known
        self._refusal = None
        return message == known

    def _act(self, command: Command, before: State) -> State | Error:
        start = position(before)
        early, first = self._post(str(command), before)
        first = first or (early[-1] if early else self._next(self._timeouts.overdue))
        reply = first if isinstance(first, Error) or _is_ready(first) else self._ready()
        if early or not (isinstance(reply, State) and position(reply) != start):
            self._barrier()
            reply = self._look()
        self._state = now = self._settled(before, command, reply)
        outcomes = [
            position(state)
            for state in early
            if isinstance(state, State)
            and _has_moved(state, before)
            and not settling.is_unfinished(before, command, state)
        ]
        moved_again = any(outcome != position(now) for outcome in outcomes)
        if moved_again or shows_two_moves(before, command, now):
            logger.warning("The game moved twice for one `%s`", command)
            raise Doubled(now)
        if position(now) != start:
            if outcomes and self._refusal:
                logger.warning("The mod ran `%s` twice, and refused it the second time", command)
            return now
        if self._refusal:
            return self._refusal
        has_changed = _without_snapshots(now) != _without_snapshots(before)
        repeats = _is_ready(first) and settling.can_repeat(before)
        if repeats or isinstance(command, Wait) or has_changed:
            return now
        return Error(f"Nothing changed after `{command}`: the game lost it or refused it.", True)

    def _settled(self, before: State | None, command: Command, state: State) -> State:
        if before and settling.may_be_unfinished(before, command, state):
            time.sleep(self._timeouts.linger)
            state = self._look()
        # An expected card may never come, as when a relic wards off a curse, so this wait ends.
        until = time.monotonic() + self._timeouts.settle
        while settling.is_unfinished(before, command, state) and time.monotonic() < until:
            state = self._look()
        return state

    def _look(self) -> State:
        return self._ready(self._ask(str(Look())))

    def _ready(self, message: State | Error | None = None) -> State:
        """The next ready state. Asking is harmless, so it is done whenever one is overdue."""
        busy = None
        while not (isinstance(message, State) and message.ready_for_command):
            self._check_time()
            if isinstance(message, State):
                # A command that the mod accepts and the game ignores leaves it busy for good. The
                # cure, `wait`, drops the turn's snapshots, so it is sent only when nothing moves.
                is_stuck = message == busy and settling.is_idle(message)
                busy = None if is_stuck else message
                if is_stuck:
                    message = self._ask(str(_NUDGE))
                    continue
            message = self._next(self._timeouts.overdue) or self._ask(str(Look()))
        return message

    def _barrier(self) -> None:
        """Wait until the mod has run all that was sent before."""
        while True:
            word = _BARRIER + secrets.token_hex(4)
            message = self._ask(word)
            until = time.monotonic() + self._timeouts.overdue
            while not (isinstance(message, Error) and word in message.error):
                self._check_time()
                if (left := until - time.monotonic()) <= 0:
                    break  # A later message replaced the echo.
                message = self._next(left)
            else:
                return

    def _ask(self, line: str) -> State | Error | None:
        early, message = self._post(line, None)
        return message or (early[-1] if early else None)

    def _post(
        self, line: str, before: State | None
    ) -> tuple[list[State | Error], State | Error | None]:
        """Send a line. Return the messages from before its file was emptied, and any since."""
        files, early = self._files, list[State | Error]()
        files.post(line)
        until = time.monotonic() + self._timeouts.pickup
        answers = 0
        try:
            while True:
                # In this order, however long we stall in between, a reply that came while the
                # line was still in its file counts as early. That is the sign of a double.
                is_unread = files.is_unread()
                data = files.collect()
                message = self._read(data) if data else None
                if not is_unread:
                    return early, message
                if message:
                    early.append(message)
                    if before is None or isinstance(message, Error) or _has_moved(message, before):
                        answers += 1
                        until = min(until, time.monotonic() + self._timeouts.overdue)
                # A mod that cannot empty the file runs its line again at every poll.
                if answers > 1 or (answers and time.monotonic() > until):
                    files.withdraw()
                    return early, None
                if time.monotonic() > until:
                    raise GameLost(
                        f"no game read `{line}` from {files.input} within "
                        f"{self._timeouts.pickup:g} s. Check that the game is running with its "
                        "mod; `spire-mcp doctor` checks the mod's config"
                    )
                self._pause()
        except ChannelError:
            files.withdraw()  # Or the next game to start would run it.
            raise

    def _next(self, seconds: float) -> State | Error | None:
        data = self._collect(seconds)
        return self._read(data) if data else None

    def _collect(self, seconds: float) -> bytes | None:
        until = time.monotonic() + seconds
        while (data := self._files.collect()) is None and time.monotonic() < until:
            self._pause()
        return data

    def _pause(self) -> None:
        if not self._is_alive():
            raise GameLost("the game's process has ended")
        self._files.pause()

    def _read(self, data: bytes) -> State | Error | None:
        if data.strip() == GREETING:
            self._deadline = time.monotonic() + self._timeouts.launch
            return None
        try:
            message = wire.decode(data)
        except msgspec.DecodeError as error:
            raise ChannelError(
                f"{self._files.output} holds no message of the mod: {error}"
            ) from None
        if isinstance(message, Crash):
            raise GameLost(f"the game has crashed ({message.error[:200]}). Start it again")
        if isinstance(message, State):
            self.raw = data
        elif _BARRIER not in message.error:
            self._refusal = message
        return message

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise GameLost(
                f"the game was not ready within {self._timeouts.hang:g} s of `{self._command}`. "
                "Look at its window: close whatever is open there or, if it hangs, start it again"
            )


def _is_ready(message: State | Error | None) -> bool:
    return isinstance(message, State) and message.ready_for_command


def _has_moved(state: State, before: State) -> bool:
    return state.ready_for_command and position(state) != position(before)


def _without_snapshots(state: State) -> object:
    """Even a refused command clears the snapshots of the last move, so they prove nothing."""
    game = state.game_state
    if game is None:
        return None
    replace = msgspec.structs.replace
    fight = game.combat_state and replace(
        game.combat_state, intermediate_states=None, action_snapshots=None
    )
    return replace(
        game, combat_state=fight, combat_end_intermediates=None, combat_end_monsters=None
    )
