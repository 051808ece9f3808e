"""Opens the channel that `--game` names."""

import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from spire_mcp.bridge.channel import Channel
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.records.errors import BadInput
from spire_mcp.records.origin import Origin
from spire_mcp.records.settings import Settings, data_folder


@asynccontextmanager
async def open_game(
    settings: Settings, run: str = "", ruleset: Ruleset = STANDARD, origin: Origin | None = None
) -> AsyncIterator[Channel]:
    """A channel for the run with this id."""
    channel: Channel
    if settings.backend == "real":
        channel = _real_game(settings, run)
    elif settings.game != "embedded":
        raise BadInput(f"--game {settings.game} does not speak the mod's protocol")
    else:
        from spire_mcp.runner.origins import embedded_game

        channel = embedded_game(settings.rng, origin, ruleset)
    try:
        yield channel
    finally:
        await channel.close()


def kind_and_path(game: str) -> tuple[str, Path | None]:
    kind, _, path = game.partition(":")
    path = path.strip().strip('"')  # Windows adds quotes to a path that is copied.
    return kind, Path(path).expanduser().absolute() if path else None


def _real_game(settings: Settings, run: str) -> Channel:
    from spire_mcp.bridge.live.game_process import AttachedGame, GameProcess
    from spire_mcp.bridge.live.real_game import RealGame
    from spire_mcp.bridge.live.steam.install import find_install
    from spire_mcp.bridge.live.steam.launcher import LaunchedGame
    from spire_mcp.bridge.live.steam.profile import LaunchProfile
    from spire_mcp.bridge.live.timeouts import Timeouts
    from spire_mcp.bridge.recording.run_recorder import RunRecorder

    timeouts = Timeouts.from_environment()
    kind, path = kind_and_path(settings.game)
    name = hashlib.sha256(repr((settings.out, run)).encode()).hexdigest()[:10]
    process: GameProcess
    if kind == "files" and path:
        process = AttachedGame(path, settings.rng)
    else:
        process = LaunchedGame(
            find_install(path),
            LaunchProfile(data_folder().with_name("game")),
            run=name,
            rng=settings.rng,
            headless=settings.headless,
            unlockable=[*STANDARD.cards, *STANDARD.relics],
            grace=timeouts.grace,
        )
    recorder = RunRecorder(settings.record, name, settings.rng) if settings.record else None
    return RealGame(process, timeouts, name, settings.out / "autosave-backups", recorder)
