"""Checking a cohort whole: its logs, transcripts and reskin. Every official score passes here."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from spire_mcp.records.cohorts.cohort import NAMES, RESKIN, STORED_FILES
from spire_mcp.records.effects import Played
from spire_mcp.records.entries import Call, Header
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import Log, read_log
from spire_mcp.records.options.identity import BASELINE
from spire_mcp.records.settings import RESKINS
from spire_mcp.records.suite import ANY_SEED, positions_digest
from spire_mcp.records.transcript import read_transcript
from spire_mcp.runner.verification.transcripts import transcript_faults
from spire_mcp.scoring.load.logs import transcript_of
from spire_mcp.scoring.load.names import names_of
from spire_mcp.scoring.load.runs import ScoredRun, Setup
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.official import Verdict

if TYPE_CHECKING:
    from spire_mcp.reskins.reskin import Reskin


def verify_cohort(
    cohort: ScoredCohort, on_log: Callable[[Path, str | None], None] = lambda path, difference: None
) -> Verdict:
    """`on_log` is told each log's first difference from its replay, or None, as it is found."""
    # Most scores need no replay, so the engine is loaded only here.
    from spire_mcp.runner.verification.logs import first_difference

    faults: list[str] = []
    headers: list[Header] = []
    try:
        reskin = _checked_reskin(cohort.setup)
    except BadInput as error:
        reskin, faults = None, [str(error)]
    for run in sorted(cohort.all_runs, key=lambda run: run.path):
        path = Path(run.path)
        try:
            log = read_log(path)
            headers.append(log.header)
            difference = first_difference(log, path)
        except BadInput as error:
            difference = str(error)
        on_log(path, difference)
        if difference:
            faults.append(f"the log of {run.key} does not replay: {difference}")
            continue
        if reskin and (name := next(_real_names_shown(log, reskin), None)):
            faults.append(f"{run.key} was shown real names, such as {name}")
        if fault := _transcript_fault(run, log):
            faults.append(f"the transcript of {run.key} does not match its log: {fault}")
    if not _origins_agree(cohort, headers):
        faults.append("a start or a par in the logs is not the one that the settings name")
    return Verdict(faults, digest_of(cohort))


def _origins_agree(cohort: ScoredCohort, headers: Sequence[Header]) -> bool:
    """The label of a start or suite ends in a digest. A suite's needs a log of each position."""
    settings = cohort.setup.settings
    if start := settings.get("start"):
        return all(positions_digest([(each.seed, each.origin)]) in start for each in headers)
    if not cohort.setup.suite or cohort.setup.suite.endswith(ANY_SEED):
        return True
    by_episode = {header.key.episode: (header.seed, header.origin) for header in headers}
    if any(by_episode[each.key.episode] != (each.seed, each.origin) for each in headers):
        return False
    is_whole = cohort.manifest and len(by_episode) * settings["trials"] == cohort.manifest.planned
    positions = (by_episode[episode] for episode in sorted(by_episode))
    return not is_whole or cohort.setup.suite.endswith(f"{positions_digest(positions)})")


def digest_of(cohort: ScoredCohort) -> str:
    """The SHA-256 of what `sha256sum` prints for the cohort's files, sorted by name."""
    logs = [Path(run.path) for run in cohort.all_runs]
    stored = (cohort.setup.folder / name for name in STORED_FILES)
    listing = hashlib.sha256()
    for path in sorted([*logs, *map(transcript_of, logs), *stored], key=lambda path: path.name):
        try:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            continue
        listing.update(f"{digest}  {path.name}\n".encode(errors="replace"))
    return f"sha256:{listing.hexdigest()}"


def _checked_reskin(setup: Setup) -> "Reskin | None":
    """None for a user's own mapping, of which the logs keep only the file's name."""
    from spire_mcp.games.spire.names import checked_reskin, stored_reskin

    choice, path = setup.settings.get("reskin", BASELINE["reskin"]), setup.folder / RESKIN
    if setup.other_game or choice not in RESKINS:
        return None
    reskin = stored_reskin(path, choice) if path.exists() else checked_reskin(choice)
    listed = {str(kind): names for kind, names in reskin.mapping.names.items()}
    for kind, names in names_of(setup).items():
        if any(listed.get(kind, {}).get(id, shown) != shown for id, (_, shown) in names.items()):
            raise BadInput(f"{setup.folder / NAMES} does not list the names of the {choice} reskin")
    return reskin


def _real_names_shown(log: Log, reskin: "Reskin") -> Iterator[str]:
    """The stored reskin may have been swapped and put back, but the replies show what was used."""
    names = reskin.to_dict()["card"]
    for call in (entry for entry in log.entries if isinstance(entry, Call)):
        for effect in (effect for step in call.steps for effect in step.effects):
            if isinstance(effect, Played) and effect.card.id in names:
                real, shown = names[effect.card.id]
                if real in call.text and shown not in call.text:
                    yield real


def _transcript_fault(run: ScoredRun, log: Log) -> str | None:
    path = transcript_of(Path(run.path))
    if not (run.setup.by_reference_client and path.exists()):
        return None
    try:
        return next(transcript_faults(list(read_transcript(path)), log), None)
    except BadInput as error:
        return str(error)
