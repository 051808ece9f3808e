"""Printing scores as tables, JSON or CSV."""

import csv
import io
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TextIO

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.analysis.analyses import Analyses, Analyst
from spire_mcp.scoring.analysis.episodes import exploration_of
from spire_mcp.scoring.analysis.tables import analysis_tables
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.learning import overall
from spire_mcp.scoring.metrics.official import Verifier
from spire_mcp.scoring.metrics.scores import Score, score
from spire_mcp.scoring.present import terminal, wording
from spire_mcp.scoring.present.series import series_tables

Form = Literal["table", "json", "csv"]

LISTED_RUNS = 20  # A lone cohort of up to this many shows each run unasked.
_NOT_IN_CSV = (
    "results",
    "unfinished",
    "trials",
    "curve",
    "hp_by_floor",
    "by_floor",
    "by_call",
    "endings",
    "bins",
    "bank_chars",
)
_LISTS_OF_TEXT = ("not_official_because", "differs_from_paper", "models", "efforts")


def print_scores(
    paths: Sequence[Path],
    verify: Verifier,
    form: Form = "table",
    *,
    character: str | None = None,
    ascension: int | None = None,
    each_run: bool = False,
    analyse: bool = False,
) -> bool:
    """Score the runs under `paths` on stdout. False if a file had to be skipped."""
    library = Library.load(paths, character, ascension)
    cohorts = cohorts_in(library, paths)
    cohorts, analyses = analysed(library, Analyst()) if analyse else (cohorts, {})
    scores = [score(cohort, verify, analyses.get(cohort.name)) for cohort in cohorts]
    for cohort, scored in zip(cohorts, scores, strict=True) if analyse else ():
        scored.exploration = exploration_of(cohort)
    if form == "json":
        print_json(_document(library, cohorts, scores))
    elif form == "csv":
        _scores_as_csv(scores, each_run)
    else:
        _print_tables(cohorts, scores, each_run)
        for table in series_tables(scores, overall(cohorts)) if analyse else ():
            terminal.show(table, terminal.console())
        if remark := wording.left_out_remark(library.left_out):
            print(remark)
    return name_skipped(library)


def scores_json(paths: Sequence[Path], verify: Verifier) -> dict[str, Any]:
    """What `print_scores` prints as JSON, as plain Python values. It writes no file."""
    library = Library.load(paths, keep=False)
    cohorts = library.cohorts()
    document = _document(library, cohorts, [score(cohort, verify) for cohort in cohorts])
    return dict(json.loads(json.dumps(document, default=_as_json)))


def _document(library: Library, cohorts: list[ScoredCohort], scores: list[Score]) -> dict[str, Any]:
    return {
        "cohorts": scores,
        "learning": overall(cohorts),
        "left_out": library.left_out,
        "skipped": list(library.skipped.values()),
    }


def analysed(library: Library, analyst: Analyst) -> tuple[list[ScoredCohort], dict[str, Analyses]]:
    """A log that turns out to be damaged between its ends is skipped like any other."""
    analyses = analyst.analyse(cohorts := library.cohorts())
    if analyst.skipped:
        for path, reason in analyst.skipped.items():
            library.skip(path, reason)
        analyses = analyst.analyse(cohorts := library.cohorts())
    return cohorts, analyses


def cohorts_in(library: Library, paths: Sequence[Path]) -> list[ScoredCohort]:
    if cohorts := library.cohorts():
        return cohorts
    if len(library.skipped) == 1:
        raise BadInput(*library.skipped.values())
    name_skipped(library)
    where = ", ".join(map(str, paths)) + (library.filters and f" with{library.filters}")
    remark = wording.left_out_remark(library.left_out)
    raise BadInput(f"no run to score in {where}" + (remark and f". {remark}"))


def name_skipped(library: Library) -> bool:
    for reason in library.skipped.values():
        terminal.complain(f"skipped: {reason}")
    return not library.skipped


def print_json(value: object) -> None:
    # The standard encoder escapes everything but ASCII, so no terminal can misread it.
    json.dump(value, sys.stdout, default=_as_json)
    print()


def _as_json(value: msgspec.Struct) -> dict[str, Any]:
    return msgspec.structs.asdict(value)


def _print_tables(cohorts: Sequence[ScoredCohort], scores: Sequence[Score], each_run: bool) -> None:
    out = terminal.console()
    for scored in scores:
        out.print(terminal.plain(wording.title_of(scored), "bold underline"))
        out.print(terminal.plain(wording.setting_of(scored)))
        for remark in wording.remarks(scored):
            out.print(terminal.plain(remark))
        out.print()
        if each_run or (len(scores) == 1 and scored.planned <= LISTED_RUNS):
            terminal.show(wording.runs_table(scored), out)
        for table in wording.score_tables(scored):
            terminal.show(table, out)
        for table in analysis_tables(scored.analyses) if scored.analyses else ():
            terminal.show(table, out)
    for each in overall(cohorts):
        terminal.show(wording.overall_table(each), out)
    for table in wording.leaderboards(scores):
        terminal.show(table, out)


def _scores_as_csv(scores: Sequence[Score], each_run: bool) -> None:
    if each_run:
        rows = [
            {"cohort": scored.name, **msgspec.structs.asdict(result), "label": scored.label}
            | dict(columns(scored.settings, "settings"))
            for scored in scores
            for result in (*scored.results, *scored.unfinished)
        ]
    else:
        rows = [dict(columns(scored)) for scored in scores]
    print_csv(rows)


def print_csv(rows: Sequence[Mapping[str, object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    write_csv(rows, sys.stdout)


def write_csv(rows: Sequence[Mapping[str, object]], file: TextIO) -> None:
    names = list(dict.fromkeys(name for row in rows for name in row))
    writer = csv.DictWriter(file, names, lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)


def columns(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    """Nested figures as flat columns, such as `per_run.cost` and `act_win_rates.1`."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, list | tuple):
        value = "; ".join(value) if name in _LISTS_OF_TEXT else dict(enumerate(value, 1))
    if not isinstance(value, Mapping):
        yield name, value
        return
    for key, part in value.items():
        if key not in _NOT_IN_CSV:
            yield from columns(part, f"{name}.{key}" if name else key)


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = terminal.printable(value)
    # A spreadsheet would run these as formulas; the apostrophe marks them as text.
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
