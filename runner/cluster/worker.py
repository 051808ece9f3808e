"""The cluster's side: a process that plays runs in scratch folders, and reports on them."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import anyio

from spire_mcp.clients.budget import Budget, Spend, Stop
from spire_mcp.clients.progress import ProgressLine
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.settings import code_version
from spire_mcp.runner.cluster.messages import PackedRun, Update, files_of
from spire_mcp.runner.play import play_run

UPDATE_EVERY_SECONDS = 1


class Worker:
    """A Ray actor. The command calls `start`, then `update` until the run is over, then `drop`."""

    def __init__(self) -> None:
        self._runs: dict[str, WorkerRun] = {}

    async def version(self) -> str:
        return code_version()

    async def start(self, run: str, packed: PackedRun) -> None:
        self._runs[run] = WorkerRun(packed)

    async def update(self, run: str, allowed: bool, stopped: str | None) -> Update:
        return await self._runs[run].update(allowed, stopped)

    async def drop(self, run: str) -> None:
        if dropped := self._runs.pop(run, None):
            await dropped.close()


class RemoteBudget(Budget):
    """Decides nothing: the command holds the one budget, and is asked before each model call."""

    def __init__(self, send_update: Callable[[], None]) -> None:
        super().__init__(0, 0)
        self._send_update = send_update
        self.paid: list[Spend] = []
        self.wants: Spend | None = None
        self.calling = False
        self.answered = asyncio.Event()
        self.to_store: asyncio.Event | None = None

    async def logs_stored(self) -> None:
        self.to_store = stored = asyncio.Event()
        self._send_update()
        await stored.wait()

    def add(self, spend: Spend) -> None:
        self.paid.append(spend)
        self._send_update()

    def check(self) -> None:
        if self.stopped:
            raise Stop(self.stopped)

    @asynccontextmanager
    async def room_for(self, worst_case: Callable[[], Spend]) -> AsyncIterator[None]:
        self.wants, self.answered = worst_case(), asyncio.Event()
        self._send_update()
        await self.answered.wait()
        self.check()
        self.calling = True
        try:
            yield
        finally:
            self.calling = False
            self._send_update()


class WorkerRun:
    """A run that this worker plays, in a scratch folder."""

    def __init__(self, packed: PackedRun) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="spire-mcp-")
        cohort = packed.unpack(Path(self._scratch.name))
        paths = files_of(cohort, packed.key)
        self._sent = {path: len(packed.stored.get(path.name, b"")) for path in paths}
        self._said: list[str] = []
        self._line = ProgressLine(say=self._said.append)
        self._woken = asyncio.Event()
        self._budget = RemoteBudget(self._woken.set)
        self._on_their_way: asyncio.Event | None = None
        self._scope = anyio.CancelScope()
        self._task = asyncio.create_task(self._play(cohort, packed.key))
        self._task.add_done_callback(lambda _: self._woken.set())

    async def _play(self, cohort: Cohort, key: RunKey) -> None:
        with self._scope:
            await play_run(cohort, key, self._budget, self._line)

    async def update(self, allowed: bool, stopped: str | None) -> Update:
        budget, line = self._budget, self._line
        budget.stopped = budget.stopped or stopped
        if self._on_their_way:  # The command asks again only when it has stored the last update.
            self._on_their_way.set()
        if allowed or stopped:
            budget.answered.set()
        with anyio.move_on_after(UPDATE_EVERY_SECONDS):
            await self._woken.wait()
        self._woken.clear()
        # Nothing is awaited from here on, so the files are of one moment, as after a crash.
        over = self._task.done()
        update = Update(
            written={path.name: self._unsent(path) for path in self._sent if path.exists()},
            standing=(line.floor, line.hp, line.max_hp),
            said=[text.strip() for text in self._said],
            paid=budget.paid,
            calling=budget.calling,
            wants=budget.wants,
            over=over,
            error=self._task.exception() if over else None,
        )
        budget.paid, budget.wants = [], None
        self._on_their_way, budget.to_store = budget.to_store, None
        self._said.clear()
        return update

    def _unsent(self, path: Path) -> tuple[int, bytes]:
        with path.open("rb") as file:
            offset = file.seek(self._sent[path])
            data = file.read()
        self._sent[path] += len(data)
        return offset, data

    async def close(self) -> None:
        self._scope.cancel()
        await asyncio.wait([self._task])
        self._scratch.cleanup()
