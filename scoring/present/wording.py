"""Scores in words and rounded figures, for the terminal and the pages alike."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from textwrap import shorten

from spire_mcp.records.settings import REMIX_VERSION
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun
from spire_mcp.scoring.metrics.cohorts import counted
from spire_mcp.scoring.metrics.learning import MEASURES, Estimate, Overall
from spire_mcp.scoring.metrics.official import CHECKING
from spire_mcp.scoring.metrics.scores import Result, Score, ToolErrors, Usage
from spire_mcp.scoring.metrics.statistics import Interval
from spire_mcp.scoring.metrics.suite import Part, SuiteScore, points

NOTHING = "–"
ARM_CHARS = 48  # in a table's column
GAMES = {"embedded": "embedded engine", "real": "real game", HUMAN: "human, real game"}
OUTCOMES = {"failed": "ended by the harness"}
SUITE_PARTS = ("In Act 1", "In Act 2", "In Act 3", "In Act 4", "Normal", "Elite", "Boss")

Row = Sequence[str]


@dataclass
class Table:
    title: str
    headings: Row  # empty if the rows speak for themselves
    rows: list[Row]
    note: str = ""


def figure(value: float | None, digits: int = 1, sign: str = "") -> str:
    return NOTHING if value is None else f"{value:{sign}z,.{digits}f}"


def percent(share: float | None, digits: int = 0) -> str:
    return NOTHING if share is None else f"{100 * share:.{digits}f}%"


def dollars(amount: float | None) -> str:
    return NOTHING if amount is None else "$" + figure(amount, 4 if 0 < abs(amount) < 0.1 else 2)


def span(interval: Interval | None, digits: int = 1, scale: int = 1) -> str:
    return "–".join(figure(scale * end, digits) for end in interval) if interval else NOTHING


def arm_of(score: Score) -> str:
    """What tells a cohort from the same player's others: its arm's name, and its settings."""
    label = score.label or ""
    rest = ", ".join(part for part in score.variant.split(", ") if part not in label.split(", "))
    return ": ".join(filter(None, (label, rest)))


def title_of(score: Score) -> str:
    return f"{score.name} ({arm})" if (arm := arm_of(score)) else score.name


def has_floors(score: Score) -> bool:
    return score.game in GAMES or score.other_game is not None


def setting_of(score: Score) -> str:
    if not has_floors(score):
        return score.game
    level = f"Ascension {score.ascension}"
    if score.ladder is not None:
        level = f"ladder to Ascension {' / '.join(map(str, score.ladder or [0]))}"
    game = score.other_game.title if score.other_game else GAMES[score.game]
    return f"{score.character.title()}, {level}, {game}{origin_of(score)}"


def origin_of(score: Score) -> str:
    """The end of a setting's name, for a cohort whose runs are not whole, standard ones."""
    remix = f", remix {name}" if (name := remix_of(score)) else ""
    if score.suite:
        return f"{remix}, suite {score.suite.name}"
    return f"{remix}, from {start}" if (start := score.settings.get("start")) else remix


def remix_of(score: Score) -> str:
    seed, version = score.settings.get("remix") or "", score.settings.get("remix_version")
    return f"{seed} (version {version})" if seed and version != REMIX_VERSION else str(seed)


def expert_figure(score: Score) -> str:
    """The expert's mean floor on the same remix."""
    return figure(score.expert.floor_mean) if score.expert else NOTHING


def _difficulty(score: Score) -> str:
    if not (expert := score.expert):
        return "Remixes differ in difficulty: score this together with --policy expert on it."
    seeds = "the same seeds" if expert.same_seeds else "seeds that differ"
    return (
        f"The expert's mean floor on this remix is {expert_figure(score)}, over "
        f"{counted(expert.runs, 'run')} on {seeds}."
    )


def points_of(run: ScoredRun) -> str:
    return figure(points(run), 0)


def suite_figures(score: Score) -> dict[str, str]:
    """The columns of a suite's leaderboard."""
    suite = score.suite
    parts = _suite_parts(suite) if suite else {}
    figures = {
        "Suite score": figure(suite.score if suite else None, 0),
        "95% interval": _from_to(suite.interval if suite else None),
    }
    return figures | {
        name: figure(parts[name].score if name in parts else None, 0) for name in SUITE_PARTS
    }


