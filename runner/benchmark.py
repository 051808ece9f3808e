"""What `bench` does, from its options: play cohorts, play another server's runs, or preview."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from anyio.from_thread import start_blocking_portal

from spire_mcp.clients.budget import Budget
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.progress import ProgressBoard, ProgressLine
from spire_mcp.records.cohorts import locks
from spire_mcp.records.cohorts.cohort import TO_PLAY_ANEW, Cohort, logged_runs, manifests_in
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import Processes
from spire_mcp.records.options.layers import Layers
from spire_mcp.records.options.player import PlayerSettings
from spire_mcp.runner.cluster.wiring import cluster_at, play_on_cluster
from spire_mcp.runner.connections import RemoteConnection
from spire_mcp.runner.interrupts import run_until_interrupted
from spire_mcp.runner.plan import planned_cohorts
from spire_mcp.runner.play import play_in_worker, play_run, player_for, run_context
from spire_mcp.runner.scheduling.queue import Queue

if TYPE_CHECKING:
    from spire_mcp.clients.reference.dry_run import Preview

MODEL_JOBS = 10
QUICK_RUNS_PER_PROCESS = 20  # Fewer are over before a second process has started.
_COMPUTES = ("policy", "bot")  # These need a core each; the other players mostly wait.
# With --server, every other option is the server's.
_CLIENT_OPTIONS = {"out", "memory", "config", *PlayerSettings.model_fields, *Layers.model_fields}


@dataclass(frozen=True)
class Outcome:
    folders: list[Path]  # of the cohorts that have a run to score
    finished: bool
    interrupted: bool  # by Ctrl-C or SIGTERM


def play(options: Mapping[str, Any]) -> Outcome:
    """Play what is left of the cohorts that the options of `bench` stand for."""
    given = {name: value for name, value in options.items() if value is not None}
    ray, server = given.pop("ray", None), given.pop("server", None)
    if server and ray:
        raise BadInput("give --server or --ray, not both")
    cohorts = planned_cohorts(given)
    if server and (theirs := sorted(given.keys() - _CLIENT_OPTIONS)):
        raise BadInput(f"with --server, --{theirs[0]} is an option of that server")
    return _play_at(server, cohorts) if server else _play_cohorts(cohorts, ray)


def _play_cohorts(cohorts: Sequence[Cohort], ray: str | None) -> Outcome:
    settings, budget = cohorts[0].settings, _budget(cohorts)
    for cohort in cohorts:
        cohort.check_versions()
    players = {c.name: player_for(c.settings) for c in cohorts if not ray and c.pending()}
    _say_what_is_there(cohorts, settings.out)
    with ExitStack() as held:
        cpus = held.enter_context(cluster_at(ray, cohorts)) if ray else 0
        for cohort in cohorts:
            held.enter_context(cohort.lock())
            ProgressBoard().say(f"Logs: {cohort.folder}")
        queue = Queue(cohorts, budget)
        jobs = _jobs(queue, cpus)
        workers, searchers = Processes(jobs, RunFailed), Processes(os.cpu_count() or 1, RunFailed)

        async def play_one(cohort: Cohort, key: RunKey, line: ProgressLine) -> None:
            if jobs > 1 and cohort.settings.player_kind in _COMPUTES:
                line.update(*await workers.run(play_in_worker, cohort, key))
            else:
                await play_run(cohort, key, budget, line, players[cohort.name], searchers)

        async def play_all() -> None:
            async with workers, searchers:
                if ray:
                    await play_on_cluster(queue, jobs, cpus, board)
                else:
                    await queue.play(play_one, jobs, board)

        with ProgressBoard(queue.__str__) as board:
            interrupted = run_until_interrupted(play_all, budget, board.say)
    if queue.left:
        _say_incomplete(str(queue), budget)
        if reason := budget.stopped or (interrupted and "it was interrupted"):
            for cohort in cohorts:
                locks.note_stop(cohort.folder, f"The command stopped: {reason}.")
    return Outcome(_with_runs([c.folder for c in cohorts]), not queue.left, interrupted)


def _say_what_is_there(cohorts: Sequence[Cohort], out: Path) -> None:
    others, say = manifests_in(out).values(), ProgressBoard().say
    for cohort in cohorts:
        if not cohort.pending():
            earlier = f" (by an earlier version; now {'; '.join(cohort.upgraded)})"
            say(
                f"Nothing was played for {cohort.name}: its runs were finished before"
                f"{earlier if cohort.upgraded else ''}. To play them anew, as after a change of "
                f"--base-url or of your program's code, {TO_PLAY_ANEW}."
            )
        elif not os.path.exists(cohort.folder) and (unlike := cohort.differences(others)):  # noqa: PTH110
            say(f"{cohort.name} is a new cohort: {'; '.join(unlike)}")
        elif (unseen := _unseen_change(cohort.settings)) and logged_runs(cohort.folder):
            say(
                f"{cohort.name} goes on from its earlier runs, and shares one score with them. If "
                f"{unseen} since, {TO_PLAY_ANEW}."
            )


def _unseen_change(settings: PlayerSettings) -> str:
    """What may have changed the player, though the cohort's settings are the same."""
    if settings.agent or settings.bot:
        return "your program has changed"
    return "the model behind --base-url has changed" if settings.base_url else ""


