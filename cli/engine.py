"""`spire-mcp engine`: the embedded game in the place of the mod."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from spire_mcp.records.errors import BadInput


def command(
    stdio: Annotated[bool, typer.Option("--stdio", help="Answer each line of stdin.")] = False,
    files: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Use DIR/input.txt and DIR/output.json.")
    ] = None,
    dialect: Annotated[
        Literal["plus", "stock"], typer.Option(help="CommunicationModPlus or CommunicationMod.")
    ] = "plus",
    rng: Annotated[
        Literal["vanilla", "rngfix"], typer.Option(help="The random streams.")
    ] = "vanilla",
    portal: Annotated[
        bool, typer.Option(help="Whether Secret Portal, which needs 800 s of play, can turn up.")
    ] = True,
    poll: Annotated[
        int,
        typer.Option(metavar="MS", min=1, max=60_000, help="How often --files reads its input."),
    ] = 100,
) -> None:
    """Run the embedded game as the mod, for bots and for trying the file channel."""
    from spire_mcp.engine import Profile
    from spire_mcp.engine.adapter.mod import Mod
    from spire_mcp.engine.adapter.transports import FilePair, serve_streams

    if stdio == (files is not None):
        raise BadInput("give either --stdio or --files DIR")
    profile = Profile(portal_floor=0 if portal else sys.maxsize)
    if files is None:
        # Closing the stream here keeps the interpreter from flushing it to a client that left.
        with suppress(BrokenPipeError), sys.stdout.buffer as messages:
            serve_streams(Mod(dialect, rng, profile=profile), sys.stdin.buffer, messages)
        return
    saves = files / "saves"
    try:
        saves.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot use {files} for --files: {error.strerror}") from None
    FilePair(Mod(dialect, rng, profile=profile, saves=saves), files).serve(poll / 1000)
