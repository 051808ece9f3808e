"""The games of Learn2Play Bench, from the user's own checkout, behind the game interface."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from spire_mcp.bridge.seeds import seed_as_shown
from spire_mcp.games.learn2play import catalogue
from spire_mcp.games.learn2play.checkout import QUIT, STATUS, DriverProcess, Screen
from spire_mcp.games.learn2play.episode import Episode, act, commands_in, prompt
from spire_mcp.records.bank import tagged
from spire_mcp.records.entries import Halt, Sync
from spire_mcp.records.io.files import read_text
from spire_mcp.records.payloads import Choice, TextObservation
from spire_mcp.records.settings import Settings
from spire_mcp.server.game import ServedGame
from spire_mcp.server.prompts import lines, paragraphs, section
from spire_mcp.server.protocol import calls_due
from spire_mcp.server.run import Move, RunSpec
from spire_mcp.server.tools import common
from spire_mcp.server.tools.tool import Tool

# The common tools, in this game's words.
_ABOUT = {
    "save_memory": "When an episode has ended, keep a lesson for later. "
    "It replaces any with the same key.",
    "delete_memory": "When an episode has ended, delete a memory.",
    "finish_consolidation": "Finish updating your memory after an episode.",
    "get_state": "Show the game as it stands, with your memory. Call this first.",
    "new_run": "Start the next episode once this one has ended.",
}


class Learn2Play(ServedGame[Episode]):
    prompt = prompt
    traits = catalogue.TRAITS

    seed_as_shown = staticmethod(seed_as_shown)

    def complete(self, settings: Settings) -> Settings:
        return catalogue.completed(settings)

    def title(self, settings: Settings) -> str:
        return f"Learn2Play's {catalogue.game_id(settings)}"

    def tools(self, settings: Settings) -> list[Tool]:
        memory = [common.save_memory, common.delete_memory] if settings.consolidates else []
        finish = [common.finish_consolidation] if memory and settings.protocol else []
        shared = [*memory, *finish, common.get_state, common.new_run]
        return [act, *(replace(tool, about=_ABOUT[tool.name]) for tool in shared)]

    @asynccontextmanager
    async def open(self, spec: RunSpec) -> AsyncIterator[Episode]:
        settings, seed = spec.cohort.settings, spec.cohort.seed_of(spec.key)
        assert settings.checkout and seed
        id = catalogue.game_id(settings)
        instance = 1 if settings.same_instance else spec.key.episode
        process = DriverProcess(settings.checkout, id, seed, instance)
        log = spec.read_log()
        screen = await process.after(commands_in(log.entries) if log else [])
        if log is None:  # It comes second, so that a game that does not run leaves no log.
            facts = catalogue.facts_of(id)
            about = {"reference_score": f"{facts.reference:g}", "weight": str(facts.weight)}
            if id in catalogue.papers_games():
                about["instances"] = "reshuffled" if facts.reshuffled else "fixed"
            log = spec.start_log(about)
        yield Episode(spec, log, process, screen)

    async def begin(self, run: Episode) -> None:
        if not run.entries:
            run.record(Sync, reason="start")

    def observation(self, run: Episode) -> TextObservation:
        return TextObservation(
            phase=run.place.phase,
            over=run.screen.done or run.failed,
            score=run.screen.score,
            text=run.screen.observation,
            episode=run.header.key.episode,
        )

    def legal_calls(self, run: Episode) -> list[Choice]:
        if run.place.phase != "play":
            due = calls_due(run.place, run.tools)
            return [Choice(call.tool, call.arguments, "protocol") for call in due]
        moves = [Choice("act", {"action": move}, "act") for move in run.screen.moves]
        return [*moves, Choice("act", {"action": QUIT}, "skip")]

    def system_prompt(self, run: Episode, with_entries: bool) -> str:
        return paragraphs(prompt("task"), _guide(run.settings))

    def opening(self, run: Episode) -> str:
        return paragraphs(_overview(run.screen), self.update(run))

    def state(self, run: Episode) -> str:
        memory = section("Your memory", tagged("memory", run.memory))
        return paragraphs(_guide(run.settings), memory, self.opening(run))

    def update(self, run: Episode) -> str:
        score = prompt("score").format(episode=run.header.key.episode, score=run.screen.score)
        return lines(score, _question(run))

    def report(
        self, run: Episode, moves: list[Move[Screen]], in_words: bool
    ) -> tuple[str, Halt | None]:
        return "", "ended" if run.screen.done else None  # `act` gives the game's own words.


def _question(run: Episode) -> str:
    screen, settings = run.screen, run.settings
    if run.place.phase == "play":
        listed = [*map(screen.listed, screen.moves), STATUS, prompt("quit")]
        return prompt("actions").format(actions=" | ".join(listed))
    # A memory method does the writing for the model, which must not be asked as well.
    if run.place.phase == "consolidate" and settings.memory == "consolidate":
        return prompt("consolidate")
    free = ["remember", "again"] if settings.consolidates else ["again"]
    return " ".join(prompt("over", key) for key in ["done", *([] if settings.protocol else free)])


def _guide(settings: Settings) -> str:
    return section("Guide", read_text(settings.guide).strip()) if settings.guide else ""


def _overview(screen: Screen) -> str:
    """The opening text, the last reply and the status, without what one of them repeats."""
    opening, reply = screen.opening.strip(), screen.observation.strip()
    parts = [reply]
    if opening and opening != reply:
        parts = [f"## How the episode began\n{opening}", f"## The last reply\n{reply}"]
    if (status := screen.status.strip()) not in reply:
        parts.append(f"## The game now\n{status}")
    return "\n\n".join(parts)
