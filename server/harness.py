"""The harness: takes tool calls one at a time, for run after run. It knows nothing of MCP."""

import logging
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TypeVar

import anyio
from filelock import BaseFileLock
from msgspec.structs import asdict, replace

from spire_mcp.records.cohorts import schedule
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import Call, Failure, Mark, Place, RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.frame import Frame
from spire_mcp.records.payloads import CallProgress, Progress
from spire_mcp.records.summary import Summary
from spire_mcp.server import limits
from spire_mcp.server.dispatch import Dispatch
from spire_mcp.server.game import ServedGame
from spire_mcp.server.prompts import paragraphs, prompt
from spire_mcp.server.request import Caller, Reply, Request
from spire_mcp.server.run import Answered, RunSpec, ServedRun

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Harness:
    """Plays the one run `only` or, without it, whichever runs the cohort has next.

    `raw` marks runs whose player sees the game's own messages. In free play a harness takes up
    only a run that its first client began, unless it is `shared` by whoever connects. `held` is the
    lock on `only`, if the caller has taken it.
    """

    def __init__(
        self,
        cohort: Cohort,
        game: ServedGame[Any],
        only: RunKey | None = None,
        *,
        raw: bool = False,
        shared: bool = False,
        held: BaseFileLock | None = None,
    ) -> None:
        self.cohort = cohort
        self.game = game
        self.settings = cohort.settings
        self.tools = {tool.name: tool for tool in game.tools(self.settings)}
        if only or self.settings.protocol:
            self.tools.pop("new_run", None)
            self.tools.pop("give_up", None)
        # The surroundings are at fault, not the run. It is closed, and opened again from its log.
        self.outages: tuple[type[Exception], ...] = (BadInput, OSError, *game.outages)
        self._only, self._only_lock = only, held
        self._shared = shared
        self._marks: list[Mark] = ["raw"] if raw else [] if only else ["unsupervised"]
        self._lock = anyio.Lock(fast_acquire=True)  # It is fair, so calls run as they arrived.
        self._held = AsyncExitStack()  # the current run's lock, game and log
        self._run: ServedRun[Any] | None = None
        self._handover: tuple[str, Reply] | None = None  # the call that ended the run before

    async def call(self, request: Request) -> Reply:
        with anyio.CancelScope(shield=True):  # A cancelled call still finishes and is logged.
            async with self._lock:
                try:
                    reply = await self.answer(request)
                except self.outages as error:
                    reply = await self._outage(error)
                except Exception:
                    reply = await self._fault(request)
        if request.hosted and len(reply.text) > limits.RESULT_CHARS:
            half = limits.RESULT_CHARS // 2 - 20
            reply.text = f"{reply.text[:half]}\n(Cut short.)\n{reply.text[-half:]}"
        return reply

    async def read(self, render: Callable[[Any], T], caller: Caller | None = None) -> T:
        """Look at the current run. Raises one of `outages` if it cannot be opened."""
        async with self.exclusive(caller) as run:
            return render(run)

    @asynccontextmanager
    async def exclusive(self, caller: Caller | None = None) -> AsyncIterator[Any]:
        """The current run, with no call under way."""
        with anyio.CancelScope(shield=True):
            async with self._lock:
                try:
                    run = self._run or await self._open_first(caller or Caller())
                    if caller:
                        run.serve(caller)
                    yield run
                except Exception as error:
                    if isinstance(error, self.outages) or self._run is None:
                        await self.close_run()
                    raise

    async def end_batch(self, caller: Caller) -> None:
        """A host's signal that the model's response is over."""
        async with self._lock:
            if self._run and (client := self._run.clients.get(caller.id)):
                client.batch.end()

    async def give_up(self, reason: str) -> None:
        """Record that the client's guards stopped the run. The same command resumes it."""
        async with self.exclusive() as run:
            if not run.done:
                run.fail(Failure(reason=reason))

    async def aclose(self) -> None:
        with anyio.CancelScope(shield=True):
            async with self._lock:
                await self.close_run()

    async def current(self, caller: Caller) -> ServedRun[Any]:
        """The run, turned to this client. Like `answer`, it takes no lock."""
        run = self._run or await self._open_first(caller)
        run.serve(caller)
        return run

    async def answer(self, request: Request) -> Reply:
        """`call` for a client that has the harness to itself, and wants any fault raised."""
        if self._handover and request.id == self._handover[0]:
            return self._handover[1]
        just_opened = self._run is None
        run = self._run or await self._open_first(request.caller)
        if (earlier := run.answered.get(request.id)) and self._is_retry(request, earlier.call):
            return _reply(run, earlier)
        asks_for_new_run = request.tool == "new_run" and not request.arguments.keys() - {"ack"}
        if asks_for_new_run and "new_run" in self.tools:
            if run.done:
                run = await self._open(schedule.unplayed(self.cohort), request.caller)
            # A server that has only just started has already begun the new run.
            if len(run.entries) == 1 or (just_opened and not run.place.step):
                request.tool, request.arguments = "get_state", {}
        run.serve(request.caller)
        was_done, step = run.done, run.place.step
        call = await Dispatch(self.game, run, request).answer()
        reply = _reply(run, Answered(call, run.frame, run.has_acted(call, step)))
        if run.done and not was_done and self.settings.protocol:
            await self._hand_over(run, request, reply)
        return reply

    def _is_retry(self, request: Request, earlier: Call) -> bool:
        """An `--agent` may number its calls from 1 each time that it is started."""
        same = (request.tool, request.arguments) == (earlier.tool, earlier.arguments)
        return same or self.settings.player_kind != "agent"

    async def _hand_over(self, ended: ServedRun[Any], request: Request, reply: Reply) -> None:
        """Under the protocol, the call that finishes a run begins the next."""
        claim = None if self._only else schedule.next_planned(self.cohort)
        if claim is None:
            reply.text += " " + prompt("nothing_left")
            return
        run = await self._open(claim, request.caller)
        run.serve(request.caller)
        batch = run.client.batch = ended.batch
        batch.halt, batch.shown = "ended", run.now
        reply.text = paragraphs(
            reply.text,
            self.game.prompt("over", "next"),
            self.game.state(run),
            batch.ask_for_ack(request, len(run.entries)),
        )
        reply.progress = replace(reply.progress, **asdict(progress(run)))
        self._handover = (request.id, reply) if request.id else None

    async def _open_first(self, caller: Caller) -> ServedRun[Any]:
        cohort = self.cohort
        if self._only:
            if self._only_lock or not cohort.keeps_logs:
                return await self._open((self._only, self._only_lock), caller)
            return await self._open(schedule.claim(cohort, self._only), caller)
        if self.settings.protocol and (planned := cohort.runs()):
            claim = schedule.next_planned(cohort) or schedule.claim(cohort, planned[-1])
            return await self._open(claim, caller)
        for claim in schedule.abandoned(cohort, None if self._shared else caller.title):
            try:
                return await self._open(claim, caller)
            except BadInput as error:
                logger.warning("Not resuming: %s", error)
                await self.close_run()
        return await self._open(schedule.unplayed(cohort), caller)

    async def _open(
        self, claim: tuple[RunKey, BaseFileLock | None], caller: Caller
    ) -> ServedRun[Any]:
        key, lock = claim
        try:
            await self.close_run()
        finally:
            if lock:
                self._held.callback(lock.release)
        spec = RunSpec(self.cohort, key, self.tools, self._marks, caller)
        run: ServedRun[Any] = await self._held.enter_async_context(self.game.open(spec))
        self._held.callback(run.log.close)
        self._run = run
        try:
            await self.game.begin(run)
            self._go_on_from_log(run)
        except self.outages:
            raise
        except Exception:
            logger.exception("The run %s could not be opened", run.id)
            run.fail(Failure(reason="an exception", trace=traceback.format_exc()))
        return run

    def _go_on_from_log(self, run: ServedRun[Any]) -> None:
        calls = run.last_batch()
        run.batch.restore(calls, self.tools)
        run.client.shown = run.now
        if run.batch.shown is None:  # The game could not tell what the batch began with.
            run.batch.shown = run.now
        latest = next((call for call in calls[::-1] if call.steps or call.screen), None)
        if latest and latest.place.phase == "play":  # A reflection is asked for with no screen.
            run.client.behind = not latest.screen
        if self.settings.player_kind == "agent":  # Its older ids may come again, for new calls.
            last = calls or run.entries[-1:]
            run.answered = {id: old for id, old in run.answered.items() if old.call in last}
        if run.done and not isinstance(run.log.records[-1], Summary):  # A crash tore it off.
            run.log.write(run.summary())

    async def close_run(self) -> None:
        self._run = None
        await self._held.aclose()

    async def _outage(self, error: Exception) -> Reply:
        logger.warning("%s", error)
        await self.close_run()
        reason = self.game.reword(self.cohort, str(error))
        return _failure(prompt("unreachable").format(reason=reason))

    async def _fault(self, request: Request) -> Reply:
        logger.exception("The call to %.80r failed", request.tool)
        run = self._run
        if run is None or run.done:
            if run is None:
                await self.close_run()
            return _failure(prompt("fault"))
        arguments = request.arguments if request.tool in self.tools else {}
        trace = traceback.format_exc()
        try:
            run.fail(
                Failure(reason="an exception", tool=request.tool, arguments=arguments, trace=trace)
            )
        except OSError as error:
            return await self._outage(error)
        offer = " new_run starts another." if "new_run" in self.tools else ""
        outcome = CallProgress(**asdict(progress(run)), status="failed")
        return Reply(prompt("failed") + offer, "failed", outcome)


def progress(
    run: ServedRun[Any], place: Place | None = None, frame: Frame | None = None
) -> Progress:
    place, frame = place or run.place, frame or run.frame
    return Progress(
        run=run.id,
        episode=run.header.key.episode,
        phase=place.phase,
        conversation=f"{run.header.key}.{place.conversation}",
        step=place.step,
        floor=frame.floor,
        act=frame.act,
        hp=frame.hp,
        max_hp=frame.max_hp,
    )


def _reply(run: ServedRun[Any], answered: Answered) -> Reply:
    call = answered.call
    outcome = CallProgress(
        **asdict(progress(run, call.place, answered.frame)),
        status="failed" if run.failed else call.status,
        error="illegal" if call.error == "not_in_hand" else call.error,
        acted=answered.acted,
        message=call.message,
    )
    return Reply(call.text, call.status, outcome)


def _failure(text: str) -> Reply:
    return Reply(text, "failed", CallProgress(status="failed"))