def _play_at(url: str, cohorts: Sequence[Cohort]) -> Outcome:
    from spire_mcp.runner.scheduling.remote import play_served

    settings, budget = cohorts[0].settings, _budget(cohorts)
    if len(cohorts) > 1 or settings.player_kind not in ("model", "policy"):
        raise BadInput("--server takes one --model or --policy")
    if settings.uses_expert:
        raise BadInput("the expert simulates the game, so it cannot play at a --server")
    player, connection = player_for(settings), RemoteConnection(url)
    folders: list[Path] = []
    with ProgressBoard() as board:
        interrupted = run_until_interrupted(
            lambda: play_served(player, connection, settings, budget, board, folders),
            budget,
            board.say,
        )
    if not (folders := _with_runs(folders)):
        board.say("The game logs are in the server's --out: run `spire-mcp score` on that.")
    if unfinished := interrupted or budget.stopped is not None:
        _say_incomplete("The server has runs left", budget)
    return Outcome(folders, not unfinished, interrupted)


def preview(options: Mapping[str, Any]) -> str:
    """The first request and an estimate of the cost. Nothing is played, and no model is called."""
    (first, shown), *_ = previews = dry_runs(options)
    return "\n".join(
        [
            f"{shown.request}\n\n===== Estimate =====",
            *(f"{cohort.name}: {each.estimate}" for cohort, each in previews),
            f"The command stops at ${first.settings.budget:g} (--budget) or, where the price is "
            f"unknown, at {first.settings.token_cap:,} tokens (--token-cap).",
        ]
    )


def dry_runs(options: Mapping[str, Any]) -> list[tuple[Cohort, "Preview"]]:
    cohorts = planned_cohorts({k: v for k, v in options.items() if k not in ("ray", "server")})
    models = [cohort for cohort in cohorts if cohort.settings.player_kind == "model"]
    if not models:
        raise BadInput("--dry-run needs --model")
    if title := next(filter(None, (cohort.settings.traits.title for cohort in models)), None):
        raise BadInput(
            f"--dry-run would have to start a run in {title}, for which our engine cannot stand "
            "in. For a rough estimate of the cost, leave out --game"
        )
    from spire_mcp.clients.reference import dry_run

    previews = []
    for cohort in models:
        cohort.check_versions()
        with tempfile.TemporaryDirectory() as scratch, start_blocking_portal() as portal:
            # The embedded game stands in for the real one, which must not be started for this.
            game = {"game": "embedded"} if cohort.settings.backend == "real" else {}
            settings = cohort.settings.model_copy(update={"out": Path(scratch), **game})
            ctx = run_context(Cohort(settings), RunKey(), Budget(0, 0), ProgressLine())
            with closing(ctx):
                runs = len(cohort.pending())
                previews.append((cohort, portal.call(dry_run.preview, settings, ctx, runs)))
    return previews


def _budget(cohorts: Sequence[Cohort]) -> Budget:
    return Budget(cohorts[0].settings.budget, cohorts[0].settings.token_cap)


def _jobs(queue: Queue, cluster_cpus: int) -> int:
    everyone = [cohort.settings for cohort in queue.cohorts]
    if any(settings.traits.one_at_a_time for settings in everyone):
        return 1
    if all(settings.player_kind in _COMPUTES for settings in everyone):
        quick = all(settings.policy in ("first", "random") for settings in everyone)
        worthwhile = len(queue.lanes) // (QUICK_RUNS_PER_PROCESS if quick else 1)
        usual = cluster_cpus or min(os.cpu_count() or 1, worthwhile)
    else:
        usual = MODEL_JOBS
    return max(1, min(everyone[0].jobs or usual, len(queue.lanes)))


def _with_runs(folders: Sequence[Path]) -> list[Path]:
    return [folder for folder in folders if logged_runs(folder)]


def _say_incomplete(state: str, budget: Budget) -> None:
    advice = f"Stopped: {budget.stopped}" if budget.stopped else "To go on, run the same command"
    ProgressBoard().say(f"Incomplete: {state}. {advice}.")
