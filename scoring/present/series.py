"""Tables that set the cohorts of one command side by side, as the papers' figures do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import quantiles

from spire_mcp.scoring.metrics.learning import Overall
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present.wording import Row, Table, dollars, figure, percent, span, title_of


def series_tables(scores: Sequence[Score], overall: Sequence[Overall]) -> list[Table]:
    games = dict.fromkeys(score.other_game for score in scores)
    thinking = (_thinking([it for it in scores if it.other_game == game]) for game in games)
    tables = [*_ascensions(scores), *thinking, _exploring(scores), _costs(overall)]
    return [table for table in tables if table.rows]


def by_ascension(scores: Sequence[Score]) -> list[list[Score]]:
    """The cohorts that differ in their ascension alone, from the lowest up."""
    alike: dict[str, list[Score]] = defaultdict(list)
    for score in sorted(scores, key=lambda each: each.ascension):
        if score.floor_range and not score.ladder:
            rest = score.settings | {"ascension": None}
            alike[repr((score.player, score.character, score.harness, rest))].append(score)
    return [series for series in alike.values() if series[0].ascension != series[-1].ascension]


def series_name(score: Score) -> str:
    game = f", {score.other_game.title}" if score.other_game else ""
    return f"{score.player}, {score.character.title()}{game}"


def floor_quartiles(score: Score) -> tuple[float, float]:
    floors = [result.floor for result in score.results]
    low, _, high = quantiles(floors, method="inclusive") if floors[1:] else floors * 3
    return low, high


def _ascensions(scores: Sequence[Score]) -> Iterator[Table]:
    for series in by_ascension(scores):
        rows: list[Row] = [
            [
                f"Ascension {each.ascension}",
                str(each.runs),
                figure(each.floor_median),
                span(floor_quartiles(each)),
                span(each.floor_range, 0),
            ]
            for each in series
        ]
        yield Table(series_name(series[0]), ["Runs", "Median floor", "Middle half", "Range"], rows)


def _thinking(scores: Sequence[Score]) -> Table:
    thinkers = [
        (tokens, each)
        for each in scores
        if each.per_floor and (tokens := each.per_floor.thinking_tokens)
    ]
    rows: list[Row] = [
        [title_of(each), figure(tokens, 0), figure(each.acts_mean, 2), span(each.acts_interval, 2)]
        for tokens, each in sorted(thinkers, key=lambda pair: pair[0])
    ]
    return Table("Thinking", ["Tokens per floor", "Acts", "95% interval"], rows * (len(rows) > 1))


def _exploring(scores: Sequence[Score]) -> Table:
    rows: list[Row] = [
        [
            title_of(each),
            figure(found.action_similarity.value, 2),
            percent(found.recovery.value),
            figure(found.recovery.of, 0),
        ]
        for each in scores
        if (found := each.exploration)
    ]
    note = "Recovery is a new best score right after a setback, which is a fall in score."
    return Table("Exploring", ["Action similarity", "Recovery", "Setbacks"], rows, note)


def _costs(overall: Sequence[Overall]) -> Table:
    priced = [(cost, each) for each in overall if (cost := each.cost_per_episode) is not None]
    rows: list[Row] = [
        [each.title, dollars(cost), figure(each.measures["max"].value)]
        for cost, each in sorted(priced, key=lambda pair: pair[0])
    ]
    return Table("Max against cost", ["Per episode", "Max"], rows)
