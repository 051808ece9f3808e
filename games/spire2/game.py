"""Slay the Spire 2 behind the game interface."""

import hashlib
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.games.spire.series import SeriesGame
from spire_mcp.games.spire.tools import lookup, table
from spire_mcp.games.spire2 import settling
from spire_mcp.games.spire2.mod import KNOWN_VERSION, Mod, address
from spire_mcp.games.spire2.prompts import prompt
from spire_mcp.games.spire2.run import OpenedAnotherRun, SequelRun, open_run
from spire_mcp.games.spire2.session import GameMoved
from spire_mcp.records.options.traits import Traits
from spire_mcp.records.settings import Settings
from spire_mcp.server.game import Finding
from spire_mcp.server.run import RunSpec
from spire_mcp.server.tools import common
from spire_mcp.server.tools.tool import Result, Tool

_SET_UP = "Start the game with the STS2MCP mod enabled: see docs/spire2.md."


class Spire2(SeriesGame[SequelRun]):
    traits = Traits(
        name="spire2",
        title="Slay the Spire 2",
        acts=3,
        first_floor=1,
        last_floor=48,
        boss_floors=(17, 33, 48),
        one_at_a_time=True,
        offers={
            "character": ("ironclad", "silent", "defect", "regent", "necrobinder"),
            "ascension": range(11),
            "reskin": ("none", "random"),
            "rng": ("vanilla",),
            "bestiary": (False,),
        },
        unused=("rng",),
    )

    def __init__(self) -> None:
        self._not_ours: set[str] = set()  # games in which a person's run was opened by mistake

    def complete(self, settings: Settings) -> Settings:
        address(settings.game)
        return super().complete(settings)

    def title(self, settings: Settings) -> str:
        names = "real" if settings.reskin == "none" else settings.reskin
        return f"{self.traits.title}, {settings.character.title()}, {names} names"

    def tools(self, settings: Settings) -> list[Tool]:
        own = {
            "get_state": replace(common.get_state, handler=_get_state),
            "lookup": replace(lookup.lookup, about=prompt("lookup")),
        }
        return [own.get(tool.name, tool) for tool in table.offered(settings)]

    @asynccontextmanager
    async def open(self, spec: RunSpec) -> AsyncIterator[SequelRun]:
        url = address(spec.cohort.settings.game)
        with _sole_player_of(url):
            async with Mod(url) as mod:
                if url in self._not_ours and (await settling.settled(mod)).run:
                    raise ChannelError(
                        "the run in the game is not this server's, and is left alone. Ask the "
                        "person at the game to leave it, or to restart the server to have it joined"
                    )
                self._not_ours.discard(url)
                yield await open_run(spec, mod)

    async def begin(self, run: SequelRun) -> None:
        try:
            await run.begin()
        except OpenedAnotherRun:
            self._not_ours.add(run.session.mod.url)
            raise

    async def recover(self, run: SequelRun, error: Exception) -> str:
        if not isinstance(error, GameMoved):
            raise error
        await run.catch_up()
        return prompt("moved", "touched")

    async def diagnose(self, settings: Settings) -> list[Finding]:
        async with Mod(address(settings.game)) as mod:
            try:
                version, state = await mod.version(), await mod.state()
                can_tell_runs_apart = (await mod.saves()).profile_id is not None
            except ChannelError as error:
                return [("FAIL", "Mod", str(error), _SET_UP)]
        found: list[Finding] = [("ok", "Mod", f"STS2MCP {version} at {mod.url}", "")]
        if version != KNOWN_VERSION:
            fact = f"this server was written for STS2MCP {KNOWN_VERSION}"
            found.append(("note", "Version", fact, "Use that version if a screen is not read."))
        if not can_tell_runs_apart:
            fix = "A build from the mod's main branch gives them."
            found.append(("note", "Saves", "the mod gives no seeds and no ids of runs", fix))
        if "continue" in state.enabled:
            fix = "Continue it in the game to have it joined, or abandon it."
            found.append(("note", "Game", "it has a saved run, so no new one is started", fix))
        elif state.run and state.state_type != "game_over":
            found.append(("ok", "Game", f"a run is on floor {state.run.floor}, and is joined", ""))
        else:
            found.append(("ok", "Game", f"it shows the screen {state.screen_name!r}", ""))
        return found


async def _get_state(run: SequelRun) -> Result:
    await run.look_for_moves()
    return Result(show="state")


@contextmanager
def _sole_player_of(url: str) -> Iterator[None]:
    """Two servers on one game would each play the other's run."""
    digest = hashlib.sha256(url.replace("localhost", "127.0.0.1").encode()).hexdigest()[:16]
    lock = FileLock(Path(tempfile.gettempdir(), f"spire-mcp-{digest}.lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise ChannelError(f"another server is playing the game at {url}") from None
    try:
        yield
    finally:
        lock.release()
