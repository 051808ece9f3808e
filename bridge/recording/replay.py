"""Replays a recording's commands on another game and holds each reply against the recorded one.

The real game sometimes answers before it has settled. These rules allow for that:

- Of several messages after one command, the last counts.
- A busy state is not compared, and a command sent to a busy game may have had no effect. If it had
  an effect that it could not have had on a settled game, the replay ends there and says so.
- A reply is forgiven if the recording then polls and finds that the game has moved on by itself.
- Cards and keys may still be on their way: see `LateChanges`.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import Protocol

from spire_mcp.bridge import wire
from spire_mcp.bridge.recording.compare import Difference, first_difference
from spire_mcp.bridge.recording.early_states import LateChanges
from spire_mcp.bridge.recording.recordings import Exchange, Header

_POLLS = ("state", "wait")
# After any other verb, a main menu means that the run was quit or the game relaunched.
_MENU_VERBS = ("start", "continue", "proceed", "confirm")


class Replica(Protocol):
    """A game that answers each command line with one settled message."""

    def answer(self, line: str) -> wire.State | wire.Error: ...

    def relaunch(self) -> None:
        """Go back to the main menu, keeping the autosave."""


@dataclass
class Verdict:
    compared: int = 0
    """Replies that agreed with the recording in full."""
    unsettled: int = 0
    """Replies that came too early, and were compared in part or not at all."""
    played: bool = False
    """Whether any that agreed showed a run, and not only the menu."""
    floor: int = 0
    difference: Difference | None = None
    stopped_at: Exchange | None = None
    """Where the difference is or, if there is none, where a command disturbed a busy game."""

    def __str__(self) -> str:
        stop = self.stopped_at
        if stop and self.difference:
            after = f", after {stop.command!r:.60}" if stop.command else ""
            return f"line {stop.line}, floor {self.floor}{after}: {self.difference}"
        notes = f"{self.compared} replies agree"
        if self.unsettled:
            notes += f", {self.unsettled} came before the game had settled"
        if stop:
            notes += f"; not compared from line {stop.line}: {stop.command!r:.60} upset a busy game"
        return f"no difference to floor {self.floor} ({notes})"


def dialect_of(exchanges: Iterable[Exchange]) -> wire.Dialect:
    """Which mod wrote these. Only the fork describes its cards."""
    for exchange in exchanges:
        if game := game_of(exchange.reply):
            return "plus" if any(card.description for card in game.deck) else "stock"
    return "stock"


class Replay:
    """How far a replay has got. A copy can go on from there without changing this one."""

    def __init__(self, header: Header, dialect: wire.Dialect) -> None:
        self.header = header
        self.dialect = dialect
        self.verdict = Verdict()
        self._late = LateChanges(dialect)
        self._busy = False

    def __copy__(self) -> "Replay":
        twin = Replay(self.header, self.dialect)
        twin.verdict, twin._late = copy(self.verdict), copy(self._late)
        twin._busy = self._busy
        return twin

    def follow(self, exchanges: Iterable[tuple[Exchange, Exchange]], replica: Replica) -> None:
        """Go through exchanges, each paired with the next, until one cannot be followed."""
        verdict, late = self.verdict, self._late
        for exchange, following in exchanges:
            recorded, interrupted = exchange.reply, self._busy and _verb(exchange) not in _POLLS
            replayed = _answer(self.header, exchange, replica, interrupted)
            if isinstance(recorded, wire.State):
                self._busy = _is_busy(recorded)
            if recorded is None or replayed is None:
                continue
            if game := game_of(recorded):
                verdict.floor = game.floor
            found = first_difference(recorded, replayed)
            if self._busy or (found and _moves_on(recorded, following)):
                verdict.unsettled += 1
            elif not found:
                verdict.compared += 1
                verdict.played |= game is not None
                late.agree(replayed)
            elif found := first_difference(recorded, late.withhold(replayed, recorded)):
                verdict.stopped_at, verdict.difference = exchange, None if interrupted else found
                return
            else:
                verdict.unsettled += 1


def _answer(
    header: Header, exchange: Exchange, replica: Replica, interrupted: bool
) -> wire.State | wire.Error | None:
    """The replica's reply to a recorded command, or None if there is nothing to compare."""
    recorded, command, verb = exchange.reply, exchange.command, _verb(exchange)
    if command is None:
        return replica.answer(header.start_line) if game_of(recorded) else None
    if verb == "start" and len(command.split()) < 4 and game_of(recorded):
        return replica.answer(header.start_line)  # The game drew the seed.
    at_menu = isinstance(recorded, wire.State) and not recorded.in_game
    if isinstance(recorded, wire.Crash) or (at_menu and verb not in _MENU_VERBS):
        replica.relaunch()
        return None
    if verb == "continue" and not isinstance(recorded, wire.Error):
        replica.relaunch()
    elif interrupted and recorded:
        unchanged = replica.answer("state")
        if isinstance(recorded, wire.Error) or not first_difference(recorded, unchanged):
            return unchanged
    return replica.answer(command)


def _verb(exchange: Exchange) -> str:
    return "".join((exchange.command or "").lower().split()[:1])


def game_of(message: wire.Message | None) -> wire.GameState | None:
    return message.game_state if isinstance(message, wire.State) else None


def _is_busy(state: wire.State) -> bool:
    """Mid-animation, or under a screen that only a person can open, such as the settings."""
    game = state.game_state
    if game is None or game.screen_type != "NONE":
        return not state.ready_for_command
    return not state.ready_for_command or game.is_screen_up or game.current_action is not None


def _moves_on(recorded: wire.Message, following: Exchange) -> bool:
    later = following.reply
    both_states = isinstance(recorded, wire.State) and isinstance(later, wire.State)
    return both_states and _verb(following) in _POLLS and later != recorded
