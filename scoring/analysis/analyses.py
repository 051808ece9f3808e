"""All the analyses of some cohorts, made in one pass over each run's files."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from spire_mcp.records.cohorts.cohort import NAMES
from spire_mcp.records.entries import counted
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import spread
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
from spire_mcp.scoring.load import cache
from spire_mcp.scoring.load.cache import Stamp, stamp_of
from spire_mcp.scoring.load.logs import naming, transcript_records
from spire_mcp.scoring.load.names import names_of
from spire_mcp.scoring.load.run_files import read_run_file
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup
from spire_mcp.scoring.metrics.cohorts import ScoredCohort

WORTH_WORKERS = 50_000  # unread tool calls, which take about two seconds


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


class _Read(NamedTuple):
    """What tells a run that was read from another that has taken its place."""

    path: str
    started: float
    outcome: str
    stamp: Stamp | None


def _read(run: ScoredRun) -> _Read:
    return _Read(run.path, run.started, run.outcome, run.stamp)


def _entry_of(setup: Setup) -> cache.Entry:
    return cache.Entry(f"analyses {setup!r}")


class Tally:
    """The running totals of one cohort."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self._entry = setup, _entry_of(setup)
        self.names = stamp_of(str(setup.folder / NAMES))
        self.runs: list[_Read] = []
        self.unread: list[ScoredRun] = []
        self.skipped: dict[str, str] = {}  # the reason for each path
        self.forecasts = ForecastTally()
        self.combat = Shares()
        self.scales = ScaleTally()
        self.route = RouteTally()
        self.recognition: RecognitionTally | None = None
        self.decks = DeckTally()
        self.picks: card_picks.Picks = Counter()
        self.usage = UsageTally()
        self.memory = MemoryEdits()
        is_renamed = setup.settings.get("reskin", "none") != "none"
        try:
            if setup.has_words and is_renamed and (names := names_of(setup)):
                self.recognition = RecognitionTally(names)
        except BadInput as error:
            self.skipped[str(setup.folder)] = str(error)

    @property
    def work(self) -> int:
        """What is left to read, in tool calls. A `.run` file takes as long as about twenty."""
        return sum(max(run.tool_calls, 20) for run in self.unread)

    def completed(self) -> "Tally":
        """Read what is unread. It returns itself, since a worker has only a copy."""
        unread, self.unread = self.unread, []
        for run in unread:
            self.runs.append(_read(run))
            try:
                self._add(run)
            except BadInput as error:
                self.skipped[run.path] = str(error)
        stamps = [self.names, *(run.stamp for run in self.runs)]
        if unread and not self.skipped and cache.worth_keeping(stamps):
            self._entry.save(self)
        return self

    def _add(self, run: ScoredRun) -> None:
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
    """Keeps each cohort's totals, so that a later `analyse` reads only the runs that are new."""

    def __init__(self) -> None:
        self._tallies: dict[Setup, Tally] = {}

    @property
    def skipped(self) -> dict[str, str]:
        return {path: why for it in self._tallies.values() for path, why in it.skipped.items()}

    def analyse(self, cohorts: Sequence[ScoredCohort]) -> dict[str, Analyses]:
        """The analyses by cohort name."""
        cohorts = list(filter(has_analyses, cohorts))
        waiting = list(map(self.tally_of, cohorts))
        heavy = sum(tally.work for tally in waiting) >= WORTH_WORKERS
        tallies = list(map(self.keep, spread(Tally.completed, zip(waiting), heavy)))
        return analyses_of(cohorts, tallies)

    def tally_of(self, cohort: ScoredCohort) -> Tally:
        """What is known of it, with the rest of its runs as `unread`."""
        setup, runs = cohort.setup, {_read(run): run for run in cohort.runs}
        tally = self._tallies.get(setup)
        if tally is None or not set(tally.runs) <= runs.keys():
            tally = _entry_of(setup).load()
            names = stamp_of(str(setup.folder / NAMES))
            if not (tally and tally.names == names and tally.runs == [*runs][: len(tally.runs)]):
                tally = Tally(setup)
        known = set(tally.runs)
        tally.unread = [run for key, run in runs.items() if key not in known]
        return tally

    def keep(self, tally: Tally) -> Tally:
        self._tallies[tally.setup] = tally
        return tally


def has_analyses(cohort: ScoredCohort) -> bool:
    """They need a finished run over floors, not a suite."""
    return bool(cohort.runs) and cohort.setup.has_floors and not cohort.setup.suite


def analyses_of(cohorts: Sequence[ScoredCohort], tallies: Sequence[Tally]) -> dict[str, Analyses]:
    """By cohort name. `tallies` may hold more, to adjust forecasts and judge card picks by."""
    by_game: dict[str, list[Tally]] = defaultdict(list)
    for tally in tallies:
        by_game[tally.setup.game].append(tally)
    wanted = {cohort.setup: cohort for cohort in cohorts}
    analyses, people = {}, _people(by_game.get(HUMAN, []))
    for group in by_game.values():
        forecasts = score_forecasts([tally.forecasts for tally in group])
        for tally, own in zip(group, forecasts, strict=True):
            if cohort := wanted.get(tally.setup):
                analyses[cohort.name] = Analyses(
                    forecasts=own,
                    combat={measure: tally.combat[measure] for measure in combat.MEASURES},
                    scales=tally.scales.result(),
                    route=tally.route.result(cohort.runs),
                    chain=chain_of(cohort, tally.memory),
                    recognition=tally.recognition.result() if tally.recognition else None,
                    agentic_sts=agentic_score(cohort.runs),
                    decks=tally.decks.result(),
                    card_picks=_agreement(tally, people),
                    time=tally.usage.time(),
                    prompts=tally.usage.prompts(),
                )
    return analyses


def _people(tallies: Sequence[Tally]) -> dict[str, tuple[card_picks.Appeal, int]]:
    """For each character, a model of people's card picks and the number of picks behind it."""
    picks: dict[str, card_picks.Picks] = defaultdict(Counter)
    for tally in tallies:
        picks[tally.setup.character].update(tally.picks)
    return {who: (card_picks.fit_appeal(own), own.total()) for who, own in picks.items() if own}


def _agreement(tally: Tally, people: dict[str, tuple[card_picks.Appeal, int]]) -> Agreement | None:
    own, model = tally.picks, people.get(tally.setup.character)
    return card_picks.agreement(own, *model) if own and model and tally.setup.replays else None
