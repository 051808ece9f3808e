"""Slay the Spire behind the game interface, on any channel that speaks the mod's protocol."""

import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path

from spire_mcp.bridge.channel import Channel, Overtaken
from spire_mcp.bridge.commands import Command, Look
from spire_mcp.bridge.seeds import seed_as_shown
from spire_mcp.bridge.wire import Error, State
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire import resume
from spire_mcp.games.spire.game_session import GameRefused, GameSession
from spire_mcp.games.spire.names import reskin_of
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.games.spire.replay import check_rules, inherit_history
from spire_mcp.games.spire.rulesets import ruleset_of
from spire_mcp.games.spire.run import ChannelRun
from spire_mcp.games.spire.series import SeriesGame
from spire_mcp.games.spire.tools import table
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import Failure, Sync
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.traits import Traits
from spire_mcp.records.origin import Origin
from spire_mcp.records.settings import Settings
from spire_mcp.server.harness import Harness
from spire_mcp.server.protocol import move_on
from spire_mcp.server.run import RunSpec

# It takes the settings, the run's id, the rules to play by and where the run begins.
OpenChannel = Callable[
    [Settings, str, Ruleset, Origin | None], AbstractAsyncContextManager[Channel]
]


class Spire(SeriesGame[ChannelRun]):
    seed_as_shown = staticmethod(seed_as_shown)
    tools = staticmethod(table.offered)
    begin = staticmethod(resume.begin)

    def __init__(self, open_channel: OpenChannel) -> None:
        self._open_channel = open_channel

    def complete(self, settings: Settings) -> Settings:
        return settings.for_game(Traits(one_at_a_time=settings.backend == "real"))

    def title(self, settings: Settings) -> str:
        names = "real" if settings.reskin == "none" else Path(settings.reskin).name
        remix = f", remix {settings.remix}" if settings.remix else ""
        return f"{settings.character.title()}, Ascension {settings.ascension}, {names} names{remix}"

    @asynccontextmanager
    async def open(self, spec: RunSpec) -> AsyncIterator[ChannelRun]:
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
            yield ChannelRun(spec, log, session, reskin)

    async def recover(self, run: ChannelRun, error: Exception) -> str:
        if not isinstance(error, Overtaken):
            raise error
        return prompt("moved", await resume.catch_up(run, error))

    def reword(self, cohort: Cohort, text: str) -> str:
        """The game's title is a name like any other, and a reskin hides it."""
        with suppress(BadInput, OSError):
            return reskin_of(cohort).scan(text)
        return text


async def send_raw(harness: Harness, command: Command) -> State | Error:
    """Pass on a command from a player that speaks the mod's protocol itself."""
    async with harness.exclusive() as run:
        assert isinstance(run, ChannelRun)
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
