"""One tool call, from its arguments to its logged reply."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from spire_mcp.games.spire import pages
from spire_mcp.games.spire.game_session import GameRefused
from spire_mcp.games.spire.narration import narrate
from spire_mcp.games.spire.tools import choose, fight, lookup
from spire_mcp.games.spire.tools.legal import legal_calls, valid_tools
from spire_mcp.games.spire.tools.scene import Scene
from spire_mcp.records.entries import Call, Halt, Status
from spire_mcp.server.batch import Batch, interruption, is_selection
from spire_mcp.server.prompts import prompt
from spire_mcp.server.request import Request
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools import common
from spire_mcp.server.tools.arguments import check_size, read_arguments
from spire_mcp.server.tools.matching import listed
from spire_mcp.server.tools.refusal import ErrorKind, Example, Refusal, quoted
from spire_mcp.server.tools.tool import TOOLS, Tool

_SURPRISES = ("cards", "intent", "random", "selection")


async def _new_run(scene: Scene) -> None:
    """The harness starts a run once this one is done, so here it is always too early."""
    raise scene.not_here()


HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {"new_run": _new_run} | {
    name: getattr(module, name)
    for module in (fight, choose, common, lookup)
    for name in TOOLS
    if hasattr(module, name)
}


@dataclass
class Result:
    lines: list[str] = field(default_factory=list)
    status: Status = "ok"
    error: ErrorKind | None = None
    show_screen: bool = False
    told: str = ""  # the effects alone


class Answer:
    def __init__(
        self, run: ServedRun, batch: Batch, request: Request, tools: dict[str, Tool]
    ) -> None:
        self.run = run
        self.batch = batch
        self.request = request
        self.tools = tools
        self.wordless = request.source == "policy"  # A program reads no text.

    async def give(self) -> Call:
        run, batch, request = self.run, self.batch, self.request
        place = run.ledger.place
        was_halted, phase, conversation = batch.halt, place.phase, place.conversation
        arguments, run.drawn = request.arguments, None
        try:
            check_size(arguments)
        except Refusal as refusal:
            arguments = {}
            result = self._refuse(refusal, self.tools.get(request.tool), malformed=True)
            batch.halt = batch.halt or "refused"
        else:
            result = await self._carry_out(request.tool, arguments)
        batch.began_conversation |= conversation != place.conversation
        run.unshown |= bool(run.session.moves) or phase != place.phase
        result.show_screen |= phase != place.phase
        if self.wordless:
            run.mark_shown()
        else:
            self._close(result, newly_halted=batch.halt != was_halted)
        written = run.ledger.written
        text = "\n".join(line for line in result.lines if line) or "Done."
        fields: dict[str, Any] = {
            "tool": request.tool,
            "arguments": arguments,
            "text": text.partition("\n\n")[0] if self._redraws_the_turn() else text,
            "status": result.status,
            "error": result.error,
            "halt": None if batch.halt == was_halted else batch.halt,
            "screen": run.drawn,
            "batch": batch.id,
            "id": request.id,
            "source": request.source,
            "told": result.told if batch.began_conversation and run.settings.protocol else "",
            "notes": written.notes,
            "memory": written.memory,
            "forecasts": written.forecasts,
        }
        return replace(run.record_call(fields), text=text)

    def _redraws_the_turn(self) -> bool:
        """Whether the reply ends in the fight's screen only because its play came alone.

        Those screens would be half of a log, whose frames hold the same, so it leaves them out.
        A call with an id keeps its whole reply, for a retry.
        """
        run, request = self.run, self.request
        if not request.alone or request.id or run.drawn != "update":
            return False
        return run.now.combat is not None and run.now.combat.turn == run.ledger.frame.turn

    async def _carry_out(self, name: str, arguments: dict[str, Any]) -> Result:
        batch, session = self.batch, self.run.session
        tool = self.tools.get(name)
        start = len(session.moves)
        halt: Halt | None = None
        if batch.drops(tool):
            result = self._drop(name, arguments)
        elif tool is None:
            template = "There is no tool called {name}. Valid tools here: {tools}."
            valid = ", ".join(valid_tools(self.run)) or "none"
            result = self._refuse(Refusal(template, name=quoted(name), tools=valid), None)
        else:
            try:
                read, sibling = read_arguments(tool, arguments)
            except Refusal as refusal:
                result = self._refuse(refusal, tool, malformed=True)
            else:
                if name == "play_turn":
                    return await self._play_turn(read["actions"])
                result, halt = await self._handle(tool, read, sibling)
        if result.status == "refused" and not (tool and tool.role == "read"):
            halt = "refused"
        steps = [move.step for move in session.moves[start:]]
        batch.note(tool is not None and tool.role == "action", result.status, halt, steps)
        return result

    async def _handle(
        self, tool: Tool, arguments: dict[str, Any], sibling: str
    ) -> tuple[Result, Halt | None]:
        run, session = self.run, self.run.session
        scene = Scene(run, tool.name, self.batch.numbering or run.numbering, self.request.source)
        start, before, phase = len(session.moves), run.now, run.ledger.place.phase
        result = Result()
        try:
            if run.is_closed_to(tool.role) or (tool.role == "action" and phase != "play"):
                raise scene.not_here()
            await HANDLERS[tool.name](scene, **arguments)
        except Refusal as refusal:
            return self._refuse(refusal, tool), None
        except GameRefused as error:
            result = self._refuse(self._game_error(tool, error), tool)
            if len(session.moves) == start:
                return result, None
        if sibling:
            scene.remark("Its text was taken from your argument {name}.", name=quoted(sibling))
        if tool.role == "action":
            run.ledger.place.step += 1
        if tool.role == "action" or (tool.role != "read" and phase != "play"):
            await run.settle()
        moves = session.moves[start:]
        halt = interruption(session.effects_since(start), before, run.now) if moves else None
        if halt is None and tool.role == "action" and run.settings.actions == "single":
            halt = "single"
        if not self.wordless:
            result.told = narrate(run, moves, scene.numbering) if moves else ""
            said = [result.told, *scene.remarks]
            result.lines[:0] = said if tool.role == "action" else said[1:] + said[:1]
        return result, halt

    async def _play_turn(self, actions: list[tuple[str, dict[str, Any]]]) -> Result:
        batch, outer_tools = self.batch, self.tools
        outer_numbering, batch.numbering = batch.numbering, batch.numbering or self.run.numbering
        self.tools = {name: tool for name, tool in outer_tools.items() if not tool.extra}
        results = [await self._carry_out(name, arguments) for name, arguments in actions]
        self.tools, batch.numbering = outer_tools, outer_numbering
        batch.ends_here = True
        did_something = any(result.status == "ok" for result in results)
        return Result(
            lines=[line for result in results for line in result.lines],
            status="ok" if did_something or not results else "refused",
            error=next((result.error for result in results if result.error), None),
            show_screen=any(result.show_screen for result in results),
            told="\n".join(result.told for result in results if result.told),
        )

    def _drop(self, name: str, arguments: dict[str, Any]) -> Result:
        batch, run = self.batch, self.run
        assert batch.halt
        if name == "end_turn" and batch.unasked_end:
            try:
                read = read_arguments(TOOLS[name], arguments)[0]
            except Refusal:
                read = {}
            after = (read.get("predicted_hp_after_turn"), read.get("predicted_hp_after_fight"))
            if batch.numbering:  # It was written before the outcome, so its forecast counts.
                fight.forecast_hp(run, batch.numbering.shown, batch.unasked_end, *after)
            return Result(["That turn had already ended by itself."])
        return Result([prompt("skipped").format(why=prompt("halt", batch.halt))], "skipped")

    def _game_error(self, tool: Tool, error: GameRefused) -> Refusal:
        run = self.run
        combat = run.now.combat if tool.name in ("play_card", "play_combo") else None
        return Refusal(
            "The game did not accept that: {error}{energy} Choose what to do now.",
            kind=None,
            error=run.reskin.scan(str(error)[:300].rstrip(".") + "."),
            energy=f" You have {combat.energy} energy." if combat else "",
        )

    def _refuse(self, refusal: Refusal, tool: Tool | None, malformed: bool = False) -> Result:
        run = self.run
        text = f"Refused: {run.say(refusal.template, **refusal.values)}"
        if example := self._example(refusal, tool, malformed):
            text += f" For example: {example}"
        # The example numbers things as they stand, so a screen that has changed goes with it.
        show = refusal.show_screen or (run.unshown and not (tool and tool.role == "read"))
        return Result([text], "refused", refusal.kind, show)

    def _example(self, refusal: Refusal, tool: Tool | None, malformed: bool) -> Example | None:
        """A call that would work, as near as can be to the one that was refused."""
        if tool and (tool.role == "read" or (tool.role == "write" and malformed)):
            return tool.example
        calls = [legal.call for legal in legal_calls(self.run)]
        if refusal.near == "choose_by_index" or isinstance(refusal.near, int):
            choices = self.run.now.screen.choices
            first = next((i for i, choice in enumerate(choices) if choice.index is not None), 0)
            number = refusal.near if isinstance(refusal.near, int) else first
            return Example("choose_by_index", {"choice_index": number})
        if tool and tool.name == "play_turn" and calls:
            return Example(tool.name, {"actions": [calls[0]._asdict()]})

        def distance(call: Example) -> tuple[bool, bool]:
            is_near = refusal.near == call.tool or refusal.near in call.arguments.values()
            return not is_near, not (tool and call.tool == tool.name)

        return min(calls, key=distance, default=None)

    def _close(self, result: Result, newly_halted: bool) -> None:
        """Add what the model needs for its next decision."""
        run, batch, request, lines = self.run, self.batch, self.request, result.lines
        last = request.ends_batch or batch.ends_here
        batch.ends_here = False
        if newly_halted and batch.halt in _SURPRISES and not last:
            lines.append(prompt("stopped").format(why=prompt("halt", batch.halt)))
        if batch.reminder_is_due or (last and request.batch and self._lone_play()):
            lines.append(prompt("lone_play"))
            batch.reminder_is_due, batch.reminded = False, last
        stale = last or bool(batch.halt) or not run.numbering.covers(run.now)
        if result.status == "refused" and newly_halted and run.ledger.refusals and not batch.acted:
            lines.append("\n" + pages.reset(run))
        elif result.show_screen or (run.unshown and stale):
            lines.append("\n" + pages.update(run))
        elif run.session.moves and run.now.screen.kind != "combat":
            lines.append(self._still_open())
        is_news = not batch.ack or run.drawn or result.status != "ok"
        if is_news and not (run.done and run.settings.protocol):
            lines.append(batch.ask_for_ack(request, len(run.ledger.entries)))

    def _lone_play(self) -> bool:
        return self.run.settings.actions == "batch" and self.batch.is_lone_play

    def _still_open(self) -> str:
        run = self.run
        picked = ""
        if is_selection(run.now):
            names = [label.name for label in run.view.card_labels(run.now.screen.selected)]
            picked = f"Picked so far: {', '.join(names) or listed([])}. "
        return f"{picked}The other entries keep their numbers. {pages.question(run)}"
