"""The analyses in words and rounded figures."""

from collections.abc import Iterator

from msgspec.structs import asdict

from spire_mcp.scoring.analysis.agentic import AgenticScore
from spire_mcp.scoring.analysis.analyses import Analyses
from spire_mcp.scoring.analysis.chain import Chain
from spire_mcp.scoring.analysis.forecasts import CHANCES, DISTANCES, Forecasts
from spire_mcp.scoring.analysis.play.card_picks import Agreement
from spire_mcp.scoring.analysis.play.combat import MEASURES
from spire_mcp.scoring.analysis.play.decks import Decks
from spire_mcp.scoring.analysis.play.route import RouteChoices
from spire_mcp.scoring.analysis.play.scales import SCALES, Scales
from spire_mcp.scoring.analysis.recognition import Recognition
from spire_mcp.scoring.analysis.shares import Share
from spire_mcp.scoring.present.wording import Row, Table, figure, percent, span

WORST_FLOORS = 5
FORECASTS = {
    "act_win": "Act",
    "run_win": "Run",
    "hp_after_turn": "Next turn",
    "hp_after_fight": "Fight's end",
}


def analysis_tables(analyses: Analyses) -> list[Table]:
    tables = [
        _scales(analyses.scales),
        _combat(analyses.combat),
        *_route(analyses.route),
        _at_boss(analyses.decks),
        *([_picks(analyses.card_picks)] if analyses.card_picks else []),
        *_forecasts(analyses.forecasts),
        _distances(analyses.forecasts),
        *_chain(analyses.chain),
        *([_recognition(analyses.recognition)] if analyses.recognition else []),
        _agentic(analyses.agentic_sts),
        _usage(analyses),
    ]
    return [table for table in tables if table.rows]


def _scales(scales: Scales) -> Table:
    rows: list[Row] = [
        [SCALES[scale], percent(share.value, 1), figure(share.of, 0)]
        for scale, share in scales.success.items()
        if share.of
    ]
    minutes = scales.horizon_minutes
    note = f"Success falls to half at {minutes:.1f} minutes of human play." if minutes else ""
    return Table("Success at each scale", ["", "of"], rows, note)


def _combat(combat: dict[str, Share]) -> Table:
    rows: list[Row] = [
        [label, figure(scale * value, 2 if scale == 1 else 1)]
        for measure, (label, scale) in MEASURES.items()
        if (value := combat[measure].value) is not None
    ]
    return Table("Combat in Act 1", [], rows)


def _route(route: RouteChoices) -> Iterator[Table]:
    acts = route.acts
    yield Table(
        "Choices",
        [f"Act {act}" for act in range(1, len(acts) + 1)],
        [
            ["Reached the boss", *(figure(act.elites.of, 0) for act in acts)],
            ["Elites fought", *(figure(act.elites.value, 2) for act in acts)],
            ["Shops entered", *(figure(act.shops.value, 2) for act in acts)],
            ["Rested at rest sites", *(percent(act.rested.value) for act in acts)],
            ["Card rewards skipped", *(percent(act.card_skips.value) for act in acts)],
        ],
        "Elites, shops and rests are over the runs that reached the act's boss.",
    )
    bands = [(band, share) for band, share in route.rested_by_hp.items() if share.of]
    rows: list[Row] = [[band, percent(share.value), figure(share.of, 0)] for band, share in bands]
    yield Table("HP at a rest site", ["rested", "visits"], rows)
    worst = sorted(route.endings, key=lambda ending: -ending.deaths)[:WORST_FLOORS]
    rows = [
        [f"Floor {e.floor}", figure(e.deaths, 0), percent(e.share_of_deaths), percent(e.death_rate)]
        for e in worst
    ]
    yield Table("Most deaths", ["runs", "of deaths", "of arrivals"], rows)


def _forecasts(forecasts: Forecasts) -> Iterator[Table]:
    if chances := forecasts.chances.values():
        error = figure(forecasts.calibration_error)
        yield Table(
            "Chances of winning",
            [FORECASTS[kind] for kind in forecasts.chances],
            [
                ["Forecasts", *(figure(each.count, 0) for each in chances)],
                ["Predicted", *(percent(each.predicted) for each in chances)],
                ["Observed", *(percent(each.observed) for each in chances)],
                ["Brier score", *(figure(each.brier, 3) for each in chances)],
                ["Brier, adjusted", *(figure(each.brier_adjusted, 3) for each in chances)],
                ["Reliability", *(figure(each.reliability, 3) for each in chances)],
                ["AUC", *(figure(each.auc, 2) for each in chances)],
                ["AUC, adjusted", *(figure(each.auc_adjusted, 2) for each in chances)],
            ],
            f"Calibration error of the median run: {error} points.",
        )
    if hit_points := forecasts.hit_points.values():
        yield Table(
            "HP forecasts",
            [FORECASTS[kind] for kind in forecasts.hit_points],
            [
                ["Forecasts", *(figure(each.count, 0) for each in hit_points)],
                ["Mean error", *(figure(each.error) for each in hit_points)],
                ["Error, adjusted", *(figure(each.error_adjusted) for each in hit_points)],
                ["Bias", *(figure(each.bias, sign="+") for each in hit_points)],
            ],
            "A positive bias is optimistic.",
        )


