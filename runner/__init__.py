"""From settings to a finished cohort: planning, scheduling, and connecting a player to a game."""

from typing import Any

from spire_mcp.records.errors import BadInput

__all__ = ["BadInput", "bench"]


def bench(**options: Any) -> dict[str, Any]:
    """Play a cohort, or go on with it, and return its scores as `bench --json` prints them.

    The keywords are the options of `spire-mcp bench`, as in `bench(policy="greedy", seeds=3)`.
    Progress goes to stderr. A mistake in the options raises `BadInput`.
    """
    # Imported here, because `serve` imports this package and must start quickly.
    from spire_mcp.runner import benchmark
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.present.output import scores_json

    options.pop("json", None)
    if options.pop("dry_run", False):
        return {"dry_run": benchmark.preview(options)}
    outcome = benchmark.play(options)
    if outcome.interrupted:
        raise KeyboardInterrupt
    return scores_json(outcome.folders, verify_cohort)
