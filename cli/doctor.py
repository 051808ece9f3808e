"""`spire-mcp doctor`"""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spire_mcp.records.errors import BadInput

if TYPE_CHECKING:
    from spire_mcp.bridge.live.steam.checks import Finding
    from spire_mcp.records.settings import Settings


def command(
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="steam (the default), steam:PATH, or files:DIR."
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
    from spire_mcp.records.settings import data_folder, validate
    from spire_mcp.runner.backends import kind_and_path

    settings = validate({"game": game or "steam", "rng": rng, "headless": headless})
    if settings.backend != "real":
        raise BadInput("doctor checks the real game: write --game steam, steam:PATH or files:DIR")
    kind, path = kind_and_path(settings.game)
    if kind == "files":
        channel = path
    else:
        channel, install = data_folder().with_name("channel") if fix else None, install or path
    failed = False
    for finding in _findings(settings, install, channel, fix):
        failed |= finding.verdict == "FAIL"
        _say(f"{finding.verdict:<5} {finding.subject}: {finding.fact}")
        if finding.fix:
            _say(f"      -> {finding.fix}")
    if failed:
        raise typer.Exit(1)


def _findings(
    settings: "Settings", folder: Path | None, channel: Path | None, fix: bool
) -> Iterator["Finding"]:
    """With a `channel`, the game is checked for attaching, and otherwise for launching."""
    from spire_mcp.bridge.channel import ChannelError
    from spire_mcp.bridge.live.steam import checks
    from spire_mcp.bridge.live.steam.install import find_install

    try:
        install = find_install(folder)
    except ChannelError as error:
        fact = str(error) if folder else "not found in Steam's libraries"
        yield checks.Finding("FAIL", "Game", fact, "install it, or add --install PATH")
        if channel and not fix:
            yield _round_trip(settings)
        return
    found = [checks.Finding("ok", "Game", str(install.folder)), checks.check_java(install)]
    found += checks.check_mods(install, settings.rng)
    found += [checks.check_display()] if settings.headless else []
    yield from found
    if channel:
        yield from checks.check_settings(install)
        try:
            yield from checks.check_config(install, channel, fix)
        except (ChannelError, OSError) as error:
            yield checks.Finding("FAIL", "Config", str(error), "mend that, and run this again")
        steps = f'start the game with mods, and play with --game "files:{channel}"'
        yield checks.Finding("note", "Next", steps) if fix else _round_trip(settings)
    elif all(finding.verdict != "FAIL" for finding in found):
        yield checks.Finding("ok", "Config and language", "set at each launch, in its own profile")
        _say("      Launching the game, which can take a minute ...")
        yield _round_trip(settings.model_copy(update={"game": f"steam:{install.folder}"}))


def _round_trip(settings: "Settings") -> "Finding":
    import anyio

    from spire_mcp.bridge.channel import ChannelError
    from spire_mcp.bridge.commands import Look
    from spire_mcp.bridge.live.steam.checks import Finding
    from spire_mcp.runner.backends import open_game

    async def seconds() -> float:
        async with open_game(settings, "doctor") as channel:
            await channel.send(Look())
            start = time.perf_counter()
            await channel.send(Look())
            return time.perf_counter() - start

    try:
        return Finding(
            "ok", "Round trip", f"the game answered in {anyio.run(seconds) * 1000:.0f} ms"
        )
    except (ChannelError, OSError) as error:
        if settings.game.startswith("files:"):
            fix = "start the game with mods, after any change to the config"
        else:
            fix = "check that the game starts from Steam, with mods"
        return Finding("FAIL", "Round trip", str(error), fix)


def _say(line: str) -> None:
    typer.echo("".join(c if c.isprintable() else " " for c in line))
