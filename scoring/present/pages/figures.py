"""The report's figures, as inline SVG that takes its colours from the page's style sheet."""

import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import stdev
from typing import NamedTuple

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FuncFormatter, MaxNLocator, NullLocator

from spire_mcp.scoring.load.runs import LAST_FLOOR
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present.pages.paper import references
from spire_mcp.scoring.present.wording import GAMES

SERIES = 8
BOSS_FLOORS = (16, 33, 50)
# matplotlib needs real colours, so each variable of the style sheet has a stand-in until the end.
_VARIABLES = ["muted", "line", *(f"series-{number}" for number in range(SERIES))]
_STAND_INS = {name: f"#0102{number:02x}" for number, name in enumerate(_VARIABLES)}
MUTED, LINE, *COLOURS = _STAND_INS.values()
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_STYLE = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": MUTED,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": LINE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": LINE,
    "xtick.color": LINE,
    "xtick.labelcolor": MUTED,
    "ytick.left": False,
    "ytick.labelcolor": MUTED,
    "lines.linewidth": 1.8,
    "lines.markersize": 4,
}

Series = Sequence[tuple[Score, str]]  # each with its colour
Point = tuple[float, float]


class Drawing(NamedTuple):
    title: str
    caption: str
    svg: Markup
    legend: Sequence[str] = ()  # its cohorts, where the shared legend will not do


def colour_numbers(scores: Sequence[Score]) -> dict[str, int]:
    """By name, for the first `SERIES` cohorts of this game, and as many of each other game."""
    numbers: dict[str, int] = {}
    used: Counter[str] = Counter()
    for score in scores:
        game = "" if score.game in GAMES else score.game
        if score.runs and used[game] < SERIES:
            numbers[score.name] = used[game]
            used[game] += 1
    return numbers


def drawings(scores: Sequence[Score]) -> Iterator[Drawing]:
    """Every figure that the cohorts with a colour have data for."""
    numbers = colour_numbers(scores)
    series = [(score, COLOURS[numbers[score.name]]) for score in scores if score.name in numbers]
    played = [(score, colour) for score, colour in series if score.analyses]
    if played:
        yield _draw("Survival by floor", "Dotted lines mark the bosses.", _survival, played)
        caption = "Steps are Pareto fronts; grey is the paper's models, on other seeds."
        yield _draw("Acts against cost", caption, _cost, [(s, c) for s, c in played if _price(s)])
        yield _draw("HP by floor", "Survivors' median and middle half.", _hp, played)
        yield _draw("Where runs end", "Each dot's area is its share of deaths.", _endings, played)
    if any(score.analyses and score.analyses.forecasts.chances for score, _ in played):
        caption = "Circles: surviving the act. Squares: winning the run. The diagonal is perfect."
        yield _draw("Calibration", caption, _calibration, played)
    if any(score.analyses and any(score.analyses.chain.bank_chars) for score, _ in played):
        yield _draw("Memory growth", "The bank after each run.", _memory, played)
    yield from _learning_curves(series)


def _learning_curves(everyone: Series) -> Iterator[Drawing]:
    by_game: dict[str, list[tuple[Score, str]]] = defaultdict(list)
    for score, colour in everyone:
        if score.learning:
            by_game[score.game].append((score, colour))
    for game, series in by_game.items():
        caption = "Mean over trials, and one standard deviation."
        title = "Learning curve"
        if any(score.seeds > 1 for score, _ in series):
            title, caption = "Score by episode", f"{caption} Episodes differ in their seeds."
        drawing = _draw(f"{title}: {game}", caption, _learning, series)
        yield drawing._replace(legend=[score.name for score, _ in series])


def _draw(
    title: str, caption: str, plot: Callable[[Axes, Series], None], series: Series
) -> Drawing:
    with matplotlib.style.context(["default", _STYLE, {"svg.hashsalt": title}]):
        figure = Figure(figsize=(4.6, 3))
        plot(figure.add_axes((0.14, 0.16, 0.83, 0.8)), series)
        figure.savefig(text := io.StringIO(), format="svg", transparent=True, metadata=_NO_METADATA)
    svg = text.getvalue()
    for name, stand_in in _STAND_INS.items():
        svg = svg.replace(stand_in, f"var(--{name})")
    return Drawing(title, caption, Markup(svg[svg.index("<svg") :]))


def _by_floor(axes: Axes, series: Series, label: str) -> None:
    furthest = max(score.floor_range[1] for score, _ in series if score.floor_range)
    axes.set(xlim=(0, max(furthest, BOSS_FLOORS[0]) + 1.5), xlabel="Floor", ylabel=label)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    for floor in BOSS_FLOORS:
        axes.axvline(floor, color=MUTED, linewidth=0.8, linestyle=":")


