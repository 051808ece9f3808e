"""Whether a player explores from one episode to the next: repeated actions, and recovery."""

from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from spire_mcp.records.log import read_log
from spire_mcp.scoring.analysis.shares import Share, Shares
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.learning import by_episode


class Exploration(Struct, frozen=True):
    action_similarity: Share  # of consecutive episodes, from 0 to 1
    recovery: Share  # how often a fall in score was followed by a new best


def exploration_of(cohort: ScoredCohort) -> Exploration | None:
    """For a cohort that plays one seed again and again."""
    scores = by_episode(cohort)
    if scores is None or not cohort.has_one_seed:
        return None
    shares = Shares()
    for trial in cohort.trials:
        for one, other in pairwise(map(_commands, trial)):
            shares.add("alike", SequenceMatcher(None, one, other, autojunk=False).ratio())
    for values in scores.trials:
        for now in range(1, len(values) - 1):
            if values[now] < values[now - 1]:
                shares.add("recovered", values[now + 1] > max(values[: now + 1]))
    return Exploration(shares["alike"], shares["recovered"])


def _commands(run: ScoredRun) -> list[str]:
    steps = (step for entry in read_log(Path(run.path)).entries for step in entry.steps)
    return [step.command for step in steps if not step.automatic]
