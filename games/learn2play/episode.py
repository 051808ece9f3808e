"""One episode: its game, its memory and its log, kept in step."""

import time
from typing import Any

from msgspec.structs import replace

from spire_mcp.games.learn2play.checkout import QUIT, STATUS, Game, GameFailed, Screen
from spire_mcp.games.learn2play.tools import Refusal, prompts
from spire_mcp.records import bank
from spire_mcp.records.effects import RunEnded
from spire_mcp.records.entries import Call, Entry, Failure, Place, Step, Sync
from spire_mcp.records.files import read_text
from spire_mcp.records.log import Log, LogWriter
from spire_mcp.records.settings import Settings
from spire_mcp.records.summary import bank_after, summarize

MAX_COMMANDS = 1_000  # A command that the game does not know may cost no turn.


def commands_in(entries: list[Entry]) -> list[str]:
    return [step.command for entry in entries for step in entry.steps]


class Episode:
    def __init__(
        self, id: str, settings: Settings, game: Game, screen: Screen, log: Log, writer: LogWriter
    ) -> None:
        self.id, self.settings, self.screen = id, settings, screen
        self.header, self.entries = log.header, log.entries
        self._game, self._writer = game, writer
        self.memory = bank_after(log.header, self.entries)
        if not self.entries:
            self._record(Sync(seconds=0, place=Place(), reason="start"))
        elif self.done and not log.summary:  # A crash tore the log just before it.
            writer.write(summarize(self.header, self.entries))

    @property
    def place(self) -> Place:
        return self.entries[-1].place

    @property
    def done(self) -> bool:
        return self.place.phase == "done"

    def progress(self, place: Place | None = None) -> dict[str, Any]:
        place = place or self.place
        conversation = f"{self.header.key}.{place.conversation}"
        return {
            "run": self.id,
            "episode": self.header.key.episode,
            "phase": place.phase,
            "conversation": conversation,
            "step": place.step,
        }

    def system(self) -> list[str]:
        stable = f"{prompts()['task']}\n\n{self._guide()}".strip()
        return [stable, _memory_section(self.header.bank)] if self.header.bank else [stable]

    def view(self) -> str:
        return self._view(self.screen, self.place, _overview(self.screen))

    def state(self) -> str:
        """All that a model needs in order to play on, whatever it has forgotten."""
        return "\n\n".join(filter(None, [self._guide(), _memory_section(self.memory), self.view()]))

    def actions(self) -> list[dict[str, Any]]:
        if self.place.phase == "consolidate":
            return [{"tool": "finish_consolidation", "arguments": {}}]
        commands = [] if self.done else [*self.screen.moves, QUIT]
        return [{"tool": "act", "arguments": {"action": command}} for command in commands]

    async def answer(self, call: Call) -> Call:
        """Fill in the reply to a call whose arguments have been checked, and log it."""
        arguments, screen = call.arguments, self.screen
        match call.tool:
            case "act":
                screen = await self._act(call, screen.command_for(arguments["action"]))
            case "save_memory" | "delete_memory":
                self._edit(call, arguments["key"], arguments.get("memory"))
            case "finish_consolidation" if self.place.phase == "consolidate":
                call.place.phase, call.text = "done", "Your memory is saved."
            case "get_state":
                call.text = self.state()
            case _:
                raise Refusal(f"That does not apply now. {self._question(screen, self.place)}")
        self.record(call)
        self.screen = screen
        return call

    def record(self, call: Call) -> None:
        if call.memory or not self.done:  # Otherwise the log stays as it ended.
            self._record(call)
            bank.apply_edits(self.memory, call.memory)

    def fail(self, reason: str) -> None:
        self._writer.write(Failure(reason=reason), summarize(self.header, self.entries, True))

    async def _act(self, call: Call, command: str) -> Screen:
        if self.place.phase != "play":
            raise Refusal(self._question(self.screen, self.place))
        earlier = commands_in(self.entries)
        capped = len(earlier) + 1 >= MAX_COMMANDS
        sent = [command, QUIT] if capped else [command]
        try:
            screen = await self._game.after(earlier + sent)
        except GameFailed as error:
            await self._game.after(earlier)  # If this fails too, the command is not to blame.
            raise Refusal(f"The game could not take that command: {error}") from None
        call.steps = [Step(each) for each in sent]
        # The games give no sign of having refused a command.
        call.place.step += screen != self.screen or command in self.screen.moves
        if screen.done:
            won = screen.score >= float(self.header.about["reference_score"])
            call.steps[-1] = replace(call.steps[-1], effects=[RunEnded(won, screen.score)])
            consolidates = self.settings.protocol and self.settings.consolidates
            call.place.phase = "consolidate" if consolidates else "done"
        notice = [prompts()["capped"].format(most=MAX_COMMANDS)] if capped else []
        call.text = "\n".join([*notice, self._view(screen, call.place, screen.observation)])
        return screen

    def _edit(self, call: Call, key: str, text: str | None) -> None:
        if self.settings.protocol and self.place.phase != "consolidate":
            raise Refusal("Memory is edited once, when the episode has ended.")
        if text is None and key not in self.memory:
            raise Refusal("Nothing is saved under that key.")
        if text is not None and not bank.has_room(self.memory, key, text):
            raise Refusal("Your memory is full. Delete or shorten some entries first.")
        call.memory, call.text = {key: text}, "Deleted." if text is None else "Saved."

    def _record(self, entry: Entry) -> None:
        entry.seconds = round(time.time() - self.header.started, 3)
        if entry.place.phase == "done":
            self._writer.write(entry, summarize(self.header, [*self.entries, entry]))
        else:
            self._writer.write(entry)
        self.entries.append(entry)

    def _view(self, screen: Screen, place: Place, text: str) -> str:
        shown = prompts()["screen"].format(
            observation=text.strip(),
            episode=self.header.key.episode,
            score=screen.score,
        )
        return f"{shown}\n{self._question(screen, place)}"

    def _question(self, screen: Screen, place: Place) -> str:
        said, settings = prompts(), self.settings
        if place.phase == "play":
            listed = [*map(screen.listed, screen.moves), STATUS, said["quit"]]
            return said["actions"].format(actions=" | ".join(listed))
        if place.phase == "consolidate":
            # A memory method does the writing for the model, which must not be asked as well.
            return said["consolidate" if settings.memory == "consolidate" else "done"]
        free = ["remember", "again"] if settings.consolidates else ["again"]
        return " ".join(said[name] for name in ["done", *([] if settings.protocol else free)])

    def _guide(self) -> str:
        return f"## Guide\n{read_text(path).strip()}" if (path := self.settings.guide) else ""


def _overview(screen: Screen) -> str:
    """The opening text, the last reply and the status, without what one of them repeats."""
    opening, reply = screen.opening.strip(), screen.observation.strip()
    parts = [reply]
    if opening and opening != reply:
        parts = [f"## How the episode began\n{opening}", f"## The last reply\n{reply}"]
    if (status := screen.status.strip()) not in reply:
        parts.append(f"## The game now\n{status}")
    return "\n\n".join(parts)


def _memory_section(memory: dict[str, str]) -> str:
    return f"## Your memory\n{bank.tagged('memory', memory)}" if memory else ""
