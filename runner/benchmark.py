"""The three things that `bench` does: play cohorts here, play another server's, or preview."""

import asyncio
import os
import signal
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import anyio
import anyio.to_process
import typer

from spire_mcp.clients.budget import Budget
from spire_mcp.clients.progress import ProgressBoard, ProgressLine
from spire_mcp.records.cohort import Cohort, logged_runs, manifests_in
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.cluster.wiring import cluster_at, play_on_cluster
from spire_mcp.runner.connections import RemoteConnection, play_alone, player_for, run_context
from spire_mcp.runner.queue import Queue
from spire_mcp.scoring.present.output import print_scores

MODEL_JOBS = 10
QUICK_RUNS_PER_PROCESS = 20  # Fewer are over before a second process has started.
_COMPUTES = ("policy", "bot")  # These need a core each; the other players mostly wait.


def play(cohorts: Sequence[Cohort], as_json: bool, ray: str | None = None) -> int:
    """Returns the exit code."""
    settings = cohorts[0].settings
    players = {c.name: player_for(c.settings) for c in cohorts if c.pending() and not ray}
    budget = Budget(settings.budget, settings.token_cap)
    others = manifests_in(settings.out).values()
    for cohort in cohorts:
        if not cohort.folder.exists() and (differences := cohort.differences(others)):
            ProgressBoard().say(f"{cohort.name} is a new cohort: {'; '.join(differences)}")
    with ExitStack() as locks:
        cpus = locks.enter_context(cluster_at(ray, cohorts)) if ray else 0
        for cohort in cohorts:
            locks.enter_context(cohort.lock())
            ProgressBoard().say(f"Logs: {cohort.folder}")
        queue = Queue(cohorts, budget)
        jobs = _jobs(queue, cpus)

        async def play_run(cohort: Cohort, key: RunKey, line: ProgressLine) -> None:
            if jobs > 1 and cohort.settings.player_kind in _COMPUTES:
                await _play_in_process(cohort, key, line)
                return
            with closing(run_context(cohort, key, budget, line)) as ctx:
                await players[cohort.name].play(ctx)

        with ProgressBoard(queue.__str__) as board:
            if ray:
                interrupted = _run(lambda: play_on_cluster(queue, jobs, cpus, board))
            else:
                interrupted = _run(lambda: queue.play(play_run, jobs, board))
    _print_scores([cohort.folder for cohort in cohorts], as_json)
    return _ending(str(queue), queue.left > 0, budget, interrupted)


def play_at(url: str, cohorts: Sequence[Cohort], as_json: bool) -> int:
    from spire_mcp.runner.remote import play_served

    settings = cohorts[0].settings
    if len(cohorts) > 1 or settings.player_kind not in ("model", "policy"):
        raise BadInput("--server takes one --model or --policy")
    player, budget = player_for(settings), Budget(settings.budget, settings.token_cap)
    folders: list[Path] = []
    with ProgressBoard() as board:
        connection = RemoteConnection(url)
        interrupted = _run(
            lambda: play_served(player, connection, settings.out, budget, board, folders)
        )
    if not _print_scores(folders, as_json):
        ProgressBoard().say(
            "The game logs are in the server's --out: run `spire-mcp score` on that."
        )
    unfinished = interrupted or budget.stopped is not None
    return _ending("The server has runs left", unfinished, budget, interrupted)


def preview(cohorts: Sequence[Cohort]) -> None:
    models = [cohort for cohort in cohorts if cohort.settings.player_kind == "model"]
    if not models:
        raise BadInput("--dry-run needs --model")
    from spire_mcp.clients.reference import dry_run

    for cohort in models:
        with tempfile.TemporaryDirectory() as scratch:
            # The embedded game stands in for the real one, which must not be started for this.
            game = {"game": "embedded"} if cohort.settings.backend == "real" else {}
            settings = cohort.settings.model_copy(update={"out": Path(scratch), **game})
            with closing(
                run_context(Cohort(settings), RunKey(), Budget(0, 0), ProgressLine())
            ) as ctx:
                request, estimate = anyio.run(dry_run.preview, settings, ctx, len(cohort.pending()))
        if cohort is models[0]:
            typer.echo(f"{request}\n\n===== Estimate =====")
        typer.echo(f"{cohort.name}: {estimate}")
    settings = models[0].settings
    typer.echo(
        f"The command stops at ${settings.budget:g} (--budget) or, where the price is unknown, "
        f"at {settings.token_cap:,} tokens (--token-cap)."
    )


def _jobs(queue: Queue, cluster_cpus: int) -> int:
    everyone = [cohort.settings for cohort in queue.cohorts]
    if any(settings.backend == "real" for settings in everyone):
        return 1  # There is one game.
    if all(settings.player_kind in _COMPUTES for settings in everyone):
        quick = all(settings.policy in ("first", "random") for settings in everyone)
        worthwhile = len(queue.lanes) // (QUICK_RUNS_PER_PROCESS if quick else 1)
        usual = cluster_cpus or min(os.cpu_count() or 1, worthwhile)
    else:
        usual = MODEL_JOBS
    return max(1, min(everyone[0].jobs or usual, len(queue.lanes)))


async def _play_in_process(cohort: Cohort, key: RunKey, line: ProgressLine) -> None:
    # The queue limits how many run at once, so each call brings a limiter of its own.
    last = await anyio.to_process.run_sync(
        play_alone, cohort.settings, key, cancellable=True, limiter=anyio.CapacityLimiter(1)
    )
    line.update(*last)


def _run(work: Callable[[], Awaitable[None]]) -> bool:
    """Run until done, Ctrl-C or SIGTERM. Returns whether it was interrupted."""

    async def until_terminated() -> bool:
        # Not by way of SIGINT, which a script's background jobs ignore.
        loop = asyncio.get_running_loop()
        with anyio.CancelScope() as scope:
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(scope.cancel))
            await work()
        return scope.cancel_called

    previous = signal.getsignal(signal.SIGTERM)
    try:
        return anyio.run(until_terminated)
    except KeyboardInterrupt:
        return True
    finally:
        signal.signal(signal.SIGTERM, previous)


def _print_scores(folders: Sequence[Path], as_json: bool) -> bool:
    """False if no run has been logged there."""
    if played := [folder for folder in folders if logged_runs(folder)]:
        print_scores(played, "json" if as_json else "table")
    return bool(played)


def _ending(state: str, unfinished: bool, budget: Budget, interrupted: bool) -> int:
    if not unfinished:
        return 0
    advice = f"Stopped: {budget.stopped}" if budget.stopped else "To go on, run the same command"
    ProgressBoard().say(f"Incomplete: {state}. {advice}.")
    return 130 if interrupted else 1
