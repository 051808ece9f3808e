"""Slay the Spire behind the game interface, on any channel that speaks the mod's protocol."""

import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from spire_mcp.bridge.channel import Channel, ChannelError, Overtaken
from spire_mcp.bridge.commands import Command, Look
from spire_mcp.bridge.seeds import seed_as_shown
from spire_mcp.bridge.wire import Error, State
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire import pages, resume
from spire_mcp.games.spire.game_session import GameRefused, GameSession
from spire_mcp.games.spire.interruptions import interruption, is_lone_play, turn_ended_by_itself
from spire_mcp.games.spire.names import reskin_of
from spire_mcp.games.spire.narration import narrate
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.games.spire.replay import check_rules, inherit_history
from spire_mcp.games.spire.rulesets import ruleset_of
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.tools import fight, legal, lookup, table
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import Failure, Halt, Sync
from spire_mcp.records.errors import BadInput
from spire_mcp.records.observation import Observation
from spire_mcp.records.options.traits import Traits
from spire_mcp.records.origin import Origin
from spire_mcp.records.payloads import SpireObservation
from spire_mcp.records.settings import Settings
from spire_mcp.server.game import Resource, ServedGame
from spire_mcp.server.harness import Harness
from spire_mcp.server.protocol import move_on
from spire_mcp.server.run import Move, RunSpec
from spire_mcp.server.tools.arguments import read_arguments
from spire_mcp.server.tools.refusal import Refusal
from spire_mcp.server.tools.tool import Result

# It takes the settings, the run's id, the rules to play by and where the run begins.
OpenChannel = Callable[
    [Settings, str, Ruleset, Origin | None], AbstractAsyncContextManager[Channel]
]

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


class Spire(ServedGame[SpireRun]):
    prompt = prompt
    resources = _RESOURCES
    outages = (ChannelError,)
    has_compendium = True

    seed_as_shown = staticmethod(seed_as_shown)
    tools = staticmethod(table.offered)
    begin = staticmethod(resume.begin)
    legal_calls = staticmethod(legal.legal_calls)
    system_prompt = staticmethod(pages.system)
    opening = staticmethod(pages.opening)
    state = staticmethod(pages.state)
    update = staticmethod(pages.update)
    valid_tools = staticmethod(legal.valid_tools)
    reset = staticmethod(pages.reset)
    brief_update = staticmethod(pages.brief_update)
    look_up = staticmethod(lookup.look_up)

    def __init__(self, open_channel: OpenChannel) -> None:
        self._open_channel = open_channel

    def complete(self, settings: Settings) -> Settings:
        return settings.for_game(Traits(one_at_a_time=settings.backend == "real"))

    def title(self, settings: Settings) -> str:
        names = "real" if settings.reskin == "none" else Path(settings.reskin).name
        remix = f", remix {settings.remix}" if settings.remix else ""
        return f"{settings.character.title()}, Ascension {settings.ascension}, {names} names{remix}"

    @asynccontextmanager
    async def open(self, spec: RunSpec) -> AsyncIterator[SpireRun]:
        cohort, ruleset = spec.cohort, ruleset_of(spec.cohort)
        reskin = reskin_of(cohort)
        id, origin = cohort.run_id(spec.key), cohort.origin_of(spec.key)
        async with self._open_channel(cohort.settings, id, ruleset, origin) as channel:
            if log := spec.read_log():
                check_rules(log.header, cohort.log_path(spec.key))
            else:
                log = await resume.create_log(spec, channel)
            session = GameSession(channel, ruleset, origin)
            if origin and origin.commands:
                async with self._open_channel(cohort.settings, id, ruleset, None) as earlier:
                    await inherit_history(session, GameSession(earlier, ruleset), log.header)
            yield SpireRun(spec, log, session, reskin)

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

    async def recover(self, run: SpireRun, error: Exception) -> str:
        if not isinstance(error, Overtaken):
            raise error
        return prompt("moved", await resume.catch_up(run, error))

    def reword(self, cohort: Cohort, text: str) -> str:
        """The game's title is a name like any other, and a reskin hides it."""
        with suppress(BadInput, OSError):
            return reskin_of(cohort).scan(text)
        return text

    def entry_names(self, run: SpireRun) -> list[str]:
        return run.view.entry_names(run.settings.bestiary)


async def send_raw(harness: Harness, command: Command) -> State | Error:
    """Pass on a command from a player that speaks the mod's protocol itself."""
    async with harness.exclusive() as run:
        assert isinstance(run, SpireRun)
        if isinstance(command, Look) or run.done:
            return await run.session.channel.send(Look())
        try:
            state = await run.session.send(command)
        except GameRefused as error:
            return Error(str(error), ready_for_command=True)
        except Overtaken as event:
            await resume.catch_up(run, event)
            return await run.session.channel.send(Look())
        except harness.outages:
            raise
        except Exception:
            run.fail(Failure(reason="an exception", trace=traceback.format_exc()))
            raise
        move_on(run.place, run.stage, run.settings)
        run.record(Sync, reason="raw")
        return state
