"""`spire-mcp doctor`"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="A real game, as for play. The default is steam."
        ),
    ] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Set up your mod's config for attaching, with a backup.")
    ] = False,
    install: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The game's folder, if it is not found.")
    ] = None,
    rng: Annotated[str, typer.Option(metavar="NAME", help="vanilla or rngfix.")] = "vanilla",
    headless: Annotated[bool, typer.Option("--headless", help="Launch under Xvfb.")] = False,
) -> None:
    """Check the real game's set-up, and say how to mend what is wrong."""
    from spire_mcp.runner.setup.doctor import diagnose

    failed = False
    for finding in diagnose(game or "steam", install=install, rng=rng, headless=headless, fix=fix):
        failed |= finding.verdict == "FAIL"
        _say(f"{finding.verdict:<5} {finding.subject}: {finding.fact}")
        if finding.fix:
            _say(f"      -> {finding.fix}")
    if failed:
        raise typer.Exit(1)


def _say(line: str) -> None:
    typer.echo("".join(c if c.isprintable() else " " for c in line))
