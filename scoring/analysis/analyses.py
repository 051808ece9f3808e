"""All the analyses of some cohorts, made in one pass over each run's files."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from spire_mcp.records.entries import counted
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.scoring.analysis import combat
from spire_mcp.scoring.analysis.agentic import AgenticScore, agentic_score
from spire_mcp.scoring.analysis.chain import Chain, chain_of
from spire_mcp.scoring.analysis.floors import Floor, human_floors, logged_floors
from spire_mcp.scoring.analysis.forecasts import Forecasts, ForecastTally, score_forecasts
from spire_mcp.scoring.analysis.predictions import predictions_of
from spire_mcp.scoring.analysis.recognition import Recognition, RecognitionTally, own_texts
from spire_mcp.scoring.analysis.route import Route, RouteTally
from spire_mcp.scoring.analysis.scales import Scales, ScaleTally
from spire_mcp.scoring.analysis.shares import Share, Shares
from spire_mcp.scoring.load.logs import naming, transcript_records
from spire_mcp.scoring.load.names import names_of
from spire_mcp.scoring.load.run_files import read_run_file
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup
from spire_mcp.scoring.metrics.cohorts import Cohort


class Analyses(Struct, frozen=True):
    forecasts: Forecasts
    combat: dict[str, Share]
    scales: Scales
    route: Route
    chain: Chain
    recognition: Recognition | None  # None under the real names, or for a player with no words
    agentic_sts: AgenticScore


class _Tally:
    def __init__(self) -> None:
        self.runs: set[tuple[str, float, str]] = set()
        self.forecasts = ForecastTally()
        self.combat = Shares()
        self.scales = ScaleTally()
        self.route = RouteTally()
        self.recognition: RecognitionTally | None = None

    def add(self, run: ScoredRun) -> None:
        path = Path(run.path)
        floors = human_floors(read_run_file(path)) if run.setup.game == HUMAN else self._log(run)
        combat.add_hallway_fights(self.combat, floors)
        self.scales.add(run, floors)
        self.route.add(floors)

    def _log(self, run: ScoredRun) -> list[Floor]:
        log = read_log(Path(run.path))
        with naming(run.path):
            entries = [entry for entry, _ in counted(log.entries)]
        if self.recognition:
            self.recognition.add(run, own_texts(entries, transcript_records(run)))
        predictions = predictions_of(run, entries)
        self.forecasts.add(predictions)
        for each in predictions:
            if each.kind == "hp_after_turn" and each.act == 1:
                self.combat.add("next_turn_hp_error", abs(each.said - each.actual))
        combat.add_turns(self.combat, entries)
        return logged_floors(entries)


class Analyst:
    """Keeps running totals, so that a later `analyse` reads only the runs that are new."""

    def __init__(self) -> None:
        self.skipped: dict[str, str] = {}  # the reason for each path
        self._tallies: dict[Setup, _Tally] = {}

    def analyse(self, cohorts: Sequence[Cohort]) -> dict[str, Analyses]:
        """The analyses by cohort name. Cohorts with no floors or no finished run have none."""
        by_game: dict[str, list[Cohort]] = defaultdict(list)
        for cohort in cohorts:
            if cohort.runs and cohort.setup.has_floors:
                by_game[cohort.setup.game].append(cohort)
        analyses = {}
        for group in by_game.values():
            tallies = [self._tally(cohort) for cohort in group]
            forecasts = score_forecasts([tally.forecasts for tally in tallies])
            for cohort, tally, own in zip(group, tallies, forecasts, strict=True):
                analyses[cohort.name] = Analyses(
                    forecasts=own,
                    combat={measure: tally.combat[measure] for measure in combat.MEASURES},
                    scales=tally.scales.result(),
                    route=tally.route.result(cohort.runs),
                    chain=chain_of(cohort),
                    recognition=tally.recognition.result() if tally.recognition else None,
                    agentic_sts=agentic_score(cohort.runs),
                )
        return analyses

    def _tally(self, cohort: Cohort) -> _Tally:
        runs = {(run.path, run.started, run.outcome): run for run in cohort.runs}
        tally = self._tallies.get(cohort.setup)
        if tally is None or not tally.runs <= runs.keys():
            tally = self._tallies[cohort.setup] = self._new_tally(cohort.setup)
        for key, run in runs.items():
            if key not in tally.runs:
                tally.runs.add(key)
                try:
                    tally.add(run)
                except BadInput as error:
                    self.skipped[run.path] = str(error)
        return tally

    def _new_tally(self, setup: Setup) -> _Tally:
        tally, settings = _Tally(), setup.settings
        writes = not (settings.get("policy") or settings.get("bot"))
        try:
            if writes and settings.get("reskin", "none") != "none" and (names := names_of(setup)):
                tally.recognition = RecognitionTally(names)
        except BadInput as error:
            self.skipped[str(setup.folder)] = str(error)
        return tally
