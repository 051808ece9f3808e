"""The first line of a run's log, in any game."""

import time
from typing import Any

from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.cohorts.schedule import workplace
from spire_mcp.records.entries import VERSION, Header, Mark, RunKey
from spire_mcp.records.log import Log, LogWriter
from spire_mcp.records.options.minting import new_seed
from spire_mcp.records.settings import HARNESS_VERSION, RULES_VERSION, package_version


def start_log(
    cohort: Cohort,
    key: RunKey,
    marks: list[Mark],
    client: str,
    about: dict[str, str],
    **found: Any,
) -> Log:
    """`found` has the true seed and settings, where they may not be those that were asked for.

    A seed that the game does not tell is found as "".
    """
    settings = cohort.settings.for_log()
    if "ascension" in settings:
        settings["ascension"] = cohort.ascension_of(key)
    del settings["seeds"]
    asked = settings | {"seed": cohort.seed_of(key)}
    not_set = {
        name: str(asked[name])
        for name, value in found.items()
        if asked.get(name) not in (None, value)
    }
    seed = found.pop("seed", asked["seed"])
    played_before = key.episode > len(cohort.settings.seeds) > 0 and "seed" not in not_set
    if played_before or (seed and "unsupervised" in marks and cohort.has_played(seed)):
        marks = [*marks, "repeated"]
    header = Header(
        version=VERSION,
        rules=RULES_VERSION,
        harness=HARNESS_VERSION,
        package=package_version(),
        cohort=cohort.name,
        key=key,
        seed=new_seed() if seed is None else seed,
        player=cohort.player,
        settings=settings | found,
        started=round(time.time(), 3),
        marks=tuple(marks),
        client=client,
        workplace=workplace(),
        about=cohort.settings.traits.for_log() | about,
        bank=cohort.bank_for(key),
        origin=cohort.origin_of(key),
        not_set=not_set,
    )
    if cohort.keeps_logs:
        LogWriter.create(cohort.log_path(key), header).close()
    return Log(header)
