"""Whether a cohort's score is official, and how an official score differs from the paper's."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, get_args

from spire_mcp.records.options import identity
from spire_mcp.records.options.minting import MINTED, seeds_of_nonce, standard_seeds
from spire_mcp.records.options.player import Effort
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup
from spire_mcp.scoring.metrics.cohorts import ScoredCohort, counted

MAIN_CONFIGURATION: dict[str, Any] = {**identity.BASELINE, "protocol": True}
EFFORTS: tuple[str, ...] = get_args(Effort)
# These say who plays and where, not how. The seeds are checked on their own.
_FREE = {"name", "model", "policy", "host", "bot", "agent", "game", "context_window"}
_OF_SEEDS = {"seeds", "minted", "seed_nonce", "episodes"}
_MARKS = {
    "unsupervised": "the player may have had tools other than the game's",
    "repeated": "the player had met a seed before",
    "attached": "a run was under way before its log began",
    "touched": "a person made a move",
    "replayed": "a floor was played again after the game crashed",
    "raw": "the player saw the mod's own messages",
}


class Verdict(NamedTuple):
    faults: list[str]
    digest: str  # of the files that were checked


# What a watcher shows of a candidate until its replay has ended.
CHECKING = Verdict(["its logs are still being replayed and checked"], "")

# Replays a cohort and checks its files against each other. That takes the engine, which scoring
# does not import, so the caller hands it in.
Verifier = Callable[[ScoredCohort], Verdict]


def judge(cohort: ScoredCohort, verify: Verifier) -> Verdict:
    """Why the score is not official, or else its digest. Only a candidate is worth replaying."""
    if cohort.setup.game == HUMAN:
        return Verdict(["a person's own runs"], "")
    if not cohort.setup.has_floors:
        return Verdict(["another game"], "")
    if cohort.setup.other_game:
        failed = filter(None, cohort.checks().values())
        return Verdict(["another game", *_marked(cohort.runs), *failed], "")
    if cohort.setup.suite or cohort.setup.settings.get("start"):
        what = "a suite's fights" if cohort.setup.suite else "runs that began on a later floor"
        failed = filter(None, cohort.checks().values())
        return Verdict([f"{what}, not whole runs", *failed, *false_claims(cohort)], "")
    if cohort.setup.settings.get("remix"):
        failed = filter(None, cohort.checks().values())
        return Verdict(["a remix, not the standard rules", *failed, *false_claims(cohort)], "")
    if objections := [*_objections(cohort), *false_claims(cohort)] or _edited_settings(
        cohort.setup
    ):
        return Verdict(list(dict.fromkeys(objections)), "")
    verdict = verify(cohort)
    return Verdict(verdict.faults, "") if verdict.faults else verdict


def departures(cohort: ScoredCohort) -> list[str]:
    """What sets even an official score apart from those in the paper."""
    seeds = "ten newly minted" if cohort.setup.settings["minted"] else "the standard ten"
    embedded = cohort.setup.game == "embedded"
    return [
        f"seeds ({seeds})",
        "prompts (our own wording)",
        "themed names (our own mapping)",
        *(["back end (the embedded engine, not the real game)"] if embedded else []),
    ]


def false_claims(cohort: ScoredCohort) -> Iterator[str]:
    """Ways in which the runs are not what their settings say."""
    setup, runs = cohort.setup, cohort.all_runs
    nonce = setup.settings["seed_nonce"]
    if nonce and not {run.seed for run in runs} <= set(seeds_of_nonce(str(nonce))):
        yield "the fresh seeds do not follow from their nonce"
    if not setup.by_reference_client:
        return
    yield from filter(None, [cohort.mixed_models()])
    asked = str(setup.settings["effort"])
    sent = {effort for run in runs if run.spend for effort in run.spend.efforts}
    if low := sorted(
        {effort for effort, top in sent if not (top or _reaches(effort, asked, setup))}
    ):
        yield f"the model ran at effort {' and '.join(e or 'none' for e in low)}, below {asked}"


def _reaches(effort: str, asked: str, setup: Setup) -> bool:
    if asked == "unset" or asked not in EFFORTS:
        return asked == "unset"
    least = EFFORTS.index(asked)
    if setup.harness == 1:
        # Its transcripts do not say what a model's top level was. In the paper, a model takes no
        # level at all or reaches `high` at least.
        return not effort or effort in EFFORTS[min(least, EFFORTS.index("high")) :]
    return effort in EFFORTS[least:]


def _objections(cohort: ScoredCohort) -> Iterator[str]:
    settings, runs = cohort.setup.settings, cohort.runs
    if not cohort.setup.by_reference_client:
        yield "not played by the reference client"
    else:
        if silent := sum(not (run.spend and run.spend.errors_counted) for run in runs):
            yield f"no transcript of the reference client for {counted(silent, 'run')}"
        if arms := _arms(settings):
            yield f"not the main configuration ({', '.join(arms)})"
    if not _on_official_seeds(cohort):
        yield "not the ten standard seeds, or ten from --seeds fresh"
    elif settings["minted"] and not settings["seed_nonce"]:
        yield "the fresh seeds have no nonce to show that nobody chose them"
    yield from _marked(runs)
    yield from filter(None, cohort.checks().values())
    if cohort.setup.by_reference_client and not cohort.superseded:
        yield from (f"{run.key} is not the first try" for run in runs if run.key.attempt > 1)
    yield from (f"the log of {run.key} is not closed" for run in runs if not run.closed)


def _marked(runs: Sequence[ScoredRun]) -> list[str]:
    return [_MARKS.get(mark, mark) for mark in sorted({m for run in runs for m in run.marks})]


def _arms(settings: dict[str, Any]) -> list[str]:
    """A setting that this version does not know may be anything, so it counts as a departure."""
    return [
        f"{name} is {value}"
        for name, value in settings.items()
        if name not in _FREE | _OF_SEEDS and value != MAIN_CONFIGURATION.get(name)
    ]


def _official_seeds(setup: Setup) -> tuple[str, ...]:
    nonce = setup.settings["seed_nonce"]
    return seeds_of_nonce(str(nonce)) if nonce else standard_seeds(MINTED)


def _on_official_seeds(cohort: ScoredCohort) -> bool:
    """Their order counts too, since each run hands its memory to the next."""
    settings = cohort.setup.settings
    if cohort.planned != MINTED or settings["episodes"] not in (None, MINTED):
        return False
    if settings["minted"] and not settings["seed_nonce"]:
        return True  # There is nothing to check them against, which is an objection of its own.
    by_episode = dict(enumerate(_official_seeds(cohort.setup), 1))
    return all(run.seed == by_episode.get(run.key.episode) for run in cohort.all_runs)


def _edited_settings(setup: Setup) -> list[str]:
    """A cohort's name ends in a digest of its settings, which shows if they were edited since."""
    settings = identity.without_baseline(setup.settings | {"seeds": list(_official_seeds(setup))})
    versions = {"rules": setup.rules} | ({"harness": setup.harness} if setup.harness > 1 else {})
    if setup.name.endswith(identity.digest(settings | versions)):
        return []
    return ["the settings in its logs are not those that it was named for"]
