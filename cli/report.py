"""`spire-mcp report`: scores, figures and replays in one HTML file."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import Ascension, Character, Paths, collect_less_often, paths_or_own
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole


def command(
    paths: Paths = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Where to write the page. By default report.html."),
    ] = None,
    figures: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Write each figure here as SVG and PDF, with its data as CSV. "
            "The page is then written only if --out is given.",
        ),
    ] = None,
    replay_mb: Annotated[
        float, typer.Option(metavar="MB", min=0, max=400, help="The room for replays.")
    ] = 100,
    character: Character = None,
    ascension: Ascension = None,
) -> None:
    """Write one offline page with a leaderboard, the paper's figures and a replay of every run."""
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.load.library import Library
    from spire_mcp.scoring.present import output, terminal
    from spire_mcp.scoring.present.pages.report import Report

    out = out or (None if figures else Path("report.html"))
    if out and out.suffix.lower() not in (".html", ".htm"):  # A slip must not overwrite a log.
        raise BadInput(f"--out must name a .html file, not {out}")
    collect_less_often()
    paths = paths_or_own(paths)
    library = Library.load(paths, character, ascension)
    output.cohorts_in(library, paths)
    report = Report(library, verify_cohort, int(replay_mb * 1_000_000) if out else 0)
    if out:
        _write(out, report.page())
        terminal.console().print(terminal.plain(f"Wrote {out}. {report.remark}".strip()))
    if figures:
        names = [_write(figures / name, data).stem for name, data in report.figure_files()]
        said = f"Wrote to {figures}, as SVG, PDF and CSV: {', '.join(dict.fromkeys(names))}."
        terminal.console().print(terminal.plain(said if names else "No figures: no run has ended."))
    raise typer.Exit(0 if output.name_skipped(library) else 1)


def _write(path: Path, data: bytes) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
    return path
