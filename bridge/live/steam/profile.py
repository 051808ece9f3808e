"""A game folder of our own. The game keeps its saves and settings where it is started."""

import json
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from spire_mcp.bridge.commands import CLASS_NAMES
from spire_mcp.bridge.live.steam import store_python
from spire_mcp.bridge.live.steam.install import (
    GAME_JAR,
    LOADER_JAR,
    PREFERENCE_FOLDERS,
    Install,
    InstalledMod,
)
from spire_mcp.bridge.live.steam.mod_config import ModConfig, configs_in
from spire_mcp.bridge.live.steam.mods import FORK, STOCK
from spire_mcp.bridge.live.steam.properties import write_properties

WIDTH, HEIGHT = 1280, 720

_BOSSES = "GUARDIAN GHOST SLIME CHAMP AUTOMATON COLLECTOR CROW DONUT WIZARD"
_TIPS = (
    "NEOW_SKIP NEOW_INTRO NO_FTUE COMBAT_TIP BLOCK_TIP POWER_TIP M_POWER_TIP ENERGY_USE_TIP "
    "LOW_HEALTH_TIP SHUFFLE_TIP POTION_TIP CARD_REWARD_TIP INTENT_TIP CAMPFIRE_TIP RELIC_TIP"
)
_SPEED = {
    "EXISTS": "YES INDEED I EXIST",  # Without this, the mod resets its config.
    "isDeltaMultiplied": "true",
    "deltaMultiplier": "2.0",
    "isInstantLerp": "true",
}


class LaunchProfile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder = store_python.real_folder(folder)
        self.home = folder / "home"  # stands in for the user's, so that mod configs are ours too
        self.channel = folder / "channel"
        self.saves = folder / "saves"
        self.log = folder / "game.log"

    def prepare(
        self, install: Install, java: Path, loader: Path, mods: Sequence[InstalledMod]
    ) -> None:
        _link_or_copy(install.folder / GAME_JAR, self.folder / GAME_JAR)
        _link_or_copy(loader, self.folder / LOADER_JAR)
        _link_java(java.resolve().parents[1], self.folder / "jre")
        jars = {self.folder / "mods" / f"{mod.id}.jar": mod.jar for mod in mods}
        (self.folder / "mods").mkdir(exist_ok=True)
        for stale in set((self.folder / "mods").glob("*.jar")) - jars.keys():
            stale.unlink()
        for ours, theirs in jars.items():
            _link_or_copy(theirs, ours)
        configs = configs_in(self.home)
        protocol_mod = FORK if any(mod.id.lower() == FORK.lower() for mod in mods) else STOCK
        ModConfig(configs, protocol_mod, self.channel).write()
        write_properties(configs / "SuperFastMode" / "SuperFastModeConfig.properties", _SPEED)
        display = f"{WIDTH}\n{HEIGHT}\n60\nfalse\nfalse\nfalse\n"
        (self.folder / "info.displayconfig").write_text(display, encoding="ascii")

    def reset_progress(self, unlockable: Iterable[str]) -> None:
        """Everything unlocked and seen, and nothing from earlier runs: the seed alone decides."""
        preferences = _preferences(unlockable)
        for folder in (self.folder / name for name in PREFERENCE_FOLDERS):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(exist_ok=True)
            for name, values in preferences.items():
                (folder / name).write_text(json.dumps(values, indent=2), encoding="ascii")

    def swap_saves(self, old_run: str, new_run: str) -> None:
        """Each unfinished run keeps its own autosave, on a shelf while another is played."""
        shelf = self.folder / "shelf"
        shelf.mkdir(exist_ok=True)
        if self.saves.is_dir() and any(self.saves.iterdir()):
            shutil.copytree(self.saves, shelf / old_run, dirs_exist_ok=True)
        shutil.rmtree(self.saves, ignore_errors=True)
        with suppress(FileNotFoundError):
            (shelf / new_run).rename(self.saves)


def _preferences(unlockable: Iterable[str]) -> dict[str, dict[str, str]]:
    classes, bosses = CLASS_NAMES.values(), _BOSSES.split()
    ascended = {"ASCENSION_LEVEL": "20", "WIN_COUNT": "1"}
    return {
        "STSSeenBosses": dict.fromkeys(bosses, "1"),
        "STSUnlocks": dict.fromkeys(["The Silent", "Defect", "Watcher", *bosses, *unlockable], "2"),
        "STSUnlockProgress": {f"{name}UnlockLevel": "5" for name in classes},
        "STSPlayer": {"name": "Agent", "alias": "Agent"}
        | {f"{name}_WIN": "true" for name in classes},
        "STSSaveSlots": {"DEFAULT_SLOT": "0", "PROFILE_NAME": "Agent"},
        "STSTips": dict.fromkeys(_TIPS.split(), "true"),
        "STSGameplaySettings": {"Fast Mode": "true", "LANGUAGE": "ENG", "Upload Data": "false"},
    } | {f"STSData{name}": ascended for name in ("Vagabond", "TheSilent", "Defect", "Watcher")}


def _link_or_copy(source: Path, target: Path) -> None:
    """A link or, where Windows allows none, a copy that is renewed when its source changes."""
    with suppress(FileNotFoundError):
        ours, theirs = target.stat(), source.stat()
        if (ours.st_size, int(ours.st_mtime)) == (theirs.st_size, int(theirs.st_mtime)):
            return
    target.unlink(missing_ok=True)
    try:
        target.symlink_to(source)
    except OSError:
        shutil.copy2(source, target)


def _link_java(home: Path, target: Path) -> None:
    """The loader looks for `jre/bin/java` where it is started, and fails without it.

    Java 8u51 gets this name too. Under its own, the loader would restart without our options.
    """
    if target.is_symlink():
        target.unlink()
    try:
        target.symlink_to(home, target_is_directory=True)
    except OSError:
        shutil.copytree(
            home,
            target,
            dirs_exist_ok=True,
            copy_function=lambda a, b: _link_or_copy(Path(a), Path(b)),
        )
