"""Figures that span settings: a sweep's arms, ascension levels, and several games against cost."""

from collections.abc import Iterator, Sequence

from spire_mcp.scoring.metrics.compare import MEASURES, Comparison
from spire_mcp.scoring.metrics.learning import Overall
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present.pages.figures.chart import (
    COHORT_ROWS,
    Figure,
    Row,
    band,
    guide,
    layer,
    lines,
    number,
)
from spire_mcp.scoring.present.series import by_ascension, floor_quartiles, series_name

_DRAWN_MEASURES = ("acts", "floor", "mean", "slope")


def study_figures(
    scores: Sequence[Score], comparisons: Sequence[Comparison], overall: Sequence[Overall]
) -> list[Figure]:
    figures = [*_arms(comparisons), _ascension(scores), _max_against_cost(overall)]
    return [figure for figure in figures if figure.rows]


def _arms(comparisons: Sequence[Comparison]) -> Iterator[Figure]:
    several = len({each.sweep for each in comparisons}) > 1
    for measure in _DRAWN_MEASURES:
        rows: list[Row] = []
        for each in comparisons:
            if found := each.measures.get(measure):
                name = f"{each.b} against {each.a}" + (f" ({each.sweep})" if several else "")
                rows.append({"cohort": name, "difference": found.difference, "p": found.p_adjusted})
                if found.interval:
                    rows[-1] |= {"low_95": found.interval[0], "high_95": found.interval[1]}
        label = MEASURES[measure][0]
        x = number("difference", f"{label}: the arm less its baseline")
        layers = [
            guide("rule", [{"difference": 0}], x=x),
            layer("rule", x=x | {"field": "low_95"}, x2={"field": "high_95"}, y=COHORT_ROWS),
            layer("circle", {"size": 70, "opacity": 1}, x=x, y=COHORT_ROWS),
        ]
        caption = "Pooled over the sweep's players, with 95% intervals."
        yield Figure(f"arms-{measure}", f"{label} in each arm", caption, rows, layers)


def _ascension(scores: Sequence[Score]) -> Figure:
    rows: list[Row] = []
    for series in by_ascension(scores):
        name = series_name(series[0])
        if any(row["cohort"] == name for row in rows):
            name += f" ({series[0].name})"
        for each in series:
            low, high = floor_quartiles(each)
            floors = {"median": each.floor_median or 0, "quartile_1": low, "quartile_3": high}
            rows.append({"cohort": name, "ascension": each.ascension, "runs": each.runs, **floors})
    x = number("ascension", "Ascension", whole=True)
    layers = [band(x, "quartile_1", "quartile_3"), *lines(x, number("median", "Floor reached"))]
    caption = "The median, and the middle half of the runs."
    return Figure("ascension", "Floor by ascension", caption, rows, layers)


def _max_against_cost(overall: Sequence[Overall]) -> Figure:
    rows: list[Row] = [
        {"cohort": each.title, "dollars": each.cost_per_episode, "max": each.measures["max"].value}
        for each in overall
        if each.cost_per_episode
    ]
    x, y = number("dollars", "Dollars per episode", type="log"), number("max", "Max")
    layers = [layer("circle", {"size": 90, "opacity": 1}, x=x, y=y)]
    caption = "The weighted mean over games of each trial's best episode."
    return Figure("max-cost", "Max against cost", caption, rows, layers)
