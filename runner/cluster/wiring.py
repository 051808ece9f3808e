"""Wires `bench --ray` to a cluster."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec

from spire_mcp.clients.progress import ProgressBoard
from spire_mcp.games.spire.names import reskin_of
from spire_mcp.games.spire.rulesets import ruleset_of
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.scheduling.queue import Queue


@contextmanager
def cluster_at(address: str, cohorts: Sequence[Cohort]) -> Iterator[int]:
    """Gives the cluster's number of CPUs."""
    if any(cohort.settings.traits.one_at_a_time for cohort in cohorts):
        raise BadInput("--ray cannot play a real game, which is on this machine alone")
    if find_spec("ray") is None:
        raise BadInput("--ray needs Ray: install spire-mcp[ray]")
    from spire_mcp.runner.cluster.driver import joined

    with joined(address.strip()) as cpus:
        yield cpus


async def play_on_cluster(queue: Queue, jobs: int, cpus: int, board: ProgressBoard) -> None:
    from spire_mcp.runner.cluster.driver import play_queue

    for cohort in queue.cohorts:
        if cohort.settings.backend == "embedded":
            # Both are made here, so that they are the same on every node.
            reskin_of(cohort)
            ruleset_of(cohort)
    await play_queue(queue, jobs, cpus, board)
