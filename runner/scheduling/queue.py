"""Works through a command's unfinished runs: chains in order, the rest side by side."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import groupby

import anyio

from spire_mcp.clients.budget import Budget, Spend, Stop
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.progress import ProgressBoard, ProgressLine
from spire_mcp.clients.run_context import ungrouped
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.runner.scheduling.costs import count_earlier_calls, paid_for

# Plays one run to its end, here or anywhere else that leaves its logs in the cohort's folder.
PlayRun = Callable[[Cohort, RunKey, ProgressLine], Awaitable[None]]


def lanes(cohort: Cohort) -> list[list[RunKey]]:
    """The unfinished runs, in lists that must each be played in order."""
    pending = cohort.pending()
    if cohort.chained:
        return [list(chain) for _, chain in groupby(pending, lambda key: key.trial)]
    return [[key] for key in pending]


class Queue:
    def __init__(self, cohorts: Sequence[Cohort], budget: Budget) -> None:
        self.cohorts = cohorts
        self.budget = budget
        self.lanes = [(cohort, lane) for cohort in cohorts for lane in lanes(cohort)]
        self.planned = sum(cohort.settings.planned for cohort in cohorts)
        self.left = sum(len(lane) for _, lane in self.lanes)
        for cohort in cohorts:
            count_earlier_calls(cohort.folder, cohort.settings, budget, ProgressBoard().say)

    def __str__(self) -> str:
        spent = f", {self.budget.spent}" if self.budget.spent.calls else ""
        return f"{self.planned - self.left} of {self.planned} runs finished{spent}"

    async def play(self, play_run: PlayRun, jobs: int, board: ProgressBoard) -> None:
        waiting = iter(self.lanes)

        async def work() -> None:
            for cohort, lane in waiting:
                for key in lane:
                    if self.budget.stopped or not await self._play(play_run, cohort, key, board):
                        break

        with ungrouped():
            async with anyio.create_task_group() as workers:
                for _ in range(jobs):
                    workers.start_soon(work)

    async def _play(
        self, play_run: PlayRun, cohort: Cohort, key: RunKey, board: ProgressBoard
    ) -> bool:
        with board.line(self._name(cohort, key)) as line:
            line.spent = sum(paid_for(cohort.transcript_path(key)), Spend())
            try:
                await play_run(cohort, key, line)
            except Stop as stop:
                # The others stop before their next model call, so none in flight is wasted.
                self.budget.stopped = self.budget.stopped or str(stop)
                board.say(f"{line}  stopped")
                return False
            except RunFailed as failure:
                board.say(f"{line}  harness failure: {failure}")
                return False
            summary = cohort.summary(key)
            if summary is None or summary.outcome == "failed":
                board.say(f"{line}  harness failure: see {cohort.log_path(key)}")
                return False
            by_score = not cohort.settings.traits.has_floors
            board.say(f"{line}  {f'score {summary.score:g}' if by_score else summary.outcome}")
            self.left -= 1
            return True

    def _name(self, cohort: Cohort, key: RunKey) -> str:
        settings = cohort.settings
        trial = f"trial {key.trial} " if settings.trials > 1 else ""
        episodes = settings.episodes or len(settings.seeds)
        name = f"{trial}{key.episode:{len(str(episodes))}}/{episodes}"
        if not settings.traits.title:  # Such a game may draw its own seed, which the log holds.
            name += f" {cohort.seed_of(key):13}"
        return f"{cohort.name} {name}" if len(self.cohorts) > 1 else name
