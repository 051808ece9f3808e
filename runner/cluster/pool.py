"""The workers of one command. A lost one is asked for again, and used if a node has room."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import anyio
import ray
from ray.exceptions import RayActorError

from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import code_version
from spire_mcp.runner.cluster.worker import Worker

FAILED_STARTS = 3  # in a row; then the fault is not a lost node


@dataclass
class PooledWorker:
    actor: Any
    lost: anyio.Event = field(default_factory=anyio.Event)


class Pool:
    def __init__(self, jobs: int, cpus: int) -> None:
        """A worker takes one CPU. With more jobs than CPUs, each plays several runs at once."""
        self.size = min(jobs, cpus)
        self._runs_each = math.ceil(jobs / self.size)
        self._offer, self._free = anyio.create_memory_object_stream[PooledWorker](math.inf)

    async def keep_worker(self) -> None:
        """Keep one worker running, and replace it when it is lost, until cancelled."""
        while True:
            worker = PooledWorker(await self._started())
            for _ in range(self._runs_each):
                self._offer.send_nowait(worker)
            await worker.lost.wait()
            ray.kill(worker.actor)  # It may only be out of reach, and still playing.

    @asynccontextmanager
    async def worker(self) -> AsyncIterator[Any]:
        """An actor with room for one more run."""
        while (worker := await self._free.receive()).lost.is_set():
            pass
        try:
            yield worker.actor
        except RayActorError:
            worker.lost.set()
            raise
        finally:
            self._offer.send_nowait(worker)

    def close(self) -> None:
        self._offer.close()
        self._free.close()

    async def _started(self) -> Any:
        workers = ray.remote(Worker).options(num_cpus=1, scheduling_strategy="SPREAD")
        for _ in range(FAILED_STARTS):
            actor: Any = workers.remote()
            try:
                version = await actor.version.remote()
            except RayActorError as error:
                cause = str(error).strip().splitlines()[-1]
                continue
            if version != code_version():
                raise BadInput(f"a Ray node has spire-mcp {version}, and this is {code_version()}")
            return actor
        raise BadInput(f"no Ray worker would start. Is spire-mcp on every node? {cause}")
