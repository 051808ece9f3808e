"""All the analyses of some cohorts, made in one pass over each run's files."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from spire_mcp.records.entries import counted
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.scoring.analysis.agentic import AgenticScore, agentic_score
from spire_mcp.scoring.analysis.chain import Chain, MemoryEdits, chain_of
from spire_mcp.scoring.analysis.floors import FloorResult, human_floors, logged_floors
from spire_mcp.scoring.analysis.forecasts import Forecasts, ForecastTally, score_forecasts
from spire_mcp.scoring.analysis.play import card_picks, combat
from spire_mcp.scoring.analysis.play.card_picks import Agreement
from spire_mcp.scoring.analysis.play.decks import Decks, DeckTally, human_holdings, logged_holdings
from spire_mcp.scoring.analysis.play.route import RouteChoices, RouteTally
from spire_mcp.scoring.analysis.play.scales import Scales, ScaleTally
from spire_mcp.scoring.analysis.predictions import predictions_of
from spire_mcp.scoring.analysis.recognition import Recognition, RecognitionTally, own_texts
from spire_mcp.scoring.analysis.shares import Share, Shares
from spire_mcp.scoring.analysis.usage import PlayTime, PromptSizes, UsageTally, seconds_played
from spire_mcp.scoring.load.logs import naming, transcript_records
from spire_mcp.scoring.load.names import names_of
from spire_mcp.scoring.load.run_files import read_run_file
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup
from spire_mcp.scoring.metrics.cohorts import ScoredCohort


class Analyses(Struct, frozen=True):
    forecasts: Forecasts
    combat: dict[str, Share]
    scales: Scales
    route: RouteChoices
    chain: Chain
    recognition: Recognition | None  # None under the real names, or for a player with no words
    agentic_sts: AgenticScore
    decks: Decks
    card_picks: Agreement | None  # None unless people's runs were read too
    time: PlayTime | None
    prompts: PromptSizes | None


class _Tally:
    def __init__(self) -> None:
        self.runs: set[tuple[str, float, str]] = set()
        self.forecasts = ForecastTally()
        self.combat = Shares()
        self.scales = ScaleTally()
        self.route = RouteTally()
        self.recognition: RecognitionTally | None = None
        self.decks = DeckTally()
        self.picks: card_picks.Picks = Counter()
        self.usage = UsageTally()
        self.memory = MemoryEdits()

    def add(self, run: ScoredRun) -> None:
        floors = self._run_file(run) if run.setup.game == HUMAN else self._log(run)
        combat.add_hallway_fights(self.combat, floors)
        self.scales.add(run, floors)
        self.route.add(floors)

    def _run_file(self, run: ScoredRun) -> list[FloorResult]:
        floors = human_floors(file := read_run_file(run.path))
        self.decks.add(floors, human_holdings(run.path, file))
        self.picks.update(card_picks.human_picks(run.path, {f.number: f.act for f in floors}))
        self.usage.add(run, run.seconds)
        return floors

    def _log(self, run: ScoredRun) -> list[FloorResult]:
        log, said = read_log(Path(run.path)), transcript_records(run)
        with naming(run.path):
            played = counted(log.entries)
        entries = [entry for entry, _ in played]
        floors = logged_floors(entries)
        self.decks.add(floors, logged_holdings(frame for _, frame in played))
        self.picks.update(card_picks.logged_picks(played))
        self.usage.add(run, seconds_played(log.entries), said)
        self.memory.add(log)
        if self.recognition:
            self.recognition.add(run, own_texts(entries, said))
        predictions = predictions_of(run, entries)
        self.forecasts.add(predictions)
        for each in predictions:
            if each.kind == "hp_after_turn" and each.act == 1:
                self.combat.add("next_turn_hp_error", abs(each.said - each.actual))
        combat.add_turns(self.combat, entries)
        return floors


class Analyst:
    """Keeps running totals, so that a later `analyse` reads only the runs that are new."""

    def __init__(self) -> None:
        self.skipped: dict[str, str] = {}  # the reason for each path
        self._tallies: dict[Setup, _Tally] = {}

    def analyse(self, cohorts: Sequence[ScoredCohort]) -> dict[str, Analyses]:
        """The analyses by cohort name. They need a finished run over floors, not a suite."""
        by_game: dict[str, list[ScoredCohort]] = defaultdict(list)
        for cohort in cohorts:
            if cohort.runs and cohort.setup.has_floors and not cohort.setup.suite:
                by_game[cohort.setup.game].append(cohort)
        analyses, people = {}, self._people(by_game.get(HUMAN, []))
        for group in by_game.values():
            tallies = [self._tally(cohort) for cohort in group]
            forecasts = score_forecasts([tally.forecasts for tally in tallies])
            for cohort, tally, own in zip(group, tallies, forecasts, strict=True):
                analyses[cohort.name] = Analyses(
                    forecasts=own,
                    combat={measure: tally.combat[measure] for measure in combat.MEASURES},
                    scales=tally.scales.result(),
                    route=tally.route.result(cohort.runs),
                    chain=chain_of(cohort, tally.memory),
                    recognition=tally.recognition.result() if tally.recognition else None,
                    agentic_sts=agentic_score(cohort.runs),
                    decks=tally.decks.result(),
                    card_picks=self._agreement(cohort, people),
                    time=tally.usage.time(),
                    prompts=tally.usage.prompts(),
                )
        return analyses

    def _people(self, cohorts: Sequence[ScoredCohort]) -> dict[str, tuple[card_picks.Appeal, int]]:
        """For each character, a model of people's card picks and the number of picks behind it."""
        picks: dict[str, card_picks.Picks] = defaultdict(Counter)
        for cohort in cohorts:
            picks[cohort.setup.character].update(self._tally(cohort).picks)
        return {who: (card_picks.fit_appeal(own), own.total()) for who, own in picks.items() if own}

    def _agreement(
        self, cohort: ScoredCohort, people: dict[str, tuple[card_picks.Appeal, int]]
    ) -> Agreement | None:
        setup = cohort.setup
        own, model = self._tallies[setup].picks, people.get(setup.character)
        return card_picks.agreement(own, *model) if own and model and setup.replays else None

    def _tally(self, cohort: ScoredCohort) -> _Tally:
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
        is_renamed = settings.get("reskin", "none") != "none"
        try:
            if setup.has_words and is_renamed and (names := names_of(setup)):
                tally.recognition = RecognitionTally(names)
        except BadInput as error:
            self.skipped[str(setup.folder)] = str(error)
        return tally
