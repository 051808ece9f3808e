"""`spire-mcp suite`: make a suite of fights that nobody has trained on."""

import re
import secrets
from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.records.atomic import write_whole
from spire_mcp.records.errors import BadInput
from spire_mcp.records.suite import MAX_POSITIONS


def command(
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file, for bench --suite FILE.")],
    logs: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Take the decks from these logs or folders."),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="Any text; each gives another suite. Random by default.")
    ] = None,
    character: Annotated[
        str | None, typer.Option(metavar="NAME", help="ironclad, silent, defect or watcher.")
    ] = None,
    ascension: Annotated[
        str | None, typer.Option(metavar="N", help="Difficulty, 0 to 20 (default 20).")
    ] = None,
    positions: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_POSITIONS, help="How many fights.")
    ] = 36,
) -> None:
    """Make a suite of fights from new runs of the expert, or from your own logs."""
    from spire_mcp.runner.suites.making import make_suite

    out = out.expanduser()
    if out.exists():
        raise BadInput(f"{out} exists already; remove it or choose another name")
    if not out.absolute().parent.is_dir():
        raise BadInput(f"cannot write {out}: there is no such folder")
    suite = make_suite(
        name=re.sub(r"[^\w.-]+", "-", out.stem)[:40] or "suite",
        size=positions,
        seed=secrets.token_hex() if seed is None else seed,
        logs=logs or [],
        game={"character": character, "ascension": ascension},
        say=lambda line: typer.echo(line, err=True),
    )
    try:
        write_whole(out, suite.encoded())
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}") from None
    count = len(suite.positions)
    short = f", all that the runs gave of the {positions:,} asked for" if count < positions else ""
    typer.echo(f"Wrote {count:,} positions{short}. Play them with: bench --suite {out}")