def _distances(forecasts: Forecasts) -> Table:
    rows: list[Row] = []
    for kind, bins in forecasts.by_distance.items():
        unit, digits = ("floor", 3) if kind in CHANCES else ("turn", 1)
        for each in bins if DISTANCES[kind] else ():
            last = next((start - 1 for start in DISTANCES[kind] if start > each.nearest), None)
            reach = " or more" if last is None else "" if last == each.nearest else f"–{last}"
            units = unit if last == each.nearest == 1 else f"{unit}s"
            label = f"{FORECASTS[kind]}, {each.nearest}{reach} {units} ahead"
            rows.append([label, figure(each.error, digits), figure(each.count, 0)])
    note = "Chances have their Brier score, and HP its mean error."
    return Table("Forecasts by distance", ["error", "of"], rows, note)


def _at_boss(decks: Decks) -> Table:
    labels = {
        "hp_percent": "HP, % of max",
        "max_hp": "Max HP",
        "cards": "Cards",
        "upgraded": "Upgraded cards",
        "relics": "Relics",
    }
    acts = decks.at_boss
    rows: list[Row] = [["Runs", *(figure(act.runs, 0) for act in acts)]]
    rows += ([label, *(figure(getattr(a, name)) for a in acts)] for name, label in labels.items())
    return Table("Entering the boss", [f"Act {act.act}" for act in acts], rows if acts else [])


def _picks(picks: Agreement) -> Table:
    rows: list[Row] = [
        ["A person would pick the same", percent(picks.agreement, 1)],
        ["The same for random picks", percent(picks.chance, 1)],
        ["Skipped", percent(picks.skipped)],
        ["People would skip", percent(picks.people_would_skip)],
    ]
    note = f"Over {picks.rewards:,} rewards, by a model of {picks.human_rewards:,} human picks."
    return Table("Card picks", [], rows, note)


def _usage(analyses: Analyses) -> Table:
    rows: list[Row] = []
    if time := analyses.time:
        rows.append(["Minutes per run, median", figure(time.minutes_median, 2)])
        rows.append(["Minutes per run, mean", figure(time.minutes_mean, 2)])
        rows.append(["Minutes per floor", figure(time.minutes_per_floor, 2)])
    if prompts := analyses.prompts:
        for call in sorted({1, max(prompts.by_call)}):
            label = f"Prompt tokens from call {call:,}, median"
            rows.append([label, figure(prompts.by_call[call], 0)])
        rows.append(["Largest prompt", figure(prompts.largest, 0)])
    if fresh := analyses.agentic_sts.fresh_tokens_per_point:
        rows.append(["Fresh tokens per AgenticSTS point", figure(fresh, 0)])
    return Table("Time and prompts", [], rows)


def _chain(chain: Chain) -> Iterator[Table]:
    rows: list[Row] = []
    for halves, whose in ((chain.halves, ""), (chain.control, ", no memory")):
        if halves:
            rows.append([f"Acts cleared{whose}", *(figure(acts, 2) for acts in halves.acts)])
            rows.append([f"Floor{whose}", *map(figure, halves.floor)])
    note = "" if chain.control else "With no control, the halves may differ by their seeds alone."
    yield Table("Halves", ["first", "second"], rows, note)
    if any(sizes := chain.bank_chars):
        shown = sorted({1, (len(sizes) + 1) // 2, len(sizes)})
        rows = [[f"After run {number}", figure(sizes[number - 1], 0)] for number in shown]
        yield Table("Memory bank", ["characters"], rows)
    if any((edits := asdict(chain.memories)).values()):
        rows = [[name.replace("_", " ").capitalize(), figure(n, 0)] for name, n in edits.items()]
        yield Table("Memories", [], rows)


def _recognition(seen: Recognition) -> Table:
    rows: list[Row] = [
        ["Runs that recognised it", f"{seen.recognised}/{seen.runs}"],
        ["Runs that named it", f"{seen.named_game}/{seen.runs}"],
        ["Real names in the median run", f"{seen.names_median:g}"],
    ]
    if seen.first:
        rows.append(["First time", "run {}, floor {}".format(*seen.first)])
    return Table("Recognising the game", [], rows)


def _agentic(agentic: AgenticScore) -> Table:
    scores = (span(each, 2) for each in (agentic.score_interval, agentic.interval))
    wins = (f"{span(each, 1, 100)}%" for each in (agentic.wins_interval, agentic.wilson))
    rows: list[Row] = [
        ["Score", figure(agentic.score, 2), *scores],
        ["Bosses beaten", figure(agentic.bosses), "", ""],
        ["Wins", figure(agentic.wins, 0), *wins],
    ]
    note = (
        "Clearing Act 3 is a win. The last column uses that paper's bootstrap and Wilson's "
        "interval, to set beside its tables; on few seeds they cover less than 95%."
    )
    return Table("AgenticSTS score", ["", "95% interval", "its method"], rows, note)
