"""Replays a recording's commands on another game and holds each reply against the recorded one.

The real game sometimes answers before it has settled. Four rules allow for that:

- Of several messages after one command, the last counts.
- A busy state is not compared, and a command sent to a busy game may have had no effect.
- A reply is forgiven if the recording then polls and finds that the game has moved on by itself.
- The stock mod may answer before a new card or key has arrived. It must by the next floor.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Protocol

from msgspec.structs import replace

from spire_mcp.bridge import wire
from spire_mcp.bridge.compare import Difference, first_difference
from spire_mcp.bridge.recordings import Exchange, Header

_POLLS = (["state"], ["wait"])
# After any other verb, a main menu means that the run was quit or the game relaunched.
_MENU_VERBS = (["start"], ["continue"], ["proceed"], ["confirm"])
# Relics that pay out when a card joins the deck, and the fields that they change.
_ON_ARRIVAL = {"CeramicFish": ("gold",), "Darkstone Periapt": ("max_hp", "current_hp")}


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
    """Whether any of them showed a run, and not only the menu."""
    floor: int = 0
    difference: Difference | None = None
    at: Exchange | None = None
    """Where the difference is."""

    def __str__(self) -> str:
        if self.at:
            after = f", after {self.at.command!r:.60}" if self.at.command else ""
            return f"line {self.at.line}, floor {self.floor}{after}: {self.difference}"
        early = f", and {self.unsettled} before the game had settled" if self.unsettled else ""
        return f"no difference to floor {self.floor} ({self.compared} replies{early})"


def dialect_of(exchanges: Iterable[Exchange]) -> wire.Dialect:
    """Which mod wrote these. Only the fork describes its relics and cards."""
    for exchange in exchanges:
        for reply in exchange.replies:
            if game := _game(reply):
                things: list[wire.Card | wire.Relic] = [*game.deck, *game.relics]
                return "plus" if any(thing.description is not None for thing in things) else "stock"
    return "stock"


def replay(
    header: Header, exchanges: Iterable[Exchange], replica: Replica, dialect: wire.Dialect
) -> Verdict:
    verdict = Verdict()
    arrivals = _Arrivals()
    busy = False
    for exchange, following in pairwise(chain(exchanges, [Exchange(0, None)])):
        recorded = exchange.reply
        replayed = _answer(header, exchange, replica, busy)
        if isinstance(recorded, wire.State):
            busy = _is_busy(recorded)
        if recorded is None or replayed is None:
            continue
        if game := _game(recorded):
            verdict.floor = game.floor
        found = first_difference(recorded, replayed)
        if busy or (found and _moves_on(recorded, following)):
            verdict.unsettled += 1
        elif not found:
            verdict.compared += 1
            verdict.played |= game is not None
            arrivals.agree(replayed)
        else:
            if dialect == "stock":
                found = first_difference(recorded, arrivals.withhold(replayed, recorded))
            if found:
                verdict.difference, verdict.at = found, exchange
                break
            verdict.unsettled += 1
    return verdict


class _Arrivals:
    """Tracks what the replica has gained since it last agreed in full with the recording."""

    def __init__(self) -> None:
        self._agreed: wire.GameState | None = None
        self._due_by_floor: int | None = None

    def agree(self, replayed: wire.Message) -> None:
        if game := _game(replayed):
            self._agreed, self._due_by_floor = game, None

    def withhold(self, replayed: wire.Message, recorded: wire.Message) -> wire.Message:
        """The replayed state without the gains for which the recorded one may still wait."""
        game, real = _game(replayed), _game(recorded)
        if not (isinstance(replayed, wire.State) and game and real and self._agreed):
            return replayed
        if self._due_by_floor not in (None, real.floor):
            return replayed
        self._due_by_floor = real.floor
        if real.keys == self._agreed.keys:
            game = replace(game, keys=real.keys)
        awaited = {card.uuid for card in game.deck[len(real.deck) :]}
        if awaited and awaited.isdisjoint(card.uuid for card in self._agreed.deck):
            unpaid = [name for relic in real.relics for name in _ON_ARRIVAL.get(relic.id, ())]
            payouts = {name: getattr(real, name) for name in unpaid}
            game = replace(game, deck=game.deck[: len(real.deck)], **payouts)
        return replace(replayed, game_state=game)


def _answer(
    header: Header, exchange: Exchange, replica: Replica, busy: bool
) -> wire.State | wire.Error | None:
    """The replica's reply to a recorded command, or None if there is nothing to compare."""
    last = exchange.reply
    if exchange.command is None:
        return replica.answer(header.start_line) if _game(last) else None
    words = exchange.command.lower().split()
    if words[:1] == ["start"] and 1 < len(words) < 4 and _game(last) and not busy:
        return replica.answer(header.start_line)  # The game drew the seed.
    if isinstance(last, wire.Crash) or (_is_menu(last) and words[:1] not in _MENU_VERBS):
        replica.relaunch()
        return None
    if busy and last is not None:
        unchanged = replica.answer("state")
        if isinstance(last, wire.Error) or not first_difference(last, unchanged):
            return unchanged
    if words[:1] == ["continue"]:
        replica.relaunch()
    return replica.answer(exchange.command)


def _game(message: wire.Message | None) -> wire.GameState | None:
    return message.game_state if isinstance(message, wire.State) else None


def _is_menu(message: wire.Message | None) -> bool:
    return isinstance(message, wire.State) and not message.in_game


def _is_busy(state: wire.State) -> bool:
    """Mid-animation, or under a screen that only a person can open, such as the settings."""
    game = state.game_state
    if game is None or game.screen_type != "NONE":
        return not state.ready_for_command
    return not state.ready_for_command or game.is_screen_up or game.current_action is not None


def _moves_on(recorded: wire.Message, following: Exchange) -> bool:
    if (following.command or "").lower().split()[:1] not in _POLLS:
        return False
    later = following.reply
    return isinstance(recorded, wire.State) and isinstance(later, wire.State) and later != recorded
