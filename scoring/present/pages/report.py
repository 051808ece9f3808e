"""The report: one HTML file that needs nothing else."""

import base64
import gzip
import hashlib
from collections.abc import Sequence

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.analysis.analyses import Analyst
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.metrics.cohorts import Cohort, counted
from spire_mcp.scoring.metrics.official import Verifier
from spire_mcp.scoring.metrics.scores import score
from spire_mcp.scoring.present import wording
from spire_mcp.scoring.present.output import analysed
from spire_mcp.scoring.present.pages import render
from spire_mcp.scoring.present.pages.replay.glossary import NO_GLOSSARY, glossary_of
from spire_mcp.scoring.present.pages.replay.replayer import Replayer, replay_id


def build_report(library: Library, verify: Verifier, replay_bytes: int) -> tuple[str, str]:
    """The page, and a remark if it has no room for every replay."""
    cohorts, analyses = analysed(library, Analyst())
    packs, missing = _replays(library, cohorts, replay_bytes)
    cohorts = library.cohorts()  # without any run whose replay proved damaged
    scores = [score(cohort, verify, analyses.get(cohort.name)) for cohort in cohorts]
    no_room = f"No room for {counted(missing, 'replay')}: raise --replay-mb." if missing else ""
    skipped = [f"Skipped: {reason}" for reason in library.skipped.values()]
    notes = [
        note for note in (wording.left_out_remark(library.left_out), no_room, *skipped) if note
    ]
    standings, details = render.standings(cohorts, scores, notes), render.details(cohorts, scores)
    return render.page(standings, details, packs, {"live": False}), no_room


def _replays(library: Library, cohorts: Sequence[Cohort], room: int) -> tuple[dict[str, str], int]:
    """Every cohort's first run, then every second, and so on while there is room."""
    queue = [(n, cohort, run) for cohort in cohorts for n, run in enumerate(cohort.all_runs)]
    queue.sort(key=lambda item: item[0])
    packs: dict[str, str] = {}
    glossaries: dict[str, str] = {}
    for done, (_, cohort, run) in enumerate(queue):
        if room <= 0:
            return packs, len(queue) - done
        try:
            replay = Replayer(run).replay(run, cohort.name)
        except BadInput as error:
            library.skip(run.path, str(error))
            continue
        if cohort.name not in glossaries:
            glossaries[cohort.name] = _add_glossary(packs, library, cohort)
        pack = _packed(msgspec.json.encode({"replay": replay, "glossary": glossaries[cohort.name]}))
        packs[f"replay/{replay_id(run)}"] = pack
        room -= len(pack)
    return packs, 0


def _add_glossary(packs: dict[str, str], library: Library, cohort: Cohort) -> str:
    """Returns its id. Most cohorts share one glossary, which is stored once."""
    try:
        glossary = glossary_of(cohort.setup)
    except BadInput as error:
        library.skip(str(cohort.setup.folder), str(error))
        glossary = NO_GLOSSARY
    id = hashlib.sha256(glossary).hexdigest()[:12]
    if f"glossary/{id}" not in packs:
        packs[f"glossary/{id}"] = _packed(glossary)
    return id


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
