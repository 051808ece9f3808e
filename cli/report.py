"""`spire-mcp report`: scores, figures and replays in one HTML file."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import Ascension, Character, Paths, paths_or_own
from spire_mcp.records.errors import BadInput


def command(
    paths: Paths = None,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="Where to write it.")] = Path(
        "report.html"
    ),
    replay_mb: Annotated[
        float, typer.Option(metavar="MB", min=0, max=400, help="The room for replays.")
    ] = 100,
    character: Character = None,
    ascension: Ascension = None,
) -> None:
    """Write one offline page with a leaderboard, the paper's figures and a replay of every run."""
    from spire_mcp.records.atomic import write_whole
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.load.library import Library
    from spire_mcp.scoring.present import output, terminal
    from spire_mcp.scoring.present.pages.report import build_report

    if out.suffix.lower() not in (".html", ".htm"):  # A slip must not overwrite a log.
        raise BadInput(f"--out must name a .html file, not {out}")
    paths = paths_or_own(paths)
    library = Library.load(paths, character, ascension)
    output.cohorts_in(library, paths)
    page, remark = build_report(library, verify_cohort, int(replay_mb * 1_000_000))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, page.encode(errors="replace"))
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}") from None
    terminal.console().print(terminal.plain(f"Wrote {out}. {remark}".strip()))
    raise typer.Exit(0 if output.name_skipped(library) else 1)
