"""One tool call, from its arguments to its logged reply."""

from typing import Any

from msgspec.structs import replace

from spire_mcp.records.bank import apply_edits
from spire_mcp.records.entries import Call, Halt
from spire_mcp.server.batch import Batch
from spire_mcp.server.game import ServedGame
from spire_mcp.server.prompts import lines, paragraphs, prompt
from spire_mcp.server.request import Request
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools.arguments import check_size, read_arguments
from spire_mcp.server.tools.examples import brief, form, intended_call, written
from spire_mcp.server.tools.refusal import NotAvailable, Refusal, quoted
from spire_mcp.server.tools.tool import Result, Tool


class Dispatch:
    def __init__(self, game: ServedGame[Any], run: ServedRun[Any], request: Request) -> None:
        self.game = game
        self.run = run
        self.request = run.request = request
        self.in_words = request.source != "policy"  # A program reads no text.
        self.ends_batch = request.ends_batch
        self.reminder = ""
        self.without_screen = ""  # The reply up to its screen, once it is worded.
        self.earlier = run.batch
        self.batch = self._join_batch()

    async def answer(self) -> Call:
        try:
            return await self._answer()
        except self.game.outages as error:
            return self._interrupted(await self.game.recover(self.run, error))
        finally:
            if self.earlier.outlives(self.request, self.run.tools.get(self.request.tool)):
                self.run.client.batch = self.earlier

    async def _answer(self) -> Call:
        run, batch, request = self.run, self.batch, self.request
        was_halted, phase, conversation = batch.halt, run.place.phase, run.place.conversation
        arguments, run.drawn = request.arguments, None
        try:
            check_size(arguments)
        except Refusal as refusal:
            arguments = {}
            result = self._refuse(refusal, run.tools.get(request.tool), malformed={})
            batch.halt = batch.halt or "refused"
        else:
            result = await self._carry_out(request.tool, arguments, request.extras)
        batch.began_conversation |= conversation != run.place.conversation
        run.client.behind |= bool(run.moves) or phase != run.place.phase
        if phase != run.place.phase:
            result.show = result.show or "update"
        if self.in_words:
            text = self._with_next_decision(result, newly_halted=batch.halt != was_halted)
        else:
            text = result.text
            run.mark_shown()
        return self._record(result, text or "Done.", arguments, was_halted)

    def _join_batch(self) -> Batch:
        run, request, earlier = self.run, self.request, self.earlier
        if earlier.includes(request):
            return earlier
        # The end of the batch before was not known in time for its own reply.
        if earlier.id and not earlier.reviewed:
            self.reminder, earlier.reviewed = self.game.reminder(run), True
        batch = Batch.starting_with(request, run.client.shown, len(run.entries))
        if run.last_batch(request.batch):  # A client that has reconnected looks like a new one.
            others = (client.batch for client in run.clients.values())
            batch = next((other for other in others if other.includes(request)), batch)
        run.client.batch = batch
        return batch

    async def _carry_out(self, name: str, given: dict[str, Any], extras: bool) -> Result:
        run, batch = self.run, self.batch
        tool = run.tools.get(name)
        is_nested = bool(tool and tool.extra and not extras and self.request.extras)
        if tool and tool.extra and not extras:
            tool = None
        start = len(run.moves)
        halt: Halt | None = None
        if batch.skips(tool, run.place.forecast):
            result = self.game.already_done(run, name, given) or Result(
                prompt("skipped").format(why=self._why_halted()), status="skipped"
            )
        elif is_nested:
            refusal = Refusal("{name} cannot go inside play_turn. Call it on its own.", name=name)
            result = self._refuse(refusal, None)
        elif tool is None:
            refusal = Refusal("There is no tool called {name}.", name=quoted(name))
            result = self._refuse(refusal, None, list_tools=True)
        else:
            try:
                arguments, misnamed = read_arguments(tool, given)
            except Refusal as refusal:
                result = self._refuse(refusal, tool, malformed=given)
            else:
                if name == "play_turn":
                    return await self._play_turn(arguments["actions"])
                result, halt = await self._handle(tool, arguments, misnamed)
        batch.note(tool, result.status, halt, [move.step for move in run.moves[start:]])
        return result

    async def _handle(
        self, tool: Tool, arguments: dict[str, Any], misnamed: str
    ) -> tuple[Result, Halt | None]:
        """Run the handler and the automatic actions that follow, and report all their moves."""
        run = self.run
        start, phase, is_action = len(run.moves), run.place.phase, tool.role == "action"
        # In free play, notes and memories may still be written once the run is over.
        is_closed = run.failed or (run.done and run.settings.protocol)
        try:
            if (is_closed and tool.role != "read") or (is_action and phase != "play"):
                raise NotAvailable
            result = await tool.handler(run, **arguments)
        except Refusal as refusal:
            result = self._refuse(refusal, tool)
            if len(run.moves) == start:  # Otherwise the game refused a command after the first.
                return result, None
        apply_edits(run.notes, result.notes)
        apply_edits(run.memory, result.memory)
        if misnamed:
            result.text += f"\nIts text was taken from your argument {quoted(misnamed)}."
        run.place.step += is_action and not result.idle
        if is_action or (tool.role != "read" and phase != "play"):
            await run.settle()
        halt: Halt | None = None
        if moves := run.moves[start:]:
            result.told, halt = self.game.report(run, moves, self.in_words)
            if result.message is not None:
                result.message = lines(result.told, result.message)
            parts = (result.told, result.text) if is_action else (result.text, result.told)
            result.text = lines(*parts)
        if halt is None and is_action and run.settings.actions == "single":
            halt = "single"
        return result, halt

    async def _play_turn(self, calls: list[tuple[str, dict[str, Any]]]) -> Result:
        was_planned, self.batch.planned = self.batch.planned, True
        try:
            results = [await self._carry_out(name, given, extras=False) for name, given in calls]
        finally:
            self.batch.planned = was_planned
        self.ends_batch = True
        ran = [result for result in results if result.status != "skipped" and not result.needless]
        skipped = [
            brief(name, given)
            for (name, given), result in zip(calls, results, strict=True)
            if result.status == "skipped"
        ]
        not_run = ""
        if skipped:
            not_run = prompt("not_run").format(why=self._why_halted(), calls=", ".join(skipped))
        return Result(
            text=lines(*(result.text for result in ran), not_run),
            notes={key: text for result in results for key, text in result.notes.items()},
            memory={key: text for result in results for key, text in result.memory.items()},
            forecasts=[forecast for result in results for forecast in result.forecasts],
            show="update" if any(result.show for result in results) else None,
            status="ok" if not results or any(r.status == "ok" for r in results) else "refused",
            error=next((result.error for result in results if result.error), None),
            told=lines(*(result.told for result in results)),
            message=lines(*(result.message or result.text for result in ran), not_run),
        )

    def _refuse(
        self,
        refusal: Refusal,
        tool: Tool | None,
        malformed: dict[str, Any] | None = None,
        list_tools: bool = False,
    ) -> Result:
        """`malformed` is the arguments, if they could not be read."""
        run = self.run
        message = run.say(refusal.template, **refusal.values)
        if tool and isinstance(refusal, NotAvailable):
            phase, list_tools = run.place.phase, True
            where = self.game.where(run) if phase == "play" else prompt("phase", phase)
            message = f"{tool.name} is not available {where}."
            if tool.name == "new_run" and "give_up" in run.tools:
                message, list_tools = prompt("not_over"), False
        text = f"Refused: {message}"
        if list_tools:
            text += f" Valid tools here: {', '.join(self.game.valid_tools(run)) or 'none'}."
        text += self._advice(refusal, tool, malformed)
        # The example numbers things as they stand, so a screen that has changed goes with it.
        show = refusal.show_screen or (run.client.behind and not (tool and tool.role == "read"))
        return Result(
            text,
            show="update" if show else None,
            status="refused",
            error=refusal.kind,
            message=message,
        )

    def _advice(self, refusal: Refusal, tool: Tool | None, malformed: dict[str, Any] | None) -> str:
        if tool and tool.role != "action" and malformed is not None:
            return f" For example: {written(tool.example)}"
        if tool and tool.role == "read":
            return ""
        # Once the game has moved, a number that the model wrote may mean another thing.
        given = malformed or ({} if self.batch.acted else refusal.given)
        calls = self.game.legal_calls(self.run)
        if example := intended_call(calls, tool, refusal.near, given, malformed is not None):
            return f" For example: {written(example)}"
        return f" Write it as {form(tool)}" if tool and malformed is not None else ""

    def _with_next_decision(self, result: Result, newly_halted: bool) -> str:
        """The result's text, and what the model needs for its next decision."""
        game, run, batch = self.game, self.run, self.batch
        parts = [result.text]
        if newly_halted and batch.was_surprised and not self.ends_batch:
            parts.append(prompt("stopped").format(why=self._why_halted()))
        if self.ends_batch and self.request.batch and not self.reminder:
            self.reminder = game.reminder(run)
        if self.reminder:
            parts.append(self.reminder)
            batch.reviewed = self.ends_batch
        screen = brief = None
        if result.show == "state":
            screen = game.state(run)
        elif result.status == "refused" and newly_halted and run.refusals and not batch.acted:
            screen = game.reset(run)
        elif result.show or run.client.behind:
            if not (result.show or self.ends_batch or batch.halt):
                brief = game.brief_update(run)
            screen = game.update(run) if brief is None else None
        self.without_screen = lines(*parts, brief or "")
        text = paragraphs(self.without_screen, screen or "")
        if screen is not None:
            run.mark_shown()
        is_news = not batch.ack or run.drawn or result.show == "state" or result.status != "ok"
        if is_news and not (run.done and run.settings.protocol):
            text = lines(text, batch.ask_for_ack(self.request, len(run.entries)))
        return text

    def _why_halted(self) -> str:
        assert self.batch.halt
        return self.game.prompt("halt", self.batch.halt)

    def _record(
        self, result: Result, text: str, arguments: dict[str, Any], was_halted: Halt | None
    ) -> Call:
        run, batch, request = self.run, self.batch, self.request
        fields: dict[str, Any] = {
            "tool": request.tool,
            "arguments": arguments,
            "text": (self.without_screen or text) if self._redraws_the_turn() else text,
            "message": (result.message or result.text) if request.wants_message else "",
            "status": result.status,
            "error": result.error,
            "halt": None if batch.halt == was_halted else batch.halt,
            "screen": run.drawn,
            "batch": batch.id,
            "id": request.id,
            "source": request.source,
            "told": result.told if batch.began_conversation and run.settings.protocol else "",
            "notes": result.notes,
            "memory": result.memory,
            "forecasts": result.forecasts,
        }
        is_finished = run.failed or (run.entries and run.entries[-1].place.phase == "done")
        if is_finished and not (result.notes or result.memory):  # The log stays as it ended.
            return replace(Call(seconds=0, place=run.place, **fields), text=text)
        return replace(run.record(Call, **fields), text=text)

    def _redraws_the_turn(self) -> bool:
        """Whether the reply ends in the turn's screen only because its call came alone.

        Those screens would be half of a log, whose frames hold the same, so it leaves them out.
        A call with an id keeps its whole reply, for a retry.
        """
        run, request = self.run, self.request
        if not request.alone or request.id or run.drawn != "update":
            return False
        return 0 < run.current_frame().turn == run.frame.turn

    def _interrupted(self, what_happened: str) -> Call:
        """Log a call that the game overtook, so that a retry of it does nothing."""
        run, batch, request = self.run, self.batch, self.request
        batch.halt = "moved"
        state = self.game.state(run)
        run.mark_shown()
        return run.record(
            Call,
            tool=request.tool,
            text=paragraphs(what_happened, state, batch.ask_for_ack(request, len(run.entries))),
            message=what_happened if request.wants_message else "",
            status="skipped",
            halt="moved",
            batch=batch.id,
            id=request.id,
        )
