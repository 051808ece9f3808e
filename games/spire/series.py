"""What Slay the Spire and its sequel share of the game interface."""

from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.games.spire import pages
from spire_mcp.games.spire.interruptions import interruption, is_lone_play, turn_ended_by_itself
from spire_mcp.games.spire.narration import narrate
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.tools import fight, legal, lookup
from spire_mcp.records.entries import Halt
from spire_mcp.records.observation import Observation
from spire_mcp.records.payloads import SpireObservation
from spire_mcp.server.game import Resource, ServedGame
from spire_mcp.server.run import Move
from spire_mcp.server.tools.arguments import read_arguments
from spire_mcp.server.tools.refusal import Refusal
from spire_mcp.server.tools.tool import Result

R = TypeVar("R", bound=SpireRun)

_RESOURCES = {
    "map": Resource("The map of this act.", pages.TOPICS["map"]),
    "deck": Resource("Your deck.", pages.TOPICS["deck"]),
    "history": Resource("One line for each floor played.", pages.TOPICS["history"]),
    "notes": Resource("Your notes on this run.", pages.TOPICS["notes"]),
    "compendium": Resource(
        "The rules, and all that you may find.", pages.compendium, changes=False
    ),
    "context": Resource(
        "The parts of the prompts, for programs.",
        pages.prompt_parts,
        is_json=True,
        shows_screen=True,
    ),
}
_SCREENS = {
    "combat": "in a fight",
    "map": "on the map",
    "event": "at an event",
    "rewards": "at the rewards",
    "card_reward": "while a selection of cards is open",
    "grid": "while a selection of cards is open",
    "hand_select": "while a selection of cards is open",
    "shop": "in the shop",
}


class SeriesGame(ServedGame[R]):
    prompt = prompt
    resources = _RESOURCES
    outages = (ChannelError,)
    has_compendium = True

    legal_calls = staticmethod(legal.legal_calls)
    system_prompt = staticmethod(pages.system)
    opening = staticmethod(pages.opening)
    state = staticmethod(pages.state)
    update = staticmethod(pages.update)
    valid_tools = staticmethod(legal.valid_tools)
    reset = staticmethod(pages.reset)
    brief_update = staticmethod(pages.brief_update)
    look_up = staticmethod(lookup.look_up)

    def observation(self, run: SpireRun) -> SpireObservation:
        seen = run.view.summary(run.now, run.place.phase)
        return replace(seen, over=True) if run.failed or run.place.gave_up else seen

    def report(
        self, run: SpireRun, moves: list[Move[Observation]], in_words: bool
    ) -> tuple[str, Halt | None]:
        effects = [effect for move in moves for effect in move.step.effects]
        halt = interruption(effects, moves[0].before, run.now, run.ruleset)
        return narrate(run, moves, run.numbering) if in_words else "", halt

    def where(self, run: SpireRun) -> str:
        return _SCREENS.get(run.now.screen.kind, "on this screen")

    def reminder(self, run: SpireRun) -> str:
        is_due = run.settings.actions == "batch" and is_lone_play(run.batch, run.ruleset)
        return prompt("lone_play") if is_due else ""

    def already_done(self, run: SpireRun, tool: str, arguments: dict[str, Any]) -> Result | None:
        turn = turn_ended_by_itself(run.batch) if tool == "end_turn" else None
        if turn is None:
            return None
        result = Result("That turn had already ended.", needless=True)
        if run.batch.planned:  # The call was written before the outcome, so its forecast counts.
            with suppress(Refusal):
                read = read_arguments(run.tools[tool], arguments)[0]
                after = read.get("predicted_hp_after_turn"), read.get("predicted_hp_after_fight")
                result.forecasts = fight.hp_forecasts(run.batch.shown, turn, *after)
        return result

    def entry_names(self, run: SpireRun) -> list[str]:
        return run.view.entry_names(run.settings.bestiary)