def _suite_parts(suite: SuiteScore) -> dict[str, Part]:
    acts = {f"In Act {act}": part for act, part in suite.by_act.items()}
    return acts | {kind.title(): part for kind, part in suite.by_kind.items()}


def _from_to(interval: Interval | None) -> str:
    """Points can be negative, so a dash would be misread."""
    return " to ".join(figure(end, 0) for end in interval) if interval else NOTHING


def status_of(score: Score) -> str:
    if score.partial:
        return "partial"
    if is_being_checked(score):
        return "checking"
    return "official" if score.official else HUMAN if score.game == HUMAN else "unofficial"


def is_being_checked(score: Score) -> bool:
    return score.not_official_because == CHECKING.faults


def reading(unread: int) -> str:
    return f"Reading {counted(unread, 'more run')}…"


def runs_of(score: Score) -> str:
    return f"{score.runs:,}/{score.planned:,}" if score.partial else f"{score.runs:,}"


def remarks(score: Score) -> Iterator[str]:
    if score.models:
        effort = f" at effort {' and '.join(score.efforts)}" if score.efforts else ""
        yield f"Answered by {' and '.join(score.models)}{effort}."
    if score.partial:
        partial = f"Partial: {score.runs:,} of {counted(score.planned, 'run')} finished."
        if bound := score.lower_bound:
            partial += (
                " Lower bound, with the rest where they stand: "
                f"{bound.acts_mean:.2f} acts, floor {bound.floor_mean:.1f}."
            )
        yield partial
    if remix_of(score) and not score.suite and score.settings.get("policy") != "expert":
        yield _difficulty(score)
    for name, runs in score.not_set.items():
        yield f"The {name} could not be set, so the game had its own in {counted(runs, 'run')}."
    if score.harness_failures:
        yield f"The harness ended {counted(score.harness_failures, 'run')}, counted as unfinished."
    if score.broken_calls:
        yield (
            f"The cost includes {counted(score.broken_calls, 'model call')} that broke off; "
            "one whose usage is unknown counts at the most that it can have cost."
        )
    if score.official:
        yield f"Official. It differs from the paper in its {', '.join(score.differs_from_paper)}."
        yield f"Replayed and checked, with digest {score.digest}."
    elif is_being_checked(score):
        yield "Its logs are being replayed, to check whether it is official."
    elif has_floors(score) and score.game != HUMAN:
        yield f"Not official: {'; '.join(score.not_official_because)}."
    else:
        yield from (f"Failed check: {problem}." for problem in score.checks.values() if problem)


def leaderboards(scores: Sequence[Score]) -> list[Table]:
    """One table for each game with floors, one for each suite, and one for the other games."""
    suites = dict.fromkeys(origin_of(score) for score in scores if score.suite)
    others = dict.fromkeys(score.other_game for score in scores if score.other_game)
    tables = (
        _by_acts([score for score in scores if score.game in GAMES and not score.suite]),
        *(_by_points([s for s in scores if s.suite and origin_of(s) == name]) for name in suites),
        *(_by_acts([score for score in scores if score.other_game == game]) for game in others),
        _by_learning([score for score in scores if not has_floors(score)]),
    )
    return [table for table in tables if table.rows]


def learning_figures(score: Score) -> list[str]:
    known = score.learning.measures if score.learning else {}
    return [figure(known[name].value if name in known else None) for name in MEASURES]


def _by_learning(scores: Sequence[Score]) -> Table:
    headings = ["Cohort", "Arm", "Model", "Game", "Runs", *map(str.title, MEASURES)]
    rows = [
        [s.name, _arm(s), _model(s), s.game, runs_of(s), *learning_figures(s)]
        for s in ranked(scores)
    ]
    return _without_empty_columns(headings, rows)


def _by_points(scores: Sequence[Score]) -> Table:
    headings = ["Cohort", "Arm", "Model", "Fights", *suite_figures(scores[0]), "$/fight"]
    rows: list[Row] = [
        [
            *(score.name, _arm(score), _model(score), runs_of(score)),
            *suite_figures(score).values(),
            dollars(score.per_run.cost if score.per_run else None),
        ]
        for score in ranked(scores)
    ]
    return replace(_without_empty_columns(headings, rows), note=setting_of(scores[0]))


