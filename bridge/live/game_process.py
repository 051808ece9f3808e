"""The real game's process. The user starts it, or this program does (`steam.launcher`)."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import psutil

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.bridge.live import disk
from spire_mcp.bridge.live.steam.install import game_folders

_REMOTE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "9p", "drvfs", "virtiofs", "vboxsf", "fuse")


class GameProcess(Protocol):
    folder: Path  # of the channel
    can_launch: bool
    advice: str  # what to check when a launch fails

    @property
    def about(self) -> dict[str, str]:
        """How the game was started, for the log's header."""

    def join(self) -> bool:
        """Called with the channel's lock held. False if the game has yet to be launched."""

    def launch(self) -> None:
        """Start the game afresh, keeping its autosave."""

    def is_alive(self) -> bool: ...

    def save_folders(self) -> list[Path]: ...

    def leave(self, in_run: bool) -> None: ...


class AttachedGame:
    """A game that the user starts and stops, with the user's own saves."""

    can_launch = False
    advice = ""

    def __init__(self, folder: Path, rng: str) -> None:
        self.folder = folder
        self.about = {"launched": "by its owner", "rng": f"{rng}, unchecked"}

    def join(self) -> bool:
        disk.remove(self.folder / disk.OUTPUT_FILE)  # It may be from a game long gone.
        return True

    def launch(self) -> None:
        raise ChannelError("only its owner can start a game that was attached to")

    def is_alive(self) -> bool:
        return True

    def save_folders(self) -> list[Path]:
        if (beside := self.folder / "saves").is_dir():
            return [beside]
        games = [*self._noted(), *_running_games(), *game_folders()]
        if not games and _is_remote(self.folder):
            raise ChannelError(
                "a new run would overwrite the game's autosave, which cannot be found to back it "
                f"up. Put the game's folder's path in {self.folder / disk.GAME_NOTE}, as UTF-8"
            )
        return [game / "saves" for game in games]

    def leave(self, in_run: bool) -> None:
        pass

    def _noted(self) -> list[Path]:
        with suppress(OSError, ValueError):
            text = (self.folder / disk.GAME_NOTE).read_text(encoding="utf-8-sig").strip()
            if text and (game := Path(text.strip('"'))).is_dir():
                return [game]
        return []


def _running_games() -> list[Path]:
    folders = []
    for process in psutil.process_iter(["name"]):
        with suppress(psutil.Error):
            is_java = (process.info["name"] or "").lower().startswith("java")
            if is_java and any(word.endswith(".jar") for word in process.cmdline()):
                folders.append(Path(process.cwd()))
    return [folder for folder in folders if (folder / "saves").is_dir()]


def _is_remote(folder: Path) -> bool:
    """Whether the game behind this folder may run on a system that cannot be searched."""
    folder = folder.resolve()
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    mount = max(mounts, key=lambda each: len(each.mountpoint), default=None)
    if mount is None:
        return True
    is_shared = mount.fstype.lower().startswith(_REMOTE_SYSTEMS) or "remote" in mount.opts
    return is_shared or os.path.ismount(folder)
