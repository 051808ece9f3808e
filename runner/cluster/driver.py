"""The command's side: sends each run to a worker, and keeps its logs here as they grow."""

import logging
import socket
import sys
from collections.abc import Iterator
from contextlib import (
    AsyncExitStack,
    closing,
    contextmanager,
    nullcontext,
    redirect_stdout,
    suppress,
)
from dataclasses import replace
from typing import Any

import anyio
import anyio.to_thread
import ray
from ray.exceptions import RayActorError, RayError, RayTaskError

from spire_mcp.clients.budget import Budget, Spend, Stop
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.progress import ProgressBoard, ProgressLine
from spire_mcp.clients.run_context import ungrouped
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole
from spire_mcp.records.log import flush_to_disk
from spire_mcp.runner.cluster.messages import PackedRun, Update, files_of
from spire_mcp.runner.cluster.pool import Pool
from spire_mcp.runner.scheduling.queue import Queue

LOSSES_PER_RUN = 5  # More than this, and the run itself is likely to be what kills its workers.
SECONDS_TO_CONNECT = 10
SECONDS_TO_DROP = 10


@contextmanager
def joined(address: str) -> Iterator[int]:
    """Stay connected to a cluster. Gives its number of CPUs."""
    was_joined = ray.is_initialized()  # A Python caller's own connection is used, and kept.
    try:
        if address != "auto":  # Ray itself would try a dead address for minutes.
            host, _, port = address.removeprefix("ray://").rpartition(":")
            if not host or not port.isdecimal() or len(port) > 5:
                raise BadInput(f"--ray takes HOST:PORT or auto, not {address!r:.80}")
            socket.create_connection((host.strip("[]"), int(port)), SECONDS_TO_CONNECT).close()
        if not was_joined:
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, OverflowError, RuntimeError, ValueError, ImportError) as error:
        raise BadInput(f"cannot join a Ray cluster at {address}: {error}") from None
    with redirect_stdout(sys.stderr):  # Ray prints its news of lost nodes where the scores go.
        try:
            yield max(1, int(ray.cluster_resources().get("CPU", 0)))
        finally:
            if not was_joined:
                ray.shutdown()


async def play_queue(queue: Queue, jobs: int, cpus: int, board: ProgressBoard) -> None:
    async def play_run(cohort: Cohort, key: RunKey, line: ProgressLine) -> None:
        if (lock := cohort.claim(key)) is None:
            raise Stop(f"another server is playing {cohort.log_path(key)}")
        try:
            await RemoteRun(cohort, key, queue.budget, line).play(pool)
        except OSError as outage:
            raise Stop(f"{outage}. Fix that, then run the same command") from None
        finally:
            lock.release()

    with closing(Pool(jobs, cpus)) as pool, ungrouped():
        async with anyio.create_task_group() as keepers:
            for _ in range(pool.size):
                keepers.start_soon(pool.keep_worker)
            await queue.play(play_run, jobs, board)
            keepers.cancel_scope.cancel()


class RemoteRun:
    def __init__(self, cohort: Cohort, key: RunKey, budget: Budget, line: ProgressLine) -> None:
        self.cohort = cohort
        self.key = key
        self.id = cohort.run_id(key)
        self.budget = budget
        self.line = line
        self._files = [*files_of(cohort, key), *cohort.stored_files(), cohort.folder]
        # A program's calls cannot be held back, and word to stop may reach it one call late.
        self._unheld_calls = 2 if cohort.settings.player_kind in ("host", "agent") else 0

    async def play(self, pool: Pool) -> None:
        for _ in range(LOSSES_PER_RUN):
            try:
                async with pool.worker() as worker:
                    return await self._play_on(worker)
            except RayTaskError as error:
                raise Stop(f"a Ray worker could not take the run: {error.cause!r:.300}") from None
            except RayActorError:
                self.line.tell("its Ray worker was lost; going on from its logs")
            except RayError as error:
                raise Stop(f"the Ray cluster failed: {error!s:.300}") from None
        raise RunFailed(f"{LOSSES_PER_RUN} Ray workers were lost while playing it")

    async def _play_on(self, worker: Any) -> None:
        calls = self._unheld_calls
        try:
            async with self.budget.room_for_program(calls) if calls else nullcontext():
                await worker.start.remote(self.id, PackedRun.pack(self.cohort, self.key))
                await self._follow(worker)
        finally:
            with anyio.move_on_after(SECONDS_TO_DROP, shield=True), suppress(RayError):
                await worker.drop.remote(self.id)

    async def _follow(self, worker: Any) -> None:
        budget, allowed, unpaid = self.budget, False, Spend()
        async with AsyncExitStack() as room:
            while True:
                try:
                    update: Update = await worker.update.remote(self.id, allowed, budget.stopped)
                except RayActorError:
                    # The provider may charge for a reply that was lost.
                    budget.add(replace(unpaid, calls=0, estimated_dollars=unpaid.dollars))
                    raise
                self._keep(update)
                if update.calling or update.paid or update.wants:
                    await anyio.to_thread.run_sync(flush_to_disk, *self._files)
                if update.over:
                    break
                allowed = False
                if update.paid:
                    unpaid = Spend()
                if not update.calling:
                    await room.aclose()
                try:
                    if wanted := update.wants:
                        await room.enter_async_context(budget.room_for(lambda: wanted))
                        allowed, unpaid = True, wanted
                    elif self._unheld_calls:
                        if update.standing[0]:  # It has left floor 0, so it has made several calls.
                            budget.heard_from_program()
                        budget.check()
                except Stop as stop:
                    budget.stopped = str(stop)
        if update.error:
            raise update.error

    def _keep(self, update: Update) -> None:
        for spend in update.paid:
            self.budget.add(spend)
            self.line.spent += spend
        for path in files_of(self.cohort, self.key):
            offset, data = update.written.get(path.name, (0, b""))
            if offset and data:
                with path.open("r+b") as file:
                    file.truncate(file.seek(offset))
                    file.write(data)
            elif data:
                write_whole(path, data)
        self.line.update(*update.standing)
        for text in update.said:
            self.line.tell(text)
