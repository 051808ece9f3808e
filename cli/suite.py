"""`spire-mcp suite`: make a suite of fights that nobody has trained on."""

import re
import secrets
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole
from spire_mcp.records.suite import MAX_POSITIONS

USUAL_SIZE = 36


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
        int | None,
        typer.Option(metavar="N", min=1, max=MAX_POSITIONS, help=f"Fights (default {USUAL_SIZE})."),
    ] = None,
    renew: Annotated[
        str | None,
        typer.Option(metavar="fights|FILE", help="Keep that suite's fights, on new seeds."),
    ] = None,
) -> None:
    """Make a suite of fights from new runs of the expert, or from your own logs."""
    from spire_mcp.runner.suites.files import find_suite
    from spire_mcp.runner.suites.making import make_suite, renew_suite

    out = out.expanduser()
    if out.exists():
        raise BadInput(f"{out} exists already; remove it or choose another name")
    if not out.absolute().parent.is_dir():
        raise BadInput(f"cannot write {out}: there is no such folder")
    name = re.sub(r"[^\w.-]+", "-", out.stem)[:40] or "suite"
    seed = secrets.token_hex() if seed is None else seed
    say = partial(typer.echo, err=True)
    if renew is None:
        size, game = positions or USUAL_SIZE, {"character": character, "ascension": ascension}
        suite = make_suite(name, size, seed, logs or [], game, say)
    elif logs or positions or ascension:
        raise BadInput("--renew keeps the fights, so it takes no logs, --positions or --ascension")
    else:
        old = find_suite(renew, character)
        size, suite = len(old.positions), renew_suite(old, name, seed, say)
    try:
        write_whole(out, suite.encoded())
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}") from None
    count = len(suite.positions)
    short = f" (no more of the {size:,} were good enough)" if count < size else ""
    typer.echo(f"Wrote {count:,} positions{short}. Play them with: spire-mcp bench --suite {out}")
