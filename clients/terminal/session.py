"""Play in the terminal: read a line, make its moves, and show what happened."""

import re
import secrets
import sys
from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from rich.console import Console
from rich.table import Table
from rich.text import Text

from spire_mcp.clients.game import GameClient
from spire_mcp.clients.terminal import commands
from spire_mcp.clients.terminal.colours import coloured, drawn_map, printable
from spire_mcp.clients.terminal.commands import BadCommand
from spire_mcp.records.payloads import Action, PromptParts, RequestMeta, SpireObservation

FLOORS_AHEAD = 5  # How much of the map is drawn when the next room is chosen.
MAX_LINE_CHARS = 10_000

_READING = ("lookup", "save_note", "save_memory", "compact", "predict", *commands.LOCAL)


class TerminalSession(Completer):
    seen: SpireObservation
    _legal: list[Action]

    def __init__(self, game: GameClient, on_end: Callable[[str], None]) -> None:
        """`on_end` is given the id of each run that ends."""
        self._game = game
        self._on_end = on_end
        self._console = Console(highlight=False)
        self._turn_began_unasked = False

    async def play(self, notice: str = "") -> None:
        """Until `quit` or the end of input. Ctrl-C raises `KeyboardInterrupt`."""
        await self._look()
        page = await self._game.read("game://context", PromptParts)
        self._say("help lists the commands, and Tab completes them.\n", "dim")
        if notice:
            self._say(f"{notice}\n", "yellow")
        self._console.print(coloured(f"{page.overview}\n{page.told}".strip()))
        await self._show()
        prompt = self._prompt() if sys.stdin.isatty() else None
        while True:
            try:
                line = await prompt.prompt_async() if prompt else input("> ")
                await self._enter(line)
            except EOFError:
                return

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = re.split("[,;]", document.text_before_cursor)[-1].lstrip()
        offers = list(commands.completions(self.seen, self._legal))
        if asking := re.match(r"look |\? ?", typed, re.IGNORECASE):
            typed, offers = typed[asking.end() :], commands.names_in(self.seen)
        for offer in dict.fromkeys(offers):
            if offer.casefold().startswith(typed.casefold()):
                yield Completion(offer, -len(typed))

    async def _enter(self, line: str) -> None:
        moves = commands.moves_in(line, self.seen)
        batch = secrets.token_hex(6) if len(moves) > 1 else ""
        moved = False
        try:
            if len(line) > MAX_LINE_CHARS:
                raise BadCommand(f"A line holds at most {MAX_LINE_CHARS:,} characters.")
            for number, move in enumerate(moves, 1):
                before = self.seen
                action = commands.action_for(move, before)
                await self._make(action, batch)
                moved |= action.tool not in _READING
                if moves[number:] and _place(before) != _place(self.seen):
                    raise BadCommand(
                        f"The game has moved on. Not done: {', '.join(moves[number:])}"
                    )
        except BadCommand as error:
            self._say(str(error), "yellow")
        if moved:
            await self._show()

    async def _make(self, action: Action, batch: str) -> None:
        if action.tool in commands.LOCAL:
            await self._answer(action.tool)
            return
        if action.tool == "end_turn" and self._turn_began_unasked:
            self._turn_began_unasked = False
            raise BadCommand("The last turn ended by itself. To pass this new one, type end again.")
        before, run = self.seen, self._game.progress.run
        await self._game.call(action.tool, action.arguments, RequestMeta(batch=batch, message=True))
        result = self._game.progress
        if result.status != "ok":
            raise BadCommand(result.message)
        await self._look()
        if action.tool != "new_run":
            self._console.print(coloured(result.message))
        if action.tool not in _READING:
            was, now = before.combat, self.seen.combat
            new_turn = bool(was and now and was.turn != now.turn)
            self._turn_began_unasked = new_turn and action.tool != "end_turn"
        if before.phase != "done" and (self.seen.phase == "done" or self._game.progress.run != run):
            self._on_end(run)

    async def _answer(self, command: str) -> None:
        if command == "quit":
            raise EOFError
        if command == "map":
            self._console.print(drawn_map(self.seen))
        elif command == "status":
            page = await self._game.read("game://context", PromptParts)
            self._console.print(coloured(page.overview))
            await self._show()
        else:
            table = Table.grid(padding=(0, 2))
            table.add_column(style="bold cyan", no_wrap=True)
            for example, meaning in commands.HELP.items():
                table.add_row(example, meaning)
            self._console.print(table)

    async def _look(self) -> None:
        self.seen = await self._game.read("game://observation", SpireObservation)
        self._legal = await self._game.read("game://actions", list[Action])

    async def _show(self) -> None:
        seen = self.seen
        if seen.phase != "done":
            self._console.rule(Text(f"Act {seen.act}, floor {seen.floor}"), style="dim")
            if seen.screen == "map" and seen.phase in ("play", "route"):
                self._console.print(drawn_map(seen, FLOORS_AHEAD if seen.path else None))
            if seen.phase == "play":
                page = await self._game.read("game://context", PromptParts)
                self._console.print(coloured(page.screen))
        may_skip = seen.choices and any(action.tool == "skip" for action in self._legal)
        self._say(commands.hint(seen) + (" skip moves on." if may_skip else ""), "dim")

    def _say(self, text: str, style: str) -> None:
        self._console.print(Text(printable(text), style))

    def _prompt(self) -> PromptSession[str]:
        keys = KeyBindings()

        @keys.add("c-c")
        def clear_or_leave(event: KeyPressEvent) -> None:
            if event.current_buffer.text:
                event.current_buffer.reset()
            else:
                event.app.exit(exception=KeyboardInterrupt)

        return PromptSession(
            [("bold", "> ")],
            completer=self,
            complete_while_typing=False,
            reserve_space_for_menu=4,
            key_bindings=keys,
            bottom_toolbar=self._status_line,
        )

    def _status_line(self) -> str:
        seen = self.seen
        parts = [f"HP {seen.hp}/{seen.max_hp}", f"gold {seen.gold}"]
        if fight := seen.combat:
            parts += [f"energy {fight.energy}", f"incoming {fight.incoming or 0}"]
        if seen.potions:
            parts.append("use " + ", ".join(potion.name for potion in seen.potions))
        return printable(" " + " | ".join(parts))


def _place(seen: SpireObservation) -> tuple[str, str, int, int]:
    return seen.phase, seen.screen, seen.floor, seen.combat.turn if seen.combat else 0
