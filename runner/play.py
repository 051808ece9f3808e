"""Plays one run with the player that the settings name."""

from contextlib import closing

import anyio

from spire_mcp.clients.budget import Budget
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.policies import PolicyPlayer
from spire_mcp.clients.progress import ProgressLine
from spire_mcp.clients.run_context import Player, RunContext
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import Processes
from spire_mcp.records.settings import Settings
from spire_mcp.runner.connections import LocalConnection


def player_for(settings: Settings) -> Player:
    """Each kind is imported only when it plays: the providers' libraries take seconds."""
    match settings.player_kind:
        case "policy" if settings.policy:
            return PolicyPlayer(settings.policy)
        case "model":
            from spire_mcp.clients.reference.player import ModelPlayer

            return ModelPlayer(settings)
        case "agent":
            from spire_mcp.clients.agent import AgentPlayer

            return AgentPlayer(settings)
        case "host":
            from spire_mcp.clients.hosts.player import HostPlayer

            return HostPlayer(settings)
        case "bot":
            from spire_mcp.runner.players.bot import BotPlayer

            return BotPlayer(settings)
    raise BadInput(f"bench cannot play with --{settings.player_kind}")


def run_context(cohort: Cohort, key: RunKey, budget: Budget, line: ProgressLine) -> RunContext:
    seed = cohort.seed_of(key) or ""
    connection = LocalConnection(cohort, key)
    replay = f"/{key}" if key.trial > 1 or key.episode > len(cohort.settings.seeds) else ""
    return RunContext(
        cohort.run_id(key), seed, connection, cohort.transcript_path(key), budget, line, replay
    )


async def play_run(
    cohort: Cohort,
    key: RunKey,
    budget: Budget,
    line: ProgressLine,
    player: Player | None = None,
    searchers: Processes | None = None,
) -> None:
    """Play a run to its end on this machine. Runs can share their `player` and `searchers`."""
    settings = cohort.settings
    async with Processes(1, RunFailed) as own:
        with closing(run_context(cohort, key, budget, line)) as ctx:
            if settings.uses_expert:
                from spire_mcp.runner.players.expert import Expert

                # A search in this process would hold up the model calls of other runs.
                workers = (searchers or own) if settings.router else None
                ctx.policies["expert"] = Expert(LocalConnection(cohort, key), workers).pick
            await (player or player_for(settings)).play(ctx)


def play_in_worker(cohort: Cohort, key: RunKey) -> tuple[int, int, int]:
    """For a player that costs nothing. Returns the run's last floor, HP and max HP."""
    line = ProgressLine()
    anyio.run(play_run, cohort, key, Budget(0, 0), line)
    return line.floor, line.hp, line.max_hp