def _survival(axes: Axes, series: Series) -> None:
    _by_floor(axes, series, "Runs that reached it (%)")
    axes.set_ylim(0, 103)
    for score, colour in series:
        last = max(result.floor for result in score.results)
        floors = range(last + (1 if last == LAST_FLOOR else 2))
        alive = [sum(result.floor >= floor for result in score.results) for floor in floors]
        axes.step(floors, [100 * count / score.runs for count in alive], color=colour)


def _price(score: Score) -> float | None:
    return score.per_run.cost if score.per_run else None


def pareto_front(points: Sequence[Point]) -> list[Point]:
    """The (cost, acts) that nothing as cheap beats."""
    front: list[Point] = []
    for point in sorted(points, key=lambda point: (point[0], -point[1])):
        if not front or point[1] > front[-1][1]:
            front.append(point)
    return front


def _cost(axes: Axes, series: Series) -> None:
    step = partial(axes.step, where="post", linewidth=1)
    rows = (item for group in references().values() for item in group.items())
    models = {(row.cost, row.acts): name.partition(" (")[0] for name, row in rows if row.cost}
    axes.plot(*zip(*models, strict=True), "o", color=MUTED, alpha=0.5, markeredgewidth=0)
    step(*zip(*(front := pareto_front(list(models))), strict=True), color=MUTED, alpha=0.5)
    for point in front[2:]:
        axes.annotate(models[point], point, (-4, 2), textcoords="offset points", ha="right", size=7)
    alike: dict[tuple[str, str, int], list[Point]] = defaultdict(list)
    for score, colour in series:
        ours = (_price(score) or 0, score.acts_mean or 0)
        alike[score.game, score.character, score.ascension].append(ours)
        axes.plot([ours[0]] * 2, score.acts_interval or [ours[1]] * 2, color=colour, alpha=0.4)
        axes.scatter(*ours, s=48, color=colour, zorder=3)
    for points in alike.values():
        step(*zip(*pareto_front(points), strict=True), color=MUTED, linestyle="--")
    axes.set(xscale="log", xlabel="Dollars per run", ylabel="Mean acts cleared")
    axes.margins(y=0.08)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    axes.xaxis.set_minor_locator(NullLocator())


def _hp(axes: Axes, series: Series) -> None:
    _by_floor(axes, series, "HP (% of maximum)")
    axes.set_ylim(0, 103)
    for score, colour in series:
        if score.analyses and (hp := score.analyses.route.hp_by_floor):
            low, middle, high = zip(*hp.values(), strict=True)
            axes.fill_between(list(hp), low, high, color=colour, alpha=0.12, linewidth=0)
            axes.plot(list(hp), middle, color=colour)


def _endings(axes: Axes, series: Series) -> None:
    _by_floor(axes, series, "Cohort")
    axes.set(ylim=(len(series) - 0.4, -0.6), yticks=range(len(series)), yticklabels=[])
    for row, (score, colour) in enumerate(series):
        endings = score.analyses.route.endings if score.analyses else []
        floors, areas = [e.floor for e in endings], [500 * e.share_of_deaths for e in endings]
        axes.scatter(floors, [row] * len(floors), areas, color=colour, alpha=0.7, linewidths=0)


def _calibration(axes: Axes, series: Series) -> None:
    axes.set(xlim=(-4, 104), ylim=(-4, 104), xlabel="Predicted (%)", ylabel="Observed (%)")
    axes.plot([0, 100], [0, 100], color=MUTED, linewidth=0.8, linestyle=":")
    for score, colour in series:
        for kind, chances in score.analyses.forecasts.chances.items() if score.analyses else ():
            x, y = (
                [100 * b.predicted for b in chances.bins],
                [100 * b.observed for b in chances.bins],
            )
            axes.plot(x, y, "o-" if kind == "act_win" else "s--", color=colour, linewidth=1.2)


def _by_episode(axes: Axes, label: str) -> None:
    axes.set(xlabel="Episode", ylabel=label)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))


def _memory(axes: Axes, series: Series) -> None:
    _by_episode(axes, "Characters")
    for score, colour in series:
        if score.analyses and any(sizes := score.analyses.chain.bank_chars):
            axes.plot(range(1, len(sizes) + 1), sizes, "o-", color=colour)
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(EngFormatter(sep=""))


def _learning(axes: Axes, series: Series) -> None:
    _by_episode(axes, "% of the reference score")
    for score, colour in series:
        assert score.learning
        curve, trials = score.learning.curve, score.learning.trials
        episodes = range(1, len(curve) + 1)
        axes.plot(episodes, curve, "o-", color=colour)
        if len(trials) > 1:
            spread = list(zip(curve, map(stdev, zip(*trials, strict=True)), strict=True))
            low, high = [mean - sd for mean, sd in spread], [mean + sd for mean, sd in spread]
            axes.fill_between(episodes, low, high, color=colour, alpha=0.12, linewidth=0)
