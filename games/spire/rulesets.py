"""The ruleset of a cohort. A remix is stored with the runs, and must be the one in the settings."""

from functools import lru_cache

from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.remix.changes import changes_in
from spire_mcp.compendium.remix.stored import read_ruleset
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.records.cohorts.cohort import RULESET, Cohort
from spire_mcp.records.errors import BadInput


def ruleset_of(cohort: Cohort) -> Ruleset:
    if not (seed := cohort.settings.remix):
        return STANDARD
    path = cohort.stored(RULESET, lambda: remixed(seed).to_json().decode())
    try:
        if not _is_remix(ruleset := read_ruleset(path), seed):
            raise ValueError(f"{path} is not the remix that the settings name ({seed})")
    except ValueError as error:
        raise BadInput(f"{error}. Nothing was played. Delete it, and it is made anew") from None
    return ruleset


@lru_cache(8)
def _is_remix(ruleset: Ruleset, seed: str) -> bool:
    """Texts may differ, since a later release may have reworded them."""
    return not changes_in(ruleset, remixed(seed))
