"""The harness: takes tool calls one at a time, for run after run. It knows nothing of MCP."""

import logging
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from typing import Any, TypeVar

import anyio

from spire_mcp.bridge.channel import Channel, ChannelError, Moved, Overtaken
from spire_mcp.bridge.commands import Command, Look
from spire_mcp.bridge.wire import Error, State
from spire_mcp.games.spire import pages, resume
from spire_mcp.games.spire.game_session import GameRefused, GameSession
from spire_mcp.games.spire.names import reskin_of
from spire_mcp.games.spire.replay import check_rules
from spire_mcp.records import schedule
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.entries import Call, Failure, Mark, Place, RunKey, Sync
from spire_mcp.records.errors import BadInput
from spire_mcp.records.frame import Frame
from spire_mcp.records.log import LogWriter, read_log
from spire_mcp.records.settings import Settings
from spire_mcp.server import limits
from spire_mcp.server.batch import Batch
from spire_mcp.server.dispatch import Answer
from spire_mcp.server.prompts import prompt
from spire_mcp.server.protocol import move_on
from spire_mcp.server.request import Reply, Request, Texts
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools.tool import TOOLS, offered

OpenGame = Callable[[Settings, str], AbstractAsyncContextManager[Channel]]
T = TypeVar("T")

# The surroundings are at fault, not the run. It is put down, and taken up again from its log.
OUTAGES = (BadInput, ChannelError, OSError)

logger = logging.getLogger(__name__)


