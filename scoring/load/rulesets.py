"""The rules that a log was played under."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.remix.stored import read_ruleset
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.records.cohorts.cohort import RULESET
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import REMIX_VERSION


def logged_ruleset(settings: Mapping[str, Any], folder: Path) -> Ruleset:
    """`settings` are the log's, and `folder` holds it.

    A log that was copied without its cohort's ruleset replays while the generator is the same.
    """
    if not (seed := settings.get("remix")):
        return STANDARD
    path = folder / RULESET
    if not os.path.lexists(path) and settings.get("remix_version") == REMIX_VERSION:
        return remixed(str(seed))
    try:
        return read_ruleset(path)
    except ValueError as error:
        raise BadInput(f"a remixed run needs its cohort's ruleset: {error}") from None