def _by_acts(scores: Sequence[Score]) -> Table:
    headings = [
        "Cohort",
        "Arm",
        "Model",
        "Game",
        "Remix",
        "Runs",
        "Act wins %",
        "Acts",
        "Floor",
        "Expert",
        "Accuracy",
        "$/run",
        "Status",
    ]
    rows: list[Row] = [
        [
            score.name,
            _arm(score),
            _model(score),
            score.game,
            remix_of(score) or NOTHING,
            runs_of(score),
            "/".join(figure(100 * rate, 0) for rate in score.act_win_rates or ()) or NOTHING,
            figure(score.acts_mean, 2),
            figure(score.floor_mean),
            expert_figure(score),
            accuracy_of(score, scores),
            dollars(score.per_run.cost if score.per_run else None),
            NOTHING if status_of(score) in ("unofficial", HUMAN) else status_of(score),
        ]
        for score in ranked(scores)
    ]
    return _without_empty_columns(headings, rows)


def accuracy_of(score: Score, beside: Sequence[Score]) -> str:
    """Figures from unlike judges cannot be compared, so then each names its judge."""
    if not score.review:
        return NOTHING
    is_mixed = len({each.review.judge for each in beside if each.review}) > 1
    return figure(score.review.accuracy) + f" (judge {score.review.judge})" * is_mixed


def _arm(score: Score) -> str:
    return shorten(arm_of(score), ARM_CHARS, placeholder="…") or NOTHING


def _model(score: Score) -> str:
    if not score.models:
        return NOTHING
    others = f" +{len(score.models) - 1}" if score.models[1:] else ""
    return score.models[0] + others + (f" ({'/'.join(score.efforts)})" if score.efforts else "")


def _without_empty_columns(headings: Row, rows: Sequence[Row]) -> Table:
    used = [any(cell != NOTHING for cell in column) for column in zip(*rows, strict=True)]
    return Table("", list(compress(headings, used)), [list(compress(row, used)) for row in rows])


def ranked(scores: Sequence[Score]) -> list[Score]:
    def standing(score: Score) -> tuple[float, ...]:
        learned = score.learning.measures["mean"].value if score.learning else 0
        on_suite = score.suite.score if score.suite else 0
        return score.acts_mean or 0, score.floor_mean or 0, learned, on_suite or 0

    return sorted(scores, key=standing, reverse=True)


def score_tables(score: Score) -> Iterator[Table]:
    if score.suite:
        yield _suite_table(score.suite, score.runs)
    elif score.act_win_rates and score.act_win_intervals and score.floor_range:
        rates = enumerate(zip(score.act_win_rates, score.act_win_intervals, strict=True), 1)
        rows: list[Row] = [
            ["Acts cleared", figure(score.acts_mean, 2), span(score.acts_interval, 2)],
            *([f"Act {act} wins", percent(p), f"{span(ci, 0, 100)}%"] for act, (p, ci) in rates),
            ["Mean floor", figure(score.floor_mean), span(score.floor_interval)],
            ["Median floor", figure(score.floor_median), ""],
            ["Range of floors", span(score.floor_range, 0), ""],
        ]
        note = f"Intervals are over {counted(score.seeds, 'seed')}, since repeats are alike."
        yield Table("Score", ["", "95% interval"], rows, note if score.seeds < score.runs else "")
    elif score.score_mean is not None:
        yield Table("Score", [], [["Mean score", figure(score.score_mean)]])
    if review := score.review:
        regret = figure(review.regret_per_turn, 2), span(review.regret_interval, 2)
        means: list[Row] = [
            ["Accuracy", figure(review.accuracy), span(review.accuracy_interval)],
            ["Regret, HP a turn", *regret],
        ]
        note = f"{counted(review.turns, 'turn')} of {counted(review.runs, 'run')}"
        yield Table("Review", ["", "95% interval"], means, f"{note}, by judge {review.judge}.")
    if score.learning:
        trials, episodes = len(score.learning.trials), len(score.learning.curve)
        unit = "the last floor" if has_floors(score) else "the reference score"
        note = f"{counted(trials, 'trial')} of {counted(episodes, 'episode')}, in % of {unit}."
        measures = score.learning.measures
        if score.learning.control:
            note += f" Gain and slope are less those of {score.learning.control}, with no memory."
        elif score.seeds > 1:
            note += (
                " The episodes differ in their seeds, so to measure learning, score this together "
                "with the same cohort under --memory none."
            )
        yield _learning("Learning" if "gain" in measures else "Episodes", measures, note)
    if score.per_run:
        yield _usage(score.per_floor, score.per_run)
    if score.tool_errors:
        yield _errors(score.tool_errors)


