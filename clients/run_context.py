"""What a player is, and all that it is handed for one run."""

import traceback
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import anyio.to_thread
from mcp.server.lowlevel import Server

from spire_mcp.clients.budget import Budget, Stop, spend_of
from spire_mcp.clients.game import GameClient, RunFailed, connect
from spire_mcp.clients.progress import ProgressLine
from spire_mcp.records.cohorts.cohort import TRANSCRIPT_SUFFIX, output_path
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import SUFFIX, LogWriter, flush_to_disk
from spire_mcp.records.options.player import Policy
from spire_mcp.records.payloads import Choice, Progress
from spire_mcp.records.transcript import Charge, Record, open_transcript, read_transcript

# Told of each tool call, with the request's `_meta` and the result's `spire-mcp/progress`.
OnCall = Callable[[Mapping[str, Any], Mapping[str, Any]], None]
# A policy picks one of the choices, given a seed for its dice. It depends only on the game so far,
# so that a resumed run goes on as an unbroken one.
Pick = Callable[[GameClient, Sequence[Choice], str], Awaitable[Choice]]


class Player(Protocol):
    """One is made for each cohort, and may play several of its runs at once."""

    async def play(self, ctx: "RunContext") -> None:
        """Play a run to its end from wherever it stands.

        Raise `RunFailed` to give up this run, or `Stop` to stop every run of the command.
        """


class Connection(Protocol):
    """Reaches one run's server. A `RunFailed` raised within either context goes in the game log."""

    def server(self) -> AbstractAsyncContextManager[Server[Any] | str]:
        """For an MCP client in this process."""

    def url(self, on_call: OnCall, host: str | None = None) -> AbstractAsyncContextManager[str]:
        """For another program."""


@dataclass
class RunContext:
    run: str
    seed: str  # A model never sees it.
    connection: Connection
    transcript: Path
    budget: Budget
    line: ProgressLine
    replay: str = ""  # tells apart the runs of a cohort that have the same seed
    policies: dict[Policy, Pick] = field(default_factory=dict)  # those that need the engine
    _writer: LogWriter | None = field(default=None, init=False)
    _synced: bool = field(default=False, init=False)

    @property
    def dice(self) -> str:
        """Seeds the random policy."""
        return self.seed + self.replay

    @property
    def output(self) -> Path:
        return output_path(self.transcript)

    @asynccontextmanager
    async def game(self, client_name: str) -> AsyncIterator[GameClient]:
        async with self.connection.server() as server:
            try:
                with ungrouped():
                    async with connect(server, client_name) as client:
                        game = await GameClient.join(client)
                        self.show(game.progress)
                        yield game
            except (RunFailed, Stop, BadInput, OSError):
                raise
            except Exception as error:  # One run's fault must not cost the others their calls.
                place = traceback.extract_tb(error.__traceback__)[-1]
                where = f"{Path(place.filename).name}, line {place.lineno}"
                raise RunFailed(f"{error!r:.300} in {where}") from error

    def earlier_records(self) -> Iterator[Record]:
        if self.transcript.exists():
            yield from read_transcript(self.transcript)

    def log(self, record: Record) -> None:
        self._writer = self._writer or open_transcript(self.transcript, self.run)
        self._writer.write(record)

    def pay(self, charge: Charge) -> None:
        self.budget.add(spend_of(charge))
        self.line.spent += spend_of(charge)

    async def sync(self, game_log: bool = False) -> None:
        """Make what is logged so far survive a power cut. Other runs go on meanwhile."""
        folder = self.transcript.parent
        name = self.transcript.name.removesuffix(TRANSCRIPT_SUFFIX)
        paths = [folder / (name + SUFFIX) if game_log else self.transcript]
        if not self._synced:  # A file is found again only if its folder was synced too.
            paths += [*folder.glob("*.json"), folder, folder.parent]
        await anyio.to_thread.run_sync(flush_to_disk, *paths)
        self._synced = True
        if not game_log:
            await self.budget.logs_stored()

    def show(self, progress: Progress) -> None:
        if progress.run == self.run:
            self.line.update(progress.floor, progress.hp, progress.max_hp)

    def tell(self, news: str) -> None:
        self.line.tell(news)

    def close(self) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None


@contextmanager
def ungrouped() -> Iterator[None]:
    """Raise the first exception of a task group as itself, so that callers can catch it."""
    try:
        yield
    except BaseExceptionGroup as group:
        first: BaseException = group
        while isinstance(first, BaseExceptionGroup):
            first = first.exceptions[0]
        raise first from first.__cause__
