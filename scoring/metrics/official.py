"""Whether a cohort's score is official, and how an official score differs from the paper's."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.records.minting import standard_seeds
from spire_mcp.records.settings import validate
from spire_mcp.scoring.load.runs import HUMAN
from spire_mcp.scoring.metrics.cohorts import Cohort, counted

SEEDS = 10
# These say who plays and where, not how.
_FREE = {"name", "model", "policy", "host", "bot", "agent", "game", "context_window"}
_OF_SEEDS = {"seeds", "minted", "episodes"}  # checked on their own
_MARKS = {
    "unsupervised": "the player may have had tools other than the game's",
    "repeated": "the player had met a seed before",
    "attached": "a run was under way before its log began",
    "touched": "a person made a move",
    "replayed": "a floor was played again after the game crashed",
    "raw": "the player saw the mod's own messages",
}


def objections(cohort: Cohort) -> list[str]:
    """Why the score is not official. Empty if it is."""
    if cohort.setup.game == HUMAN:
        return ["a person's own runs"]
    if not cohort.setup.has_floors:
        return ["another game"]
    return list(_objections(cohort)) or list(_audit(cohort))


def departures(cohort: Cohort) -> list[str]:
    """What sets even an official score apart from those in the paper."""
    seeds = "ten newly minted" if cohort.setup.settings.get("minted") else "the standard ten"
    embedded = cohort.setup.game == "embedded"
    return [
        f"seeds ({seeds})",
        "prompts (our own wording)",
        "themed names (our own mapping)",
        *(["back end (the embedded engine, not the real game)"] if embedded else []),
    ]


def _objections(cohort: Cohort) -> Iterator[str]:
    settings, runs = cohort.setup.settings, cohort.runs
    if not settings.get("model") or settings.get("host"):
        yield "not played by the reference client"
    else:
        if silent := sum(not (run.spend and run.spend.judged) for run in runs):
            yield f"no transcript of the reference client for {counted(silent, 'run')}"
        main = _main_configuration()
        if arms := [f"{k} is {v}" for k, v in settings.items() if main.get(k, v) != v]:
            yield f"not the main configuration ({', '.join(arms)})"
    if not _on_official_seeds(cohort):
        yield "not the ten standard seeds, or ten from --seeds fresh"
    yield from (_MARKS.get(mark, mark) for mark in sorted({m for run in runs for m in run.marks}))
    yield from filter(None, cohort.checks().values())


@cache
def _main_configuration() -> dict[str, Any]:
    settings = validate({"protocol": True}).for_log()
    return {name: value for name, value in settings.items() if name not in _FREE | _OF_SEEDS}


def _on_official_seeds(cohort: Cohort) -> bool:
    played = {run.seed for run in cohort.all_runs}
    listed = cohort.manifest.settings.get("seeds") if cohort.manifest else None
    seeds = set(map(str, listed)) if isinstance(listed, list) else played
    if len(seeds) != SEEDS or cohort.planned != SEEDS or not played <= seeds:
        return False
    return bool(cohort.setup.settings.get("minted")) or seeds == set(standard_seeds(SEEDS))


def _audit(cohort: Cohort) -> Iterator[str]:
    """Other scores take a log's last line on trust. Here it is worked out again."""
    for run in cohort.runs:
        try:
            log = read_log(Path(run.path))
            if log.summary is None:
                yield f"the log of {run.key} is not closed"
            elif log.summary != log.summarize():
                yield f"the summary of {run.key} does not follow from its log"
        except BadInput:
            yield f"the log of {run.key} is damaged"
