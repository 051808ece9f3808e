"""One run: its game, its ledger and its log, kept in step."""

import time
from typing import Any, Literal, TypeVar

import msgspec

from spire_mcp.games.spire.automatic import forced_action
from spire_mcp.games.spire.game_session import GameRefused, GameSession
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.view import View
from spire_mcp.records.entries import Call, Failure, Header, Sync
from spire_mcp.records.frame import frame_of
from spire_mcp.records.log import LogWriter
from spire_mcp.records.observation import Observation
from spire_mcp.records.settings import Settings
from spire_mcp.records.summary import summarize
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.text import Shown, verbatim
from spire_mcp.server import limits
from spire_mcp.server.ledger import Ledger
from spire_mcp.server.protocol import move_on
from spire_mcp.server.request import Request
from spire_mcp.server.tools.tool import Role

E = TypeVar("E", Call, Sync)


class ServedRun:
    def __init__(
        self,
        id: str,
        header: Header,
        settings: Settings,
        reskin: Reskin,
        session: GameSession,
        log: LogWriter,
    ) -> None:
        self.id = id
        self.header = header
        self.settings = settings
        self.reskin = reskin
        self.session = session
        self.log = log
        self.ledger: Ledger = Ledger(header)
        session.observer.things.keeps_language = reskin.shows_real_names
        self.view = View(reskin, session.observer.modded, "always", settings.bestiary)
        self.numbering = Numbering(session.now)
        self.unshown = True  # the game has moved since the screen was last shown
        self.drawn: Literal["update", "state"] | None = None  # in the reply under way
        self.failed = False
        self.request = Request("")  # the call under way
        self._framed: Observation | None = None

    @property
    def now(self) -> Observation:
        return self.session.now

    @property
    def done(self) -> bool:
        return self.ledger.place.phase == "done"

    def say(self, template: str, /, **values: str | int) -> Shown:
        """Our own text, renamed. Each value is a view's output or the model's own words."""
        shown = {k: verbatim(v) if isinstance(v, str) else v for k, v in values.items()}
        return self.reskin.expand(template, **shown)

    def mark_shown(self) -> None:
        """From here on, the model's numbers refer to the screen as it stands."""
        self.unshown = False
        if self.numbering.shown is not self.now:
            self.numbering = Numbering(self.now)

    def draw(self, how: Literal["update", "state"]) -> Shown:
        """The screen, in full or as an update. The log says which, so that resuming can redo it."""
        self.drawn = how
        return self.view.state(self.now) if how == "state" else self.view.update(self.now)

    async def settle(self) -> None:
        """Take automatic actions until the player has something to decide."""
        for _ in range(limits.AUTOMATIC_STEPS):
            move_on(self.ledger.place, self.session.seen, self.settings)
            if self.ledger.place.phase != "play" or (action := forced_action(self.session)) is None:
                return
            try:
                await self.session.insist(action, automatic=True)
            except GameRefused:
                return  # The player sees the screen, and decides.
        move_on(self.ledger.place, self.session.seen, self.settings)

    def is_closed_to(self, role: Role) -> bool:
        """In free play, notes and memories may still be written once the run is over."""
        return role != "read" and (self.failed or (self.done and self.settings.protocol))

    def record_call(self, fields: dict[str, Any]) -> Call:
        entries = self.ledger.entries
        finished = self.failed or (entries and entries[-1].place.phase == "done")
        if finished and not (fields["notes"] or fields["memory"]):
            return Call(seconds=0, place=self.ledger.place, **fields)  # The log stays as it ended.
        return self.record(Call, **fields)

    def record(self, kind: type[E], **fields: Any) -> E:
        """Log all that has happened since the last entry."""
        ledger: Ledger = self.ledger
        session = self.session
        frame = ledger.frame if self._framed is session.seen else frame_of(session.seen)
        entry = kind(
            seconds=round(time.time() - self.header.started, 3),
            place=msgspec.structs.replace(ledger.place),
            steps=[move.step for move in session.moves],
            changed={} if frame is ledger.frame else ledger.frame.changes_to(frame),
            **fields,
        )
        if self.done:
            self.log.write(entry, summarize(self.header, [*ledger.entries, entry]))
        else:
            self.log.write(entry)
        ledger.add(entry, frame)
        session.moves.clear()
        self._framed = session.seen
        return entry

    def fail(self, failure: Failure) -> None:
        """End the run as the harness's failure, which is never scored as a death."""
        commands = [move.step.command for move in self.session.moves]
        if self.session.in_flight:
            commands.append(str(self.session.in_flight))
        failure = msgspec.structs.replace(failure, commands=commands)
        self.failed = True
        self.ledger.place.phase = "done"
        self.log.write(failure, summarize(self.header, self.ledger.entries, failed=True))
