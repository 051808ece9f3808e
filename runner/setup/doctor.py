"""Checks the real game's set-up, from its files to a command that it answers."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import anyio

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.bridge.commands import Look
from spire_mcp.bridge.live.steam import checks
from spire_mcp.bridge.live.steam.checks import CheckResult
from spire_mcp.bridge.live.steam.install import find_install
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings, data_folder, validate
from spire_mcp.runner.backends import kind_and_path, open_game
from spire_mcp.runner.games import game_for


def diagnose(
    game: str, *, install: Path | None, rng: str, headless: bool, fix: bool
) -> Iterable[CheckResult]:
    """Each finding as it is made. `fix` points the user's mod config at the channel's folder."""
    settings = validate({"game": game, "rng": rng, "headless": headless})
    if settings.backend != "real":
        return _of_another_game(settings, has_options=bool(install or fix))
    kind, path = kind_and_path(settings.game)
    if kind == "files":
        return _findings(settings, install, path, fix)
    channel = data_folder().with_name("channel") if fix else None
    return _findings(settings, install or path, channel, fix)


def _of_another_game(settings: Settings, has_options: bool) -> list[CheckResult]:
    game = game_for(settings)
    if not game.traits.one_at_a_time:
        raise BadInput("doctor checks a real game, such as --game steam, steam:PATH or files:DIR")
    if has_options:
        raise BadInput("--fix and --install are for --game steam, steam:PATH or files:DIR")
    return [CheckResult(*found) for found in anyio.run(game.diagnose, game.complete(settings))]


def _findings(
    settings: Settings, folder: Path | None, channel: Path | None, fix: bool
) -> Iterator[CheckResult]:
    """With a `channel`, the game is checked for attaching, and otherwise for launching."""
    try:
        install = find_install(folder)
    except ChannelError as error:
        fact = str(error) if folder else "not found in Steam's libraries"
        yield CheckResult("FAIL", "Game", fact, "install it, or add --install PATH")
        if channel and not fix:
            yield _round_trip(settings)
        return
    found = [CheckResult("ok", "Game", str(install.folder)), checks.check_java(install)]
    found += checks.check_mods(install, settings.rng)
    found += [checks.check_display()] if settings.headless else []
    yield from found
    if channel:
        yield from checks.check_settings(install)
        try:
            yield from checks.check_config(install, channel, fix)
        except (ChannelError, OSError) as error:
            yield CheckResult("FAIL", "Config", str(error), "mend that, and run this again")
        steps = f'start the game with mods, and play with --game "files:{channel}"'
        yield CheckResult("note", "Next", steps) if fix else _round_trip(settings)
    elif all(finding.verdict != "FAIL" for finding in found):
        yield CheckResult("ok", "Config and language", "set at each launch, in its own profile")
        yield CheckResult("note", "Launching the game", "this can take a minute")
        yield _round_trip(settings.model_copy(update={"game": f"steam:{install.folder}"}))


def _round_trip(settings: Settings) -> CheckResult:
    try:
        seconds = anyio.run(_time_a_command, settings)
    except (ChannelError, OSError) as error:
        if settings.game.startswith("files:"):
            fix = "start the game with mods, after any change to the config"
        else:
            fix = "check that the game starts from Steam, with mods"
        return CheckResult("FAIL", "Round trip", str(error), fix)
    return CheckResult("ok", "Round trip", f"the game answered in {seconds * 1000:.0f} ms")


async def _time_a_command(settings: Settings) -> float:
    async with open_game(settings, "doctor") as channel:
        await channel.send(Look())  # The first command also launches the game.
        start = time.perf_counter()
        await channel.send(Look())
        return time.perf_counter() - start