def _suite_table(suite: SuiteScore, fights: int) -> Table:
    rows: list[Row] = [
        [name, figure(part.score, 0), _from_to(part.interval), f"{part.positions:,}"]
        for name, part in {"All": suite, **_suite_parts(suite)}.items()
    ]
    note = f"Random play scores 0, and the expert 100. Won {suite.wins:,} of {fights:,}."
    return Table("Suite score", ["", "95% interval", "Positions"], rows, note)


def overall_table(overall: Overall) -> Table:
    note = f"Weighted mean of {len(overall.cohorts)} games, of total weight {overall.weight:g}."
    table = _learning(overall.title, overall.measures, note)
    for kind, measures in overall.by_instances.items() if len(overall.by_instances) > 1 else ():
        table.headings = [*table.headings, kind]
        values = (measures[name].value if name in measures else None for name in overall.measures)
        table.rows = [[*row, figure(v, 2)] for row, v in zip(table.rows, values, strict=True)]
    return table


def outcome_of(outcome: str, has_floors: bool) -> str:
    """In a game that has only a score, nobody dies."""
    return "finished" if outcome == "died" and not has_floors else OUTCOMES.get(outcome, outcome)


def runs_table(score: Score) -> Table:
    if score.suite:
        return _fights_table(score)
    climbs = has_floors(score)

    def row(result: Result) -> Row:
        numbers = (result.floor, result.acts) if climbs else (result.trial, result.episode)
        progress, outcome = map(str, numbers), outcome_of(result.outcome, climbs)
        seed = result.seed or NOTHING
        return [seed, *progress, f"{result.score:g}", dollars(result.cost), outcome]

    headings = [
        *(["Floor", "Acts"] if climbs else ["Trial", "Episode"]),
        "Score",
        "Cost",
        "Outcome",
    ]
    return Table("Seed", headings, [row(each) for each in (*score.results, *score.unfinished)])


def _fights_table(score: Score) -> Table:
    rows: list[Row] = [
        [
            *(each.encounter or NOTHING, str(each.floor), f"{each.score:zg}"),
            *(figure(each.points, 0), dollars(each.cost), outcome_of(each.outcome, True)),
        ]
        for each in (*score.results, *score.unfinished)
    ]
    return Table("Encounter", ["Floor", "Result, HP", "Points", "Cost", "Outcome"], rows)


def left_out_remark(left_out: Mapping[str, int]) -> str:
    reasons = ", ".join(counted(count, f"{why} run") for why, count in left_out.items())
    return reasons and f"Left out: {reasons}."


def _learning(title: str, measures: Mapping[str, Estimate], note: str) -> Table:
    rows: list[Row] = []
    for name, each in measures.items():
        digits = 2 if name == "slope" else 1
        rows.append([MEASURES[name], figure(each.value, digits), figure(each.sd, digits)])
    return Table(title, ["", "SD"], rows, note)


def _usage(per_floor: Usage | None, per_run: Usage) -> Table:
    def column(usage: Usage) -> dict[str, str]:
        return {
            "Tool calls": figure(usage.tool_calls),
            "Model calls": figure(usage.calls),
            "Input tokens": figure(usage.input_tokens, 0),
            "Cached input tokens": figure(usage.cached_tokens, 0),
            "Output tokens": figure(usage.output_tokens, 0),
            "Thinking tokens": figure(usage.thinking_tokens, 0),
            "Cost": dollars(usage.cost),
        }

    columns = [column(usage) for usage in (per_floor, per_run) if usage]
    labels = list(columns[0]) if per_run.calls else ["Tool calls"]
    rows: list[Row] = [[label, *(each[label] for each in columns)] for label in labels]
    return Table("Usage", ["per floor", "per run"][-len(columns) :], rows)


def _errors(errors: ToolErrors) -> Table:
    rates = {
        "No usable call": errors.no_usable_call,
        "Refused call": errors.refused_call,
        "Energy mismatch": errors.energy_mismatch,
        "Recovered from prose": errors.recovered_from_prose,
    }
    rows: list[Row] = [[kind, figure(rate, 2)] for kind, rate in rates.items()]
    return Table("Tool errors", [f"per 100 {errors.per_100}"], rows)
