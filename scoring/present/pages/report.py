"""The report: one HTML file that needs nothing else and names no folder of this machine."""

import base64
import gzip
import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, takewhile
from pathlib import Path

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import spread
from spire_mcp.records.review import review_path
from spire_mcp.scoring.analysis.analyses import Analyst
from spire_mcp.scoring.load import cache
from spire_mcp.scoring.load.activity import stopped_runs
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.load.watcher import Snapshot
from spire_mcp.scoring.metrics.cohorts import ScoredCohort, counted
from spire_mcp.scoring.metrics.compare import compare
from spire_mcp.scoring.metrics.learning import overall
from spire_mcp.scoring.metrics.official import Verifier
from spire_mcp.scoring.metrics.scores import score
from spire_mcp.scoring.metrics.sweeps import in_sweeps
from spire_mcp.scoring.present import wording
from spire_mcp.scoring.present.output import analysed
from spire_mcp.scoring.present.pages import render
from spire_mcp.scoring.present.pages.figures import export
from spire_mcp.scoring.present.pages.figures.catalog import figures_of
from spire_mcp.scoring.present.pages.figures.chart import COLOURS, Series
from spire_mcp.scoring.present.pages.figures.studies import study_figures
from spire_mcp.scoring.present.pages.overview import Overview, Palette, id_of, series_of
from spire_mcp.scoring.present.pages.replay.glossary import NO_GLOSSARY, glossary_of
from spire_mcp.scoring.present.pages.replay.replayer import Replayer, replay_id
from spire_mcp.scoring.present.terminal import printable

WORTH_WORKERS = 200  # replays
_FOLDERS_OF_A_PATH = re.compile(r"""(?<![\w:/.~])(?:[A-Za-z]:\\|/)(?:[^\s/\\'"]+[/\\])+""")


class Report:
    def __init__(self, library: Library, verify: Verifier, replay_bytes: int) -> None:
        self._library, self._verify = library, verify
        self._packs: dict[str, str] = {}
        self._replays: dict[str, bytes] = {}  # by id
        cohorts, analyses = analysed(library, Analyst())
        folders = {Path.home(), *(cohort.setup.folder.parent for cohort in cohorts)}
        folders |= {Path(path).parent.parent for path in library.skipped}
        self._private = sorted(f"{it}{os.sep}" for it in folders if it.name)
        self._shareable = partial(_without_folders, self._private)
        self._stopped = {run: self._shareable(why) for run, why in stopped_runs(cohorts).items()}
        missing = self._add_replays(cohorts, replay_bytes)
        cohorts = library.cohorts()  # without any run whose replay proved damaged
        scores = [score(cohort, verify, analyses.get(cohort.name)) for cohort in cohorts]
        for each in scores:
            each.not_official_because = list(map(self._shareable, each.not_official_because))
        self.remark = f"No room for {counted(missing, 'replay')}: raise --replay-mb." * (
            missing > 0
        )
        skipped = [f"Skipped: {self._shareable(reason)}" for reason in library.skipped.values()]
        notes = list(
            filter(None, [wording.left_out_remark(library.left_out), self.remark, *skipped])
        )
        now = Snapshot(cohorts, scores, notes, self._stopped)
        self._overview = Overview(now, Palette(), self._shareable)

    def page(self) -> bytes:
        for setting, entrants in self._overview.settings.items():
            figures = self._overview.figures(setting, [each.score for each in entrants])
            self._pack(f"figures/{id_of(setting)}", msgspec.json.encode(figures))
            if figures["figures"] and "vega" not in self._packs:
                self._pack("vega", export.vega_script())
        page = render.page(render.parts(self._overview), self._packs, {"live": False})
        return render.with_replays(page, self._replays)

    def figure_files(self) -> Iterator[tuple[str, bytes]]:
        """Each file's name and contents."""
        for setting, entrants in self._overview.settings.items():
            series = series_of(each for each in entrants if each.drawn)
            yield from export.files_of(figures_of([e.score for e in entrants]), setting, series)
        scores = [each.score for entrants in self._overview.settings.values() for each in entrants]
        cohorts = self._library.cohorts()
        comparisons = compare(in_sweeps(cohorts), self._verify)
        for figure in study_figures(scores, comparisons, overall(cohorts)):
            names = dict.fromkeys(str(row["cohort"]) for row in figure.rows)
            colours = zip(names, cycle(COLOURS), strict=False)
            series = {name: Series(printable(name), colour) for name, colour in colours}
            yield from export.files_of([figure], "", series)

    def _add_replays(self, cohorts: Sequence[ScoredCohort], room: int) -> int:
        """Every cohort's first run, then every second, while there is room. Returns the rest."""
        queue = [(n, cohort, run) for cohort in cohorts for n, run in enumerate(cohort.all_runs)]
        queue.sort(key=lambda item: item[0])
        glossaries = {cohort.name: self._add_glossary(cohort) for cohort in cohorts if room > 0}
        calls = (
            (run, it.title, glossaries[it.name], self._stopped.get(run.path, ""), self._private)
            for _, it, run in takewhile(lambda _: room > 0, queue)
        )
        done = 0
        for replay in spread(_packed_replay, calls, room > 0 and len(queue) >= WORTH_WORKERS):
            if room <= 0:  # The workers had begun a few more.
                continue
            run, done = queue[done][2], done + 1
            if isinstance(replay, BadInput):
                self._library.skip(run.path, str(replay))
            else:
                self._replays[replay_id(run)] = replay
                room -= len(replay)
        return len(queue) - done

    def _add_glossary(self, cohort: ScoredCohort) -> str:
        """Returns its id. Most cohorts share one glossary, which is stored once."""
        try:
            glossary = glossary_of(cohort.setup)
        except BadInput as error:
            self._library.skip(str(cohort.setup.folder), str(error))
            glossary = NO_GLOSSARY
        id = hashlib.sha256(glossary).hexdigest()[:12]
        if f"glossary/{id}" not in self._packs:
            self._pack(f"glossary/{id}", glossary)
        return id

    def _pack(self, name: str, data: bytes) -> None:
        self._packs[name] = _packed(data).decode()


def _packed_replay(
    run: ScoredRun, cohort: str, glossary: str, stopped: str, private: list[str]
) -> bytes | BadInput:
    stamps = [run.stamp, cache.stamp_of(str(review_path(Path(run.path))))]
    entry = cache.Entry(f"replay {run.path}")
    made_from = stamps, cohort, glossary, stopped, private
    if (stored := entry.load()) and stored[0] == made_from:
        return bytes(stored[1])
    try:
        replay = Replayer(run).replay(run, cohort)
    except BadInput as error:
        return error
    replay.stopped = stopped
    for words in (replay.last_words, *(step.words for step in replay.steps if step.words)):
        for at, (kind, text) in enumerate(words):
            if kind == "trouble":
                words[at] = kind, _without_folders(private, text)
    packed = _packed(msgspec.json.encode({"replay": replay, "glossary": glossary}))
    if cache.worth_keeping(stamps):
        entry.save((made_from, packed))
    return packed


def _packed(data: bytes) -> bytes:
    return base64.b64encode(gzip.compress(data, 6, mtime=0))


def _without_folders(private: Sequence[str], message: str) -> str:
    """The known folders go first, since a name with a space in it would defeat the pattern."""
    for folder in sorted(private, key=len, reverse=True):
        message = message.replace(folder, "")
    return _FOLDERS_OF_A_PATH.sub("", message)
