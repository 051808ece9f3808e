"""One run of the Spire: the harness's run, with a session of the game and a view of it."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from spire_mcp.bridge.commands import Action, Play
from spire_mcp.games.spire.automatic import forced_action
from spire_mcp.games.spire.game_session import GameRefused, GameSession, Session
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.games.spire.view import View
from spire_mcp.records.entries import Call, Failure, Intent, Thing
from spire_mcp.records.frame import Frame, frame_of
from spire_mcp.records.log import Log
from spire_mcp.records.observation import Observation
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.text import Shown, verbatim
from spire_mcp.server.prompts import paragraphs
from spire_mcp.server.protocol import Stage, move_on
from spire_mcp.server.run import RunSpec, ServedRun
from spire_mcp.server.tools.refusal import Refusal

AUTOMATIC_STEPS = 200  # in a row; a fight in which nothing can be played need not end


class SpireRun(ServedRun[Observation]):
    """All that the tools and pages need. The sequel has a subclass too."""

    title = "[term:Slay the Spire]"
    knows_deck = True  # for certain, so that a card which is not in it can be refused

    def __init__(self, spec: RunSpec, log: Log, session: Session, reskin: Reskin) -> None:
        super().__init__(spec, log)
        # These differ from the cohort's on the ladder, and in a run that was found under way.
        found = {name: log.header.settings[name] for name in ("character", "ascension")}
        self.settings = self.settings.model_copy(update=found)
        self.is_live = self.settings.backend != "embedded"  # It cannot be replayed.
        self.session = session
        self.moves = session.moves
        self.ruleset = session.ruleset
        self.reskin = reskin
        self._framed: tuple[Observation, Frame] | None = None
        if self.is_live:
            session.before_sending = self._log_intent

    @abstractmethod
    def new_view(self) -> View: ...

    @abstractmethod
    async def take_forced_action(self) -> bool:
        """False if there is none. Raises `GameRefused` if the game will not take it."""

    @property
    def aim(self) -> str:
        return prompt("aim", "run")

    @property
    def now(self) -> Observation:
        return self.session.now

    @property
    def stage(self) -> Stage:
        seen = self.session.seen
        return Stage(
            seen.over or self.place.gave_up, seen.act, seen.floor, seen.screen.kind == "map"
        )

    @property
    def view(self) -> View:
        """Each client has its own, since a view leaves out what it has said before."""
        view: View | None = self.client.view
        if view is None:
            view = self.client.view = self.new_view()
        view.texts = self.texts
        return view

    @property
    def numbering(self) -> Numbering:
        """What the numbers in the call under way mean."""
        return Numbering(self.batch.shown)

    def current_frame(self) -> Frame:
        now = self.now
        if self._framed is None or self._framed[0] is not now:
            self._framed = now, frame_of(now, self._framed)
        return self._framed[1]

    def things_in_sight(self) -> Iterable[Thing]:
        """Options have no ids, so the log keeps their words as a reskin showed them."""
        if self.reskin.shows_real_names:
            return
        for seen in (*(move.before for move in self.moves), self.now):
            for option in (it for it in seen.screen.choices if it.kind == "option"):
                for words in filter(None, (option.label, option.text)):
                    shown = self.view.option_words(words)
                    yield Thing("option", words, words, shown="" if shown == words else shown)

    def say(self, template: str, /, **values: str | int) -> Shown:
        shown = {k: verbatim(v) if isinstance(v, str) else v for k, v in values.items()}
        return self.reskin.expand(template, **shown)

    def draw(self, how: Literal["update", "state"]) -> Shown:
        """The screen, in full or as an update. The log says which, so that resuming can redo it."""
        self.drawn = how
        return self.view.state(self.now) if how == "state" else self.view.update(self.now)

    async def send(self, command: Action, automatic: bool = False) -> None:
        """Send a command for the player. If the game will not take it, the call is refused."""
        try:
            await self.session.send(command, automatic)
        except GameRefused as error:
            combat = self.now.combat if isinstance(command, Play) else None
            raise Refusal(
                "The game did not accept that: {error}{energy} Choose what to do now.",
                kind=None,
                error=self.reskin.scan(str(error)[:300].rstrip(".") + "."),
                energy=f" You have {combat.energy} energy." if combat else "",
            ) from None

    async def settle(self) -> None:
        """Take automatic actions until the player has something to decide."""
        for _ in range(AUTOMATIC_STEPS):
            move_on(self.place, self.stage, self.settings)
            try:
                if self.place.phase != "play" or not await self.take_forced_action():
                    return
            except GameRefused:
                return  # The player sees the screen, and decides.
        move_on(self.place, self.stage, self.settings)

    def fail(self, failure: Failure) -> None:
        in_flight = self.session.in_flight
        super().fail(replace(failure, commands=[str(in_flight)] if in_flight else []))

    def answer_late(self, intent: Intent, why: str) -> None:
        """Log a reply to a call that was cut off, so that a retry of it does nothing."""
        text = paragraphs(why, self.view.state(self.now))
        self.record(
            Call, tool=intent.tool, text=text, halt="moved", batch=intent.batch, id=intent.id
        )

    def _log_intent(self, command: object) -> None:
        request = self.request
        self.log.write(
            Intent(command=str(command), tool=request.tool, batch=request.batch, id=request.id)
        )


class ChannelRun(SpireRun):
    """A run of the first game, on a channel that speaks its mod's protocol."""

    session: GameSession

    def __init__(self, spec: RunSpec, log: Log, session: GameSession, reskin: Reskin) -> None:
        super().__init__(spec, log, session, reskin)
        session.observer.items.keeps_language = reskin.shows_real_names

    def new_view(self) -> View:
        modded, bestiary = self.session.observer.modded, self.settings.bestiary
        return View(self.reskin, modded, self.texts, bestiary, self.ruleset)

    async def take_forced_action(self) -> bool:
        if action := forced_action(self.session):
            await self.session.send_with_retries(action, automatic=True)
        return action is not None