class Harness:
    """Plays the one run `only` or, without it, whichever runs the cohort has next."""

    def __init__(
        self, cohort: Cohort, open_game: OpenGame, only: RunKey | None = None, raw: bool = False
    ) -> None:
        self.cohort = cohort
        self.settings = settings = cohort.settings
        self.tools = offered(settings)
        if only:
            self.tools.pop("new_run", None)
        self.client = ""
        briefed: Texts = "never" if settings.context in ("floor", "continuous") else "once"
        self.texts: Texts = briefed if settings.player_kind == "model" else "always"
        self._paper_tools = {name: tool for name, tool in self.tools.items() if not tool.extra}
        self._open_game = open_game
        self._only = only
        self._marks: list[Mark] = ["raw"] if raw else [] if only else ["unsupervised"]
        self._lock = anyio.Lock(fast_acquire=True)  # It is fair, so calls run as they arrived.
        self._held = AsyncExitStack()  # the current run's lock, channel and log
        self._run: ServedRun | None = None
        self._batch = Batch()
        self._batch_is_over = False
        self._handover: tuple[str, Reply] | None = None  # the call that ended the run before

    async def call(self, request: Request) -> Reply:
        with anyio.CancelScope(shield=True):  # A cancelled call still finishes and is logged.
            async with self._lock:
                try:
                    reply = await self._call(request)
                except OUTAGES as error:
                    reply = await self._outage(error)
                except Exception:
                    reply = await self._fault(request)
        if request.hosted and len(reply.text) > limits.RESULT_CHARS:
            half = limits.RESULT_CHARS // 2 - 20
            reply.text = f"{reply.text[:half]}\n(Cut short.)\n{reply.text[-half:]}"
        return reply

    async def read(self, render: Callable[[ServedRun], T]) -> T:
        """Look at the current run. Raises one of `OUTAGES` if it cannot be opened."""
        async with self._exclusive() as run:
            return render(run)

    async def end_batch(self) -> None:
        """A host's signal that the model's response is over."""
        async with self._lock:
            self._batch_is_over = True

    async def give_up(self, reason: str) -> None:
        """Record that the client's guards stopped the run. The same command resumes it."""
        async with self._exclusive() as run:
            if not run.done:
                run.fail(Failure(reason=reason))

    async def send_raw(self, command: Command) -> State | Error:
        """Pass on a command from a player that speaks the mod's protocol itself."""
        async with self._exclusive() as run:
            if isinstance(command, Look) or run.done:
                return await run.session.channel.send(Look())
            try:
                state = await run.session.send(command)
            except GameRefused as error:
                return Error(str(error), ready_for_command=True)
            except Overtaken as event:
                await resume.catch_up(run, event)
                return await run.session.channel.send(Look())
            except OUTAGES:
                raise
            except Exception:
                run.fail(Failure(reason="an exception", trace=traceback.format_exc()))
                raise
            move_on(run.ledger.place, run.now, self.settings)
            run.record(Sync, reason="raw")
            return state

    async def aclose(self) -> None:
        with anyio.CancelScope(shield=True):
            async with self._lock:
                await self._put_down()

    @asynccontextmanager
    async def _exclusive(self) -> AsyncIterator[ServedRun]:
        with anyio.CancelScope(shield=True):
            async with self._lock:
                try:
                    run = self._run or await self._open_first()
                    run.view.texts = self.texts
                    yield run
                except Exception as error:
                    if isinstance(error, OUTAGES) or self._run is None:
                        await self._put_down()
                    raise

    async def _call(self, request: Request) -> Reply:
        if self._handover and request.id == self._handover[0]:
            return self._handover[1]
        just_opened = self._run is None
        run = self._run or await self._open_first()
        if logged := run.ledger.replies.get(request.id):
            return _reply(run, *logged)
        if (
            request.tool == "new_run"
            and "new_run" in self.tools
            and not request.arguments.keys() - {"ack"}
        ):
            if run.done:
                await self._put_down()
                run = await self._open(schedule.unplayed(self.cohort))
            # A server that has only just started has already begun the new run.
            if len(run.ledger.entries) == 1 or (just_opened and not run.ledger.place.step):
                request.tool, request.arguments = "get_state", {}
        run.request, run.view.texts = request, self.texts
        was_done = run.done
        call = await self._answer(run, request)
        reply = _reply(run, call, run.ledger.frame)
        if run.done and not was_done and self.settings.protocol:
            await self._hand_over(request, reply)
        return reply

    async def _answer(self, run: ServedRun, request: Request) -> Call:
        batch = self._batch_of(run, request)
        tools = self.tools if request.extras else self._paper_tools
        try:
            if request.tool == "get_state" and self.settings.backend != "embedded" and not run.done:
                state = await resume.look(run.session.channel)
                if resume.has_moved(run, state):
                    await resume.catch_up(run, Moved(state))
            return await Answer(run, batch, request, tools).give()
        except Overtaken as event:
            reason = await resume.catch_up(run, event)
            batch.halt = "moved"
            text = pages.paragraphs(
                pages.state(run), batch.ask_for_ack(request, len(run.ledger.entries))
            )
            call = {"tool": request.tool, "batch": batch.id, "id": request.id}
            return resume.record_interrupted(run, reason, text, **call)

    def _batch_of(self, run: ServedRun, request: Request) -> Batch:
        batch = self._batch
        if request.batch or not request.hosted:
            goes_on = bool(request.batch) and request.batch == batch.id
        else:
            acknowledged = (
                batch.ack and str(request.arguments.get("ack")).strip().lower() == batch.ack
            )
            goes_on = batch.hosted and not self._batch_is_over and not acknowledged
        self._batch_is_over = False
        if not goes_on:
            known = bool(batch.id) and not batch.reminded and self.settings.actions == "batch"
            self._batch = Batch(
                id=request.batch or (f"#{len(run.ledger.entries)}" if request.hosted else ""),
                numbering=run.numbering if request.batch else None,
                hosted=request.hosted and not request.batch,
                reminder_is_due=known and batch.is_lone_play,
            )
        return self._batch

    async def _hand_over(self, request: Request, reply: Reply) -> None:
        """Under the protocol, the call that finishes a run begins the next."""
        claim = None if self._only else schedule.next_planned(self.cohort)
        if claim is None:
            reply.text += " " + prompt("over", "last")
            return
        batch = self._batch
        await self._put_down()
        run = await self._open(claim)
        self._batch, batch.halt = batch, "ended"
        reply.text = pages.paragraphs(
            reply.text,
            prompt("over", "next"),
            pages.state(run),
            batch.ask_for_ack(request, len(run.ledger.entries)),
        )
        reply.progress |= progress(run)
        self._handover = (request.id, reply) if request.id else None

    async def _open_first(self) -> ServedRun:
        cohort = self.cohort
        if self._only:
            return await self._open(schedule.claim(cohort, self._only))
        if self.settings.protocol and (planned := cohort.runs()):
            return await self._open(
                schedule.next_planned(cohort) or schedule.claim(cohort, planned[-1])
            )
        for claim in schedule.abandoned(cohort):
            try:
                return await self._open(claim)
            except BadInput as error:
                logger.warning("Not resuming: %s", error)
                await self._put_down()
        return await self._open(schedule.unplayed(cohort))

    async def _open(self, claim: schedule.Claim) -> ServedRun:
        key, lock = claim
        cohort, path = self.cohort, self.cohort.log_path(key)
        self._held.callback(lock.release)
        reskin = reskin_of(cohort)
        channel = await self._held.enter_async_context(
            self._open_game(self.settings, cohort.run_id(key))
        )
        if path.exists():
            log = read_log(path)
            check_rules(log.header, path)
        else:
            log = await resume.create_log(cohort, key, channel, self._marks, self.client)
        writer = LogWriter(path)
        self._held.callback(writer.close)
        settings = self.settings.model_copy(update={"ascension": log.header.settings["ascension"]})
        self._run = run = ServedRun(
            cohort.run_id(key), log.header, settings, reskin, GameSession(channel), writer
        )
        run.view.texts = self.texts
        try:
            self._batch = await resume.begin(run, log)
        except OUTAGES:
            raise
        except Exception:
            logger.exception("The run %s could not be opened", run.id)
            run.fail(Failure(reason="an exception", trace=traceback.format_exc()))
        return run

    async def _put_down(self) -> None:
        self._run = None
        await self._held.aclose()

    async def _outage(self, error: Exception) -> Reply:
        logger.warning("%s", error)
        await self._put_down()
        return Reply(prompt("unreachable").format(reason=self.reword(error)), "failed", _NO_RUN)

    def reword(self, error: Exception) -> str:
        """An outage's cause, fit for the model: the game's title is a name like any other."""
        with suppress(*OUTAGES):
            return reskin_of(self.cohort).scan(str(error))
        return str(error)

    async def _fault(self, request: Request) -> Reply:
        logger.exception("The call to %.80r failed", request.tool)
        run = self._run
        if run is None or run.done:
            if run is None:
                await self._put_down()
            return Reply(prompt("over", "fault"), "failed", _NO_RUN)
        arguments = request.arguments if request.tool in TOOLS else {}
        trace = traceback.format_exc()
        try:
            run.fail(
                Failure(reason="an exception", tool=request.tool, arguments=arguments, trace=trace)
            )
        except OSError as error:
            return await self._outage(error)
        return Reply(pages.question(run), "failed", progress(run) | {"status": "failed"})


_NO_RUN: dict[str, Any] = {"status": "failed"}


def progress(
    run: ServedRun, place: Place | None = None, frame: Frame | None = None
) -> dict[str, Any]:
    place, frame = place or run.ledger.place, frame or run.ledger.frame
    return {
        "run": run.id,
        "episode": run.header.key.episode,
        "phase": place.phase,
        "conversation": f"{run.header.key}.{place.conversation}",
        "step": place.step,
        "floor": frame.floor,
        "act": frame.act,
        "hp": frame.hp,
        "max_hp": frame.max_hp,
    }


def _reply(run: ServedRun, call: Call, frame: Frame) -> Reply:
    outcome = {
        "status": "failed" if run.failed else call.status,
        "error": "illegal" if call.error == "not_in_hand" else call.error,
        "acted": any(not step.automatic for step in call.steps),
    }
    return Reply(call.text, call.status, progress(run, call.place, frame) | outcome)
