"""Every figure. To add one, write a function of one setting's scores and list it in `FIGURES`.

It then shows on the page, and `report --figures` writes it. A figure without rows is left out.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import stdev

from spire_mcp.scoring.analysis.analyses import Analyses
from spire_mcp.scoring.analysis.forecasts import CHANCES
from spire_mcp.scoring.analysis.predictions import Kind
from spire_mcp.scoring.load.runs import BOSS_FLOORS, LAST_FLOOR
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present.pages.figures.chart import (
    COHORT_ROWS,
    GREY,
    Figure,
    Row,
    Spec,
    band,
    guide,
    layer,
    lines,
    number,
)
from spire_mcp.scoring.present.pages.paper import is_papers_setting, references
from spire_mcp.scoring.present.terminal import printable

PAPER = "The paper's models"  # a series of its own, in grey

_FEW_TICKS = {"format": ",~r", "tickCount": 4}  # for a logarithmic axis

Scores = Sequence[Score]
Point = tuple[float, float]


def survival(scores: Scores) -> Figure:
    rows: list[Row] = []
    for score in (score for score in scores if score.floor_range):
        ends = sorted(result.floor for result in score.results)
        last = score.other_game.last_floor if score.other_game else LAST_FLOOR
        for floor in range(ends[-1] + (1 if ends[-1] >= last else 2)):
            runs = len(ends) - bisect_left(ends, floor)
            percent = 100 * runs / len(ends)
            rows.append({"cohort": score.name, "floor": floor, "runs": runs, "percent": percent})
    x, bosses = _floors(scores)
    y = number("percent", "Runs that reached it (%)", domain=[0, 100])
    layers = [bosses, *lines(x, y, dots=False, interpolate="step-before")]
    return Figure("survival", "Survival by floor", "Dotted lines mark the bosses.", rows, layers)


def cost(scores: Scores) -> Figure:
    rows: list[Row] = []
    for score in scores:
        if score.per_run and score.per_run.cost and score.acts_mean is not None:
            low, high = score.acts_interval or (score.acts_mean, score.acts_mean)
            point = {"dollars": score.per_run.cost, "acts": score.acts_mean}
            rows.append({"cohort": score.name, **point, "low_95": low, "high_95": high})
    _mark_front(rows)
    caption = "Diamonds are your cohorts, with 95% intervals. Steps are Pareto fronts."
    if rows and is_papers_setting(scores[0]):
        models = (item for group in references().values() for item in group.items())
        papers: list[Row] = [
            {"cohort": PAPER, "model": name, "dollars": row.cost, "acts": row.acts}
            for name, row in models
            if row.cost
        ]
        _mark_front(papers)
        rows = papers + rows
        caption += " Grey rings are the paper's models, on other seeds."
    x = number("dollars", "Dollars per run", type="log") | {"axis": _FEW_TICKS}
    y = number("acts", "Mean acts cleared")
    ours, theirs = "!datum.model", "datum.model"
    front, grey = {"interpolate": "step-after", "strokeWidth": 1}, {"value": GREY}
    diamond = {"shape": "diamond", "filled": True, "size": 170, "opacity": 1}
    layers = [
        layer("line", front, f"{theirs} && datum.on_front", x=x, y=y),
        layer(
            "line",
            front | {"strokeDash": [4, 3]},
            f"{ours} && datum.on_front",
            x=x,
            y=y,
            color=grey,
        ),
        layer("point", {"size": 30, "strokeWidth": 1.2, "fill": "transparent"}, theirs, x=x, y=y),
        layer("rule", {}, ours, x=x, y=y | {"field": "low_95"}, y2={"field": "high_95"}),
        layer("point", diamond, ours, x=x, y=y),
    ]
    return Figure("cost", "Acts against cost", caption, rows, layers)


def hp_by_floor(scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": name, "floor": floor, "median": middle, "quartile_1": low, "quartile_3": high}
        for name, analyses in _analysed(scores)
        for floor, (low, middle, high) in analyses.route.hp_by_floor.items()
    ]
    x, bosses = _floors(scores)
    hp = number("median", "Median HP (% of maximum)", domain=[0, 100], scheme="viridis")
    hp["legend"] = {"direction": "horizontal", "gradientThickness": 8, "titleFontWeight": "normal"}
    hp["legend"]["title"] = hp["title"]
    cells = layer("rect", x=x | {"field": "left"}, x2={"field": "right"}, y=COHORT_ROWS, fill=hp)
    cells["encoding"] |= {"color": None, "tooltip": [{"field": key} for key in (rows or [{}])[0]]}
    cells["transform"] = [
        {"calculate": f"datum.floor {sign} 0.5", "as": edge}
        for sign, edge in (("-", "left"), ("+", "right"))
    ]
    caption = "Of the runs that left the floor alive."
    return Figure("hp", "HP by floor", caption, rows, [bosses, cells])


def holdings(what: str, title: str, scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": name, "floor": floor, "median": middle, "quartile_1": low, "quartile_3": high}
        for name, analyses in _analysed(scores)
        for floor, (low, middle, high) in analyses.decks.by_floor[what].items()
    ]
    x, bosses = _floors(scores)
    layers = [bosses, *lines(x, number("median", title), dots=False)]
    caption = "The median of the runs that left the floor alive."
    return Figure(what, f"{title} by floor", caption, rows, layers)


def endings(scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": name, "floor": it.floor, "deaths": it.deaths, "share": it.share_of_deaths}
        for name, analyses in _analysed(scores)
        for it in analyses.route.endings
    ]
    x, bosses = _floors(scores)
    size = number("share", domain=[0, 1], range=[0, 420]) | {"legend": None}
    dots = layer("circle", {"opacity": 0.8}, x=x, y=COHORT_ROWS, size=size)
    caption = "Each dot's area is its share of the cohort's deaths."
    return Figure("endings", "Where runs end", caption, rows, [bosses, dots])


def calibration(scores: Scores) -> Figure:
    rows: list[Row] = [
        {
            "cohort": name,
            "forecast": kind,
            "predicted": 100 * each.predicted,
            "observed": 100 * each.observed,
            "forecasts": each.count,
        }
        for name, analyses in _analysed(scores)
        for kind, chances in analyses.forecasts.chances.items()
        for each in chances.bins
    ]
    x = number("predicted", "Predicted (%)", domain=[0, 100])
    y = number("observed", "Observed (%)", domain=[0, 100])
    layers = [guide("line", [{"predicted": n, "observed": n} for n in (0, 100)], x=x, y=y)]
    for kind, shape, dash in (("act_win", "circle", []), ("run_win", "square", [4, 3])):
        of_kind = f"datum.forecast == '{kind}'"
        layers.append(layer("line", {"strokeDash": dash, "strokeWidth": 1.4}, of_kind, x=x, y=y))
        layers.append(
            layer("point", {"shape": shape, "filled": True, "size": 50}, of_kind, x=x, y=y)
        )
    caption = "Circles: surviving the act. Squares: winning the run. The diagonal is perfect."
    return Figure("calibration", "Calibration", caption, rows, layers)


def forecast_error(kind: Kind, title: str, scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": name, "distance": each.nearest, "error": each.error, "forecasts": each.count}
        for name, analyses in _analysed(scores)
        for each in analyses.forecasts.by_distance.get(kind, ())
    ]
    unit, error = ("Floors", "Brier score") if kind in CHANCES else ("Turns", "Mean error in HP")
    x = number("distance", f"{unit} before the outcome, at least", whole=True)
    layers = lines(x, number("error", error))
    return Figure(f"forecast-{kind.replace('_', '-')}", title, "Lower is better.", rows, layers)


def thinking(scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": score.name, "tokens": tokens, "acts": score.acts_mean or 0}
        for score in scores
        if score.per_floor and (tokens := score.per_floor.thinking_tokens)
    ]
    x = number("tokens", "Thinking tokens per floor", type="log") | {"axis": _FEW_TICKS}
    y = number("acts", "Mean acts", domain={"unionWith": [0, 1]})
    layers = [layer("circle", {"size": 90, "opacity": 1}, x=x, y=y)]
    return Figure("thinking", "Acts against thinking", "A point for each cohort.", rows, layers)


def prompts(scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": name, "call": call, "tokens": size}
        for name, analyses in _analysed(scores)
        for call, size in (analyses.prompts.by_call.items() if analyses.prompts else ())
    ]
    x, y = number("call", "Model call of the run", whole=True), number("tokens", "Input tokens")
    caption = "The median over ten calls, cached tokens included."
    return Figure("prompts", "Prompt growth", caption, rows, lines(x, y, dots=False))


def memory(scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": name, "episode": episode, "characters": size}
        for name, analyses in _analysed(scores)
        if any(analyses.chain.bank_chars)
        for episode, size in enumerate(analyses.chain.bank_chars, 1)
    ]
    layers = lines(_EPISODES, number("characters", "Characters"))
    return Figure("memory", "Memory growth", "The bank after each run.", rows, layers)


def learning(scores: Scores) -> Figure:
    rows: list[Row] = []
    for score in scores:
        if learned := score.learning:
            by_episode = zip(learned.curve, zip(*learned.trials, strict=True), strict=True)
            for episode, (mean, trials) in enumerate(by_episode, 1):
                rows.append({"cohort": score.name, "episode": episode, "mean": mean})
                if len(trials) > 1:
                    rows[-1] |= {"low": mean - stdev(trials), "high": mean + stdev(trials)}
    title, caption = "Learning curve", "Mean over trials, and one standard deviation."
    if any(score.learning and score.seeds > 1 for score in scores):
        title, caption = "Score by episode", f"{caption} Episodes differ in their seeds."
    y = number("mean", "% of the reference score")
    spread = [band(_EPISODES, "low", "high")] if any("low" in row for row in rows) else []
    layers = [*spread, *lines(_EPISODES, y)]
    return Figure("learning", title, caption, rows, layers)


def suite(scores: Scores) -> Figure:
    rows: list[Row] = [
        {"cohort": score.name, "act": int(act), "points": part.score}
        for score in scores
        for act, part in (score.suite.by_act if score.suite else {}).items()
        if part.score is not None
    ]
    points = number("points", "Points", domain={"unionWith": [0, 100]})
    layers = lines(number("act", "Act", whole=True, zero=False), points)
    caption = "Random play scores 0, and the expert 100."
    return Figure("suite", "Suite score by act", caption, rows, layers)


FIGURES: list[Callable[[Scores], Figure]] = [
    survival,
    cost,
    hp_by_floor,
    partial(holdings, "cards", "Cards"),
    partial(holdings, "upgraded", "Upgraded cards"),
    partial(holdings, "relics", "Relics"),
    endings,
    calibration,
    partial(forecast_error, "act_win", "Forecasts of surviving the act"),
    partial(forecast_error, "hp_after_fight", "Forecasts of HP after the fight"),
    thinking,
    prompts,
    memory,
    learning,
    suite,
]
_EPISODES = number("episode", "Episode", whole=True, zero=False, nice=False)


def figures_of(scores: Scores) -> list[Figure]:
    figures = [figure for make in FIGURES if (figure := make(scores)).rows]
    labels = {score.name: score.label for score in scores}
    for row in (row for figure in figures for row in figure.rows):
        if label := labels.get(str(row["cohort"])):
            row["label"] = printable(label)
    return figures


def pareto_front(points: Sequence[Point]) -> list[Point]:
    """The (cost, acts) that nothing as cheap beats."""
    front: list[Point] = []
    for point in sorted(points, key=lambda point: (point[0], -point[1])):
        if not front or point[1] > front[-1][1]:
            front.append(point)
    return front


def _mark_front(rows: Sequence[Row]) -> None:
    points = [(float(row["dollars"]), float(row["acts"])) for row in rows]
    front = pareto_front(points)
    for row, point in zip(rows, points, strict=True):
        row["on_front"] = point in front


def _analysed(scores: Scores) -> Iterator[tuple[str, Analyses]]:
    return ((score.name, score.analyses) for score in scores if score.analyses)


def _floors(scores: Scores) -> tuple[Spec, Spec]:
    """An axis of floors as far as any run got, and a layer that marks the bosses on it."""
    bosses = next((it.other_game.boss_floors for it in scores if it.other_game), BOSS_FLOORS)
    last = max([0, *bosses[:1], *(score.floor_range[1] for score in scores if score.floor_range)])
    x = number("floor", "Floor", whole=True, domain=[0, last + 1], nice=False)
    return x, guide("rule", [{"floor": floor} for floor in bosses if floor <= last], x=x)
