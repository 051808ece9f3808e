"""What a figure is made of, and the parts that figures share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

Spec = dict[str, Any]  # a part of a Vega-Lite specification
Row = dict[str, str | float]

COLOURS = (
    *("#4c78dd", "#e67e22", "#17a589", "#d6468c", "#8e62dc"),
    *("#b59a12", "#1fa2cf", "#a3684a", "#d9453d", "#5f9e34"),
)  # These, and the grey, show on both a light and a dark page.
GREY = "#8a8f9c"
ROW_HEIGHT = 36
_HOVERED = ("point", "circle", "rect", "bar")
_WHOLE_NUMBERS = {"tickMinStep": 1, "labelExpr": "datum.value % 1 ? '' : datum.value"}
_CONFIG = {
    "font": "Helvetica, Arial, sans-serif",
    "view": {"stroke": None},
    "axis": {"labelFontSize": 11, "titleFontSize": 12, "titleFontWeight": "normal"},
    "axisX": {"grid": False},
    "axisY": {"domain": False, "ticks": False, "labelPadding": 5, "tickCount": 5},
    "legend": {"orient": "bottom", "direction": "vertical", "title": None, "labelLimit": 0},
    "title": {"anchor": "start", "subtitlePadding": 5, "offset": 14},
}


class Series(NamedTuple):
    title: str
    colour: str


@dataclass
class Figure:
    """`rows` are the data, as in the CSV. Each has a `cohort`, which gives it its colour."""

    name: str  # of its files
    title: str
    caption: str
    rows: list[Row]
    layers: list[Spec]

    def __post_init__(self) -> None:
        self.rows = [
            {key: round(it, 4) if isinstance(it, float) else it for key, it in row.items()}
            for row in self.rows
        ]

    def spec(self, series: Mapping[str, Series]) -> Spec:
        """For print, with the cohorts in `series`. The page changes its size and legend."""
        drawn = [(series[name], row) for row in self.rows if (name := str(row["cohort"])) in series]
        rows = [row | {"cohort": each.title} for each, row in drawn]
        colours = dict(each for each, _ in drawn)
        scale = {"domain": list(colours), "range": list(colours.values())}
        has_rows = any(each["encoding"].get("y") == COHORT_ROWS for each in self.layers)
        legend = None if has_rows else {"symbolOpacity": 1, "symbolType": "circle"}
        return {
            "title": {"text": self.title},
            "width": 440,
            "height": {"step": ROW_HEIGHT} if has_rows else 260,
            "data": {"values": rows},
            "encoding": {
                "color": {"field": "cohort", "type": "nominal", "scale": scale, "legend": legend}
            },
            "layer": self.layers,
            "config": _CONFIG,
        }


# A y axis with a row for each cohort. The name is above its row, where a long one has room.
COHORT_ROWS: Spec = {
    "field": "cohort",
    "type": "nominal",
    "sort": None,
    "title": None,
    "scale": {"type": "band", "paddingInner": 0.55, "paddingOuter": 0.5},
    "axis": {"labelAlign": "left", "labelPadding": -2, "labelOffset": -15, "labelLimit": 420},
}


def number(field: str, title: str | None = None, whole: bool = False, **scale: Any) -> Spec:
    """A channel for a numeric column. Layers share an axis, so only one needs to name it."""
    channel: Spec = {"field": field, "type": "quantitative"}
    channel |= {"title": title} if title else {}
    channel |= {"scale": scale} if scale else {}
    return channel | ({"axis": _WHOLE_NUMBERS} if whole else {})


def layer(mark: str, style: Spec | None = None, where: str = "", **encoding: Spec) -> Spec:
    """`where` is a Vega expression that picks rows. Points and bars tell their row on hover."""
    tooltip = {"tooltip": {"content": "data"}} if mark in _HOVERED else {}
    rows = {"transform": [{"filter": where}]} if where else {}
    return {"mark": {"type": mark, **tooltip, **(style or {})}, "encoding": encoding, **rows}


def lines(x: Spec, y: Spec, dots: bool = True, **style: Any) -> list[Spec]:
    """A line for each cohort. Without `dots`, its points are there only to be hovered over."""
    points = {"size": 45, "opacity": 1} if dots else {"size": 160, "opacity": 0}
    return [layer("line", style, x=x, y=y), layer("circle", points, x=x, y=y)]


def band(x: Spec, low: str, high: str) -> Spec:
    return layer("area", {"opacity": 0.12}, x=x, y=number(low), y2={"field": high})


def guide(mark: str, rows: list[Row], **encoding: Spec) -> Spec:
    """A dotted grey aid with rows of its own, such as a diagonal."""
    style = {"strokeDash": [2, 3], "strokeWidth": 1}
    return layer(mark, style, "", color={"value": GREY}, **encoding) | {"data": {"values": rows}}
