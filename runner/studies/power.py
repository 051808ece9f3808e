"""What `power` answers: from a pilot's logs, or from the paper and a dry run."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.metrics.power import Measure, Need, needs_like_paper, needs_like_pilots
from spire_mcp.scoring.present.output import cohorts_in


def needs(
    measure: Measure, difference: float, pilots: Sequence[Path], model: Mapping[str, Any]
) -> list[Need]:
    """`model` holds options of `bench`. No model is called."""
    if pilots and model:
        raise BadInput("give a pilot's logs or --model, not both: the pilot has its own costs")
    if pilots:
        return needs_like_pilots(cohorts_in(Library.load(pilots), pilots), measure, difference)
    if not model:
        return needs_like_paper(measure, difference)
    from spire_mcp.runner.benchmark import dry_runs

    if "model" not in model:
        raise BadInput("--price needs --model")
    [(_, preview)] = dry_runs(model)
    costs = [None if run.unpriced_tokens else run.dollars for run in preview.one_run]
    return needs_like_paper(measure, difference, costs)
