"""Runs the real game in an isolated profile, and finds it again after a server's restart."""

import platform
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.bridge.live import disk
from spire_mcp.bridge.live.steam import mods
from spire_mcp.bridge.live.steam.install import LOADER_JAR, Install
from spire_mcp.bridge.live.steam.process import Process, spawn
from spire_mcp.bridge.live.steam.profile import HEIGHT, WIDTH, LaunchProfile
from spire_mcp.records.io.atomic import retry_while_open, write_whole

JAVA_FIX = "let Steam verify the game's files, or install Java 8 and set JAVA_HOME"
XVFB_FIX = "install Xvfb (Linux only; the package xvfb on Debian), or leave out --headless"


class Launch(msgspec.Struct):
    """What is running in the profile. It is stored there, for the next server."""

    run: str = "unknown"  # whose autosave the profile holds
    about: dict[str, str] = {}
    game: Process | None = None
    watchdog: Process | None = msgspec.field(default=None, name="keeper")
    version: Literal[1] = 1


class LaunchedGame:
    can_launch = True

    def __init__(
        self,
        install: Install,
        profile: LaunchProfile,
        *,
        run: str,
        rng: str,
        headless: bool,
        unlockable: Sequence[str],
        grace: float,
    ) -> None:
        """`run` names the run to be played. A game left over from any other is not joined."""
        self.folder = profile.channel
        self.advice = f"See {profile.log}, and run `spire-mcp doctor`"
        self._install, self._profile, self._run, self._rng = install, profile, run, rng
        self._headless, self._unlockable, self._grace = headless, unlockable, grace
        self._record = profile.folder / "launch.json"
        self._launch = Launch()

    @property
    def about(self) -> dict[str, str]:
        return self._launch.about

    def join(self) -> bool:
        try:
            self._launch = msgspec.json.decode(self._record.read_bytes(), type=Launch)
        except (FileNotFoundError, msgspec.DecodeError):
            self._launch = Launch()
        if self._launch.run != self._run:
            self._stop()
            self._profile.swap_saves(self._launch.run, self._run)
            self._store(Launch(self._run))
        return self.is_alive()

    def launch(self) -> None:
        profile, installed = self._profile, self._install.mods()
        java, loader = self._install.java(), self._install.loader()
        if java is None:
            raise ChannelError(f"no Java was found: {JAVA_FIX}")
        if loader is None:
            raise ChannelError(f"ModTheSpire is missing: {mods.LOADER_SOURCE}")
        chosen = mods.chosen(installed, self._rng)
        for name, fix in mods.missing(installed, self._rng).items():
            if mods.is_needed(name, chosen):
                raise ChannelError(f"the mod {name} is missing: {fix}")
        command = [
            *self._display(),
            *(str(java), "-Dfile.encoding=UTF-8", f"-Duser.home={profile.home}"),
            *("-jar", LOADER_JAR, "--skip-intro", "--mods", ",".join(mod.id for mod in chosen)),
        ]
        self._stop()
        profile.prepare(self._install, java, loader, chosen)
        profile.reset_progress(self._unlockable)
        for name in (disk.INPUT_FILE, disk.OUTPUT_FILE):  # The mod clears neither.
            disk.remove(self.folder / name)
        if profile.log.exists():
            retry_while_open(lambda: profile.log.replace(profile.log.with_name("game.last.log")))
        env = {"LOCALAPPDATA": str(profile.home)} if platform.system() == "Windows" else {}
        game = spawn(command, profile.folder, profile.log, env)
        about = {"launched": "by spire-mcp", "mods": ", ".join(map(str, chosen)), "rng": self._rng}
        self._launch = Launch(self._run, about, game)  # so that it is stopped if the rest fails
        arguments = map(str, (self.folder, game.pid, game.created, self._grace))
        watch = [sys.executable, "-m", "spire_mcp.bridge.live.steam.watchdog", *arguments]
        self._store(Launch(self._run, about, game, spawn(watch, profile.folder, profile.log, {})))

    def is_alive(self) -> bool:
        return self._launch.game is not None and self._launch.game.find() is not None

    def save_folders(self) -> list[Path]:
        return [self._profile.saves]

    def leave(self, in_run: bool) -> None:
        """A game in mid-run is left to its watchdog, since the host may be restarting us."""
        if not in_run:
            self._stop()

    def _display(self) -> list[str]:
        if not self._headless:
            return []
        if (xvfb := shutil.which("xvfb-run")) is None:
            raise ChannelError(f"xvfb-run was not found: {XVFB_FIX}")
        return [xvfb, "-a", "-f", "Xauthority", "-s", f"-screen 0 {WIDTH}x{HEIGHT}x24"]

    def _stop(self) -> None:
        for process in (self._launch.game, self._launch.watchdog):
            if process:
                process.stop()

    def _store(self, launch: Launch) -> None:
        self._launch = launch
        write_whole(self._record, msgspec.json.encode(launch))
