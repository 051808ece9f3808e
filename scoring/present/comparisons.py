"""Comparisons in words and rounded figures."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import asdict

from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.metrics.cohorts import ScoredCohort, counted
from spire_mcp.scoring.metrics.compare import MEASURES, Comparison, compare
from spire_mcp.scoring.metrics.official import Verifier
from spire_mcp.scoring.metrics.power import Need
from spire_mcp.scoring.metrics.significance import Contrast
from spire_mcp.scoring.metrics.sweeps import against_first, in_sweeps
from spire_mcp.scoring.present import output, terminal
from spire_mcp.scoring.present.wording import NOTHING, Row, Table, dollars, figure


def print_compared(
    paths: Sequence[Path],
    verify: Verifier,
    form: output.Form,
    character: str | None,
    ascension: int | None,
) -> bool:
    """Compare on stdout what `paths` name. False if a file had to be skipped."""
    libraries = [Library.load([path], character, ascension) for path in paths]
    found = [output.cohorts_in(each, [path]) for path, each in zip(paths, libraries, strict=True)]
    if len(paths) == 1:
        if not (questions := in_sweeps(found[0])):
            raise BadInput(
                f"{paths[0]} holds no sweep whose baseline and another arm have finished a seed of "
                "the same game. Run the sweep's command again to finish or label its cohorts; or "
                "name the cohorts' folders, the baseline first"
            )
    else:
        questions = against_first(list(map(_only_cohort, paths, found)))
    comparisons = compare(questions, verify)
    if form == "json":
        output.print_json(comparisons[0] if len(paths) == 2 else {"comparisons": comparisons})
    elif form == "csv":
        _print_csv(comparisons)
    else:
        _print_tables(comparisons)
    whole = [output.name_skipped(library) for library in libraries]
    return all(whole)


def print_needs(needs: Sequence[Need], as_json: bool) -> None:
    if as_json:
        output.print_json({"needs": needs})
        return
    rows: list[Row] = [
        [need.like, figure(need.spread, 2), figure(need.seeds, 0), dollars(need.dollars)]
        for need in needs
    ]
    note = "With that many seeds, `compare` finds the difference four times in five."
    if all(need.dollars is None for need in needs):
        note += " For dollars, give --model (and --price if it is not known), or a paid pilot."
    table = Table("For players like", ["SD of a run", "Seeds a side", "Cost of both"], rows, note)
    terminal.show(table, terminal.console())


def _only_cohort(path: Path, cohorts: Sequence[ScoredCohort]) -> ScoredCohort:
    if len(cohorts) > 1:
        raise BadInput(
            f"{path} holds {len(cohorts)} cohorts, such as {cohorts[0].name} and "
            f"{cohorts[1].name}: name one's folder, or use --character and --ascension"
        )
    return cohorts[0]


def _print_tables(comparisons: Sequence[Comparison]) -> None:
    out = terminal.console()
    for comparison in comparisons:
        for line in (*_sides(comparison), *comparison.differences, ""):
            out.print(terminal.plain(line))
        terminal.show(_table(comparison, adjusted=len(comparisons) > 1), out)
        if len(comparison.players) > 1:
            terminal.show(_players(comparison), out)
        out.print(terminal.plain(comparison.verdict, "bold"))
        out.print()


def _print_csv(comparisons: Sequence[Comparison]) -> None:
    """A row for each measure of each comparison."""
    output.print_csv(
        [
            {"sweep": each.sweep, "baseline": each.a, "arm": each.b, "measure": name}
            | _contrast_columns(contrast)
            for each in comparisons
            for name, contrast in each.measures.items()
        ]
    )


def _contrast_columns(contrast: Contrast) -> dict[str, object]:
    """Every row has the same columns, whether or not it has an interval."""
    fields = asdict(contrast) | {"interval": contrast.interval or (None, None)}
    return dict(column for name, value in fields.items() for column in output.columns(value, name))


def _sides(comparison: Comparison) -> Iterator[str]:
    if comparison.sweep:
        yield f"Sweep {comparison.sweep}"
    for side, name in enumerate((comparison.a, comparison.b)):
        label, models = comparison.labels[side], comparison.models[side]
        named = f"{label}, {name}" if label and label != name else name
        answered = f", answered by {', '.join(models)}" if models else ""
        status = "official" if comparison.official[side] else "not official"
        yield f"{'AB'[side]}: {named}{answered} ({status})"


def _table(comparison: Comparison, adjusted: bool) -> Table:
    rows: list[Row] = []
    for name, each in comparison.measures.items():
        label, digits = MEASURES[name]
        means = figure(each.a, digits), figure(each.b, digits)
        change = figure(each.difference, digits, "+"), _range(each, digits)
        rows.append([label, *means, *change, _p(each.p), *[_p(each.p_adjusted)][:adjusted]])
    if wins := comparison.wins:
        counts = ("{}/{}".format(*side) for side in (wins.a, wins.b))
        rows.append(["Cleared Act 3 (Fisher)", *counts, "", "", _p(wins.fisher_p)])
    headings = ["A", "B", "B - A", "95% interval", "p", *["p (Holm)"][:adjusted]]
    unit = "position" if "suite" in comparison.measures else "seed"
    title = counted(comparison.seeds, f"paired {unit}")
    if runs := comparison.unpaired_runs:
        title = f"{counted(runs[0], 'run')} against {runs[1]:,}, unpaired"
    elif trials := min(
        (each.trials for each in comparison.measures.values() if each.trials), default=0
    ):
        title = f"{counted(trials, 'trial')} on {counted(comparison.seeds, 'seed')}"
    return Table(title, headings, rows, " ".join(_notes(comparison, adjusted)))


def _notes(comparison: Comparison, adjusted: bool) -> Iterator[str]:
    measures = comparison.measures
    if any(each.over == "seeds" for each in measures.values()):
        yield "p is of the exact two-sided sign-flip test over seeds."
    if comparison.unpaired_runs:
        yield "The game drew its own seeds, so p is of Welch's test over runs."
    if by_trial := [MEASURES[name][0] for name, each in measures.items() if each.over == "trials"]:
        yield f"Over trials, by Welch's test, and true of these seeds alone: {', '.join(by_trial)}."
    if adjusted:
        yield "Holm's correction is over the arms; the intervals are not corrected."
    if comparison.wins:
        yield "Fisher's test, as in AgenticSTS, is unpaired; each seed counts once."
    if floors := comparison.matched_floors:
        yield f"Usage is over {counted(floors, 'floor')} of a kind that every arm completed."
    if comparison.unpaired_seeds:
        yield f"Only one side finished {counted(comparison.unpaired_seeds, 'other seed')}."
    if any(failures := comparison.harness_failures):
        yield "The harness ended {} of A's runs and {} of B's.".format(*failures)


def _players(comparison: Comparison) -> Table:
    names = list(comparison.players[0].means)
    headings = [f"{MEASURES[name][0]}: {side}" for name in names for side in "AB"]
    rows: list[Row] = [
        [each.point, *(figure(mean, MEASURES[n][1]) for n in names for mean in each.means[n])]
        for each in comparison.players
    ]
    tests = [
        f"{MEASURES[name][0]} {_p(each.p_over_players)}"
        for name, each in comparison.measures.items()
        if each.p_over_players is not None
    ]
    note = f"p of the paper's sign-flip test over these rows: {'; '.join(tests)}." if tests else ""
    return Table("Pooled", headings, rows, note)


def _range(contrast: Contrast, digits: int) -> str:
    ends = contrast.interval
    return " to ".join(figure(end, digits, "+") for end in ends) if ends else NOTHING


def _p(value: float) -> str:
    return "<0.0001" if value < 0.0001 else f"{value:.4f}"
