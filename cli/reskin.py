"""`spire-mcp reskin`: write a mapping, or check one."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.records.errors import BadInput
from spire_mcp.reskins import check as checks
from spire_mcp.reskins.files import to_yaml
from spire_mcp.reskins.load import BUILT_IN, load_unchecked
from spire_mcp.reskins.mapping import BadReskin
from spire_mcp.reskins.reskin import Reskin

LISTED = 20


def command(
    reskin: Annotated[
        str, typer.Argument(help=f"One of {', '.join(BUILT_IN)} to write, or a file to check.")
    ] = "random",
    seed: Annotated[str, typer.Option(help="Any text; each gives another mapping.")] = "0",
    out: Annotated[Path | None, typer.Option(help="A new file to write, not the terminal.")] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Check it, as is always done with a file.")
    ] = False,
    every: Annotated[
        bool, typer.Option("--all", help=f"List all findings, not {LISTED} of each sort.")
    ] = False,
) -> None:
    """Generate a mapping of names, or check a file for gaps and collisions."""
    try:
        loaded = load_unchecked(reskin, seed)
    except BadReskin as error:
        raise BadInput(str(error)) from error
    if check or reskin.casefold() not in BUILT_IN:
        if out:
            raise BadInput("--out is for generating a mapping; a check writes no file")
        _check(loaded, None if every else LISTED)
    elif out:
        _write(out, to_yaml(loaded.mapping))
    else:
        _print(to_yaml(loaded.mapping))


def _check(reskin: Reskin, listed: int | None) -> None:
    faults = {"Gaps": list(checks.gaps(reskin)), "Collisions": list(checks.collisions(reskin))}
    notes = {
        "Unknown ids (fine for a mod)": list(checks.strangers(reskin)),
        "Real names shown (fine if meant)": list(checks.real_names_shown(reskin)),
    }
    for title, findings in (faults | notes).items():
        _print(f"{title}: {len(findings)}\n")
        _print("".join(f"  {finding}\n" for finding in findings[:listed]))
        if listed and len(findings) > listed:
            _print(f"  and {len(findings) - listed} more; --all lists them\n")
    if any(faults.values()):
        raise typer.Exit(1)


def _write(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise BadInput(f"{path} exists already; remove it or choose another name") from error
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error


def _print(text: str) -> None:
    # Redirected output must be UTF-8 on Windows too, or the file could not be read back.
    sys.stdout.buffer.write(text.encode())
