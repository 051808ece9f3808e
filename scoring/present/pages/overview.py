"""What the overview shows: the cohorts by setting, their colours, and the leaderboard's columns."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from spire_mcp.scoring.load.activity import Stopped
from spire_mcp.scoring.load.runs import ACTS, HUMAN
from spire_mcp.scoring.load.watcher import Snapshot
from spire_mcp.scoring.metrics.cohorts import ScoredCohort, variants
from spire_mcp.scoring.metrics.learning import MEASURES
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present import wording
from spire_mcp.scoring.present.pages.figures import export
from spire_mcp.scoring.present.pages.figures.catalog import PAPER, figures_of
from spire_mcp.scoring.present.pages.figures.chart import COLOURS, GREY, Series
from spire_mcp.scoring.present.pages.paper import is_papers_setting
from spire_mcp.scoring.present.terminal import printable


def _act_rate(act: int) -> Callable[[Score], str]:
    def cell(score: Score) -> str:
        rates = score.act_win_rates or []
        return wording.percent(rates[act] if act < len(rates) else None)

    return cell


def _on_suite(column: str) -> Callable[[Score], str]:
    return lambda score: wording.suite_figures(score)[column]


def _learned(measure: str) -> Callable[[Score], str]:
    def cell(score: Score) -> str:
        known = score.learning.measures if score.learning and not wording.has_floors(score) else {}
        return wording.figure(known[measure].value if measure in known else None)

    return cell


# The columns after the name and the acts cleared. A table has those that it has a figure for.
COLUMNS: dict[str, Callable[[Score], str]] = {
    **{name: _on_suite(name) for name in ("Suite score", "95% interval", *wording.SUITE_PARTS)},
    "Floor": lambda score: wording.figure(score.floor_mean),
    "Expert": wording.expert_figure,
    **{f"Act {act + 1}": _act_rate(act) for act in range(ACTS)},
    **{measure.title(): _learned(measure) for measure in MEASURES},
    "$/run": lambda score: wording.dollars(score.per_run.cost if score.per_run else None),
    "Runs": wording.runs_of,
}


@dataclass
class Entrant:
    """A cohort on the page."""

    id: str
    cohort: ScoredCohort
    score: Score
    version: int  # changes when a run begins, ends, stops, goes on again or is removed
    colour: str = GREY
    drawn: bool = False  # in the figures, until the reader chooses otherwise

    @property
    def title(self) -> str:
        """In a figure. A control character would make its SVG invalid."""
        arm = self.score.label or shorten(self.score.variant, wording.ARM_CHARS, placeholder="…")
        return printable(f"{self.score.name} ({arm})" if arm else self.score.name)


class Palette:
    """A cohort keeps the colour that it was first given, however the ranking changes."""

    def __init__(self) -> None:
        self._given: dict[str, dict[str, int]] = defaultdict(dict)  # by setting and cohort

    def colour(self, setting: str, entrants: Sequence[Entrant], all_read: bool) -> None:
        """There are colours for ten. Official cohorts come first, and baselines last.

        So none is given out until all the cohorts that may claim it have been read.
        """
        known = self._given[setting]
        given = self._given[setting] = {it.id: known[it.id] for it in entrants if it.id in known}
        free = iter(sorted(set(range(len(entrants))) - set(given.values())))
        for claim, each in enumerate(sorted(entrants, key=_claim)):
            if each.id not in given:
                if not all_read:
                    continue
                given[each.id] = next(free)
            number = given[each.id]
            each.colour = COLOURS[number % len(COLOURS)]
            each.drawn = number < len(COLOURS) or (each.score.official and claim < len(COLOURS))


def _claim(entrant: Entrant) -> tuple[bool, bool, bool]:
    setup = entrant.cohort.setup
    is_candidate = entrant.score.official or wording.is_being_checked(entrant.score)
    return not is_candidate, bool(setup.settings.get("policy")), setup.game == HUMAN


class Overview:
    def __init__(self, now: Snapshot, palette: Palette, shown: Callable[[str], str] = str) -> None:
        """`shown` takes out of a setting's value what the page must not hold."""
        self.now = now
        cohorts = {cohort.name: cohort for cohort in now.cohorts}
        # The benchmark's own setting is first. No score changes the order of the settings.
        scores = sorted(wording.ranked(now.scores), key=_order_of_setting)
        self.entrants = [_entrant(cohorts[score.name], score, now.stopped) for score in scores]
        self.settings = _grouped(self.entrants, figure_setting)
        for setting, entrants in self.settings.items():
            palette.colour(setting, entrants, all_read=not now.unread)
            # The heading names the setting, so a cohort is told only from the others under it.
            for each, own in zip(entrants, variants([it.cohort for it in entrants]), strict=True):
                each.score = replace(each.score, variant=shown(own))

    def boards(self) -> Iterator[tuple[str, list[str], list[tuple[Entrant, list[str]]]]]:
        """Each table of the leaderboard: its title, its headings and its rows."""
        for title, entrants in _grouped(self.entrants, wording.setting_of).items():
            columns = {name: [cell(it.score) for it in entrants] for name, cell in COLUMNS.items()}
            scores = [it.score for it in entrants]
            columns["Accuracy"] = [wording.accuracy_of(score, scores) for score in scores]
            used = {name: cells for name, cells in columns.items() if {*cells} != {wording.NOTHING}}
            rows = map(list, zip(*used.values(), strict=True))
            yield title, list(used), list(zip(entrants, rows, strict=True))

    def figures(self, setting: str, scores: Sequence[Score]) -> dict[str, Any]:
        """What the page needs in order to draw `scores`, which are some of that setting's."""
        entrants = [each for each in self.settings[setting] if each.score.runs]
        series = [[it.id, it.title, it.colour, it.drawn] for it in entrants]
        figures = [
            {
                "file": export.file_stem(figure, setting),
                "caption": figure.caption,
                "spec": export.printed(figure, setting, series_of(entrants)),
            }
            for figure in figures_of(scores)
        ]
        return {"series": [*series, ["paper", PAPER, GREY, True]], "figures": figures}


def _entrant(cohort: ScoredCohort, score: Score, stopped: Stopped) -> Entrant:
    runs = [
        (run.started, run.outcome, run.bank_after, run.stamp, run.path in stopped)
        for run in cohort.all_runs
    ]
    version = hash((score.official, repr(score.review), *runs))
    return Entrant(id_of(str(cohort.setup.folder), cohort.name), cohort, score, version)


def series_of(entrants: Iterable[Entrant]) -> dict[str, Series]:
    ours = {each.score.name: Series(each.title, each.colour) for each in entrants}
    return ours | {PAPER: Series(PAPER, GREY)}


def figure_setting(score: Score) -> str:
    """Only cohorts of one game, character and ascension share axes. Back ends may differ."""
    if not wording.has_floors(score):
        return score.game
    level = f"Ascension {score.ascension}" if score.ladder is None else "ladder"
    game = f", {score.other_game.title}" if score.other_game else ""
    return f"{score.character.title()}, {level}{game}{wording.origin_of(score)}"


def id_of(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _order_of_setting(score: Score) -> tuple[bool, bool, str, int, str, bool, str]:
    other_game, game = score.game not in wording.GAMES, score.game
    place = score.character, -score.ascension, figure_setting(score), game == HUMAN, game
    return not is_papers_setting(score), other_game, *place


def _grouped(entrants: Iterable[Entrant], key: Callable[[Score], str]) -> dict[str, list[Entrant]]:
    groups: dict[str, list[Entrant]] = {}
    for each in entrants:
        groups.setdefault(key(each.score), []).append(each)
    return groups
