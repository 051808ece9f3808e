"""Takes tool calls one at a time, for episode after episode. It knows nothing of MCP."""

from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import anyio
from msgspec.structs import replace

from spire_mcp.games.learn2play.catalogue import facts_of, game_id
from spire_mcp.games.learn2play.checkout import Game, GameFailed
from spire_mcp.games.learn2play.episode import Episode, commands_in
from spire_mcp.games.learn2play.tools import Refusal, offered, prompts
from spire_mcp.records import schedule
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.entries import Call, Mark, RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import LogWriter, read_log
from spire_mcp.records.settings import Settings
from spire_mcp.records.starting import start_log

T = TypeVar("T")

# The surroundings are at fault. The episode is put down, and taken up again from its log.
OUTAGES = (BadInput, OSError)


class Reply(NamedTuple):
    text: str
    progress: dict[str, Any]


class Series:
    """Plays the one episode `only` or, without it, whichever the cohort has next."""

    def __init__(self, cohort: Cohort, only: RunKey | None = None) -> None:
        self.cohort = cohort
        self.settings: Settings = cohort.settings
        self.tools = offered(self.settings, one_run=only is not None)
        self.client = ""
        self._only = only
        self._lock = anyio.Lock()
        self._held = ExitStack()  # the current episode's lock and log
        self._episode: Episode | None = None
        self._handover: tuple[str, Reply] | None = None  # the call that ended the episode before

    async def call(self, tool: str, arguments: dict[str, Any], **labels: str) -> Reply:
        """`labels` are the call's `batch`, `id` and `source`."""
        try:
            async with self._exclusive() as episode:
                return await self._call(episode, tool, arguments, labels)
        except OUTAGES as error:
            return Reply(f"The server cannot go on just now: {error}", {"status": "failed"})

    async def read(self, render: Callable[[Episode], T]) -> T:
        async with self._exclusive() as episode:
            return render(episode)

    async def give_up(self, reason: str) -> None:
        """Record that the client's guards stopped the episode. The same command resumes it."""
        async with self._exclusive() as episode:
            if not episode.done:
                episode.fail(reason)

    async def aclose(self) -> None:
        with anyio.CancelScope(shield=True):
            async with self._lock:
                self._put_down()

    @asynccontextmanager
    async def _exclusive(self) -> AsyncIterator[Episode]:
        with anyio.CancelScope(shield=True):  # A cancelled call still finishes and is logged.
            async with self._lock:
                try:
                    yield self._episode or await self._open(self._first())
                except GameFailed as error:
                    self._put_down()
                    raise BadInput(f"{self.settings.game} does not run: {error}") from None
                except OUTAGES:
                    self._put_down()
                    raise

    async def _call(
        self, episode: Episode, tool: str, arguments: dict[str, Any], labels: dict[str, Any]
    ) -> Reply:
        if id := labels.get("id"):
            if self._handover and id == self._handover[0]:
                return self._handover[1]
            for logged in reversed(episode.entries):
                if isinstance(logged, Call) and logged.id == id:
                    return _reply(episode, logged)
        if tool == "new_run" and tool in self.tools and (episode.done or not episode.place.step):
            episode = await self._open(schedule.unplayed(self.cohort)) if episode.done else episode
            tool = "get_state"
        was_done = episode.done
        call = Call(seconds=0, place=replace(episode.place), tool=tool, text="", **labels)
        try:
            if tool not in self.tools:
                raise Refusal(f"There is no such tool. The tools are: {', '.join(self.tools)}.")
            call.arguments = self.tools[tool].read(arguments)
            await episode.answer(call)
        except Refusal as refusal:
            call.text, call.status, call.error = f"Refused: {refusal}", "refused", "illegal"
            episode.record(call)
        reply = _reply(episode, call)
        if episode.done and not was_done and self.settings.protocol:
            reply = await self._hand_over(reply)
            self._handover = (id, reply) if id else None
        return reply

    async def _hand_over(self, reply: Reply) -> Reply:
        """Under the protocol, the call that finishes an episode begins the next."""
        claim = None if self._only else schedule.next_planned(self.cohort)
        if claim is None:
            return Reply(f"{reply.text} {prompts()['last']}", reply.progress)
        episode = await self._open(claim)
        text = f"{reply.text}\n\n{prompts()['next']}\n\n{episode.state()}"
        return Reply(text, reply.progress | episode.progress())

    def _first(self) -> schedule.Claim:
        cohort = self.cohort
        if self._only:
            return schedule.claim(cohort, self._only)
        if self.settings.protocol:
            return schedule.next_planned(cohort) or schedule.claim(cohort, cohort.runs()[-1])
        return next(schedule.abandoned(cohort), None) or schedule.unplayed(cohort)

    async def _open(self, claim: schedule.Claim) -> Episode:
        (key, lock), cohort, settings = claim, self.cohort, self.settings
        self._put_down()
        self._held.callback(lock.release)
        path, seed, id = cohort.log_path(key), cohort.seed_of(key), game_id(settings)
        assert settings.checkout and seed
        game = Game(settings.checkout, id, seed, key.episode)
        log = read_log(path) if path.exists() else None
        screen = await game.after(commands_in(log.entries) if log else [])
        if log is None:  # A game that does not run leaves no log.
            facts = facts_of(id)
            about = {"reference_score": f"{facts.reference:g}", "weight": str(facts.weight)}
            marks: list[Mark] = [] if self._only else ["unsupervised"]
            log = start_log(cohort, key, marks, self.client, about)
        writer = LogWriter(path)
        self._held.callback(writer.close)
        self._episode = Episode(cohort.run_id(key), settings, game, screen, log, writer)
        return self._episode

    def _put_down(self) -> None:
        self._episode = None
        self._held.close()


def _reply(episode: Episode, call: Call) -> Reply:
    before = next((e for e, after in pairwise(episode.entries) if after is call), call)
    acted = call.place.step > before.place.step
    outcome = {"status": call.status, "error": call.error, "acted": acted}
    return Reply(call.text, episode.progress(call.place) | outcome)
