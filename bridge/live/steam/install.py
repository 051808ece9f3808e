"""Finds the game, its Java and its mods. Nothing here writes."""

import os
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spire_mcp.bridge.channel import ChannelError

GAME_JAR = "desktop-1.0.jar"
LOADER_JAR = "ModTheSpire.jar"
PREFERENCE_FOLDERS = ("preferences", "betaPreferences")  # Beta and GOG builds read the second.
# The loader prefers the first, which players add when the newer Java fails with their graphics.
_JAVA_FOLDERS = ("jre1.8.0_51", "jre")
_APP_ID = "646570"
_MAC_RESOURCES = Path("SlayTheSpire.app/Contents/Resources")
_MOD_ID = re.compile(r'"modid"\s*:\s*"([\w.-]+)"')
_MOD_VERSION = re.compile(r'"version"\s*:\s*"([\w.+-]+)"')
_MOD_NEEDS = re.compile(r'"dependencies"\s*:\s*\[(.*?)\]', re.DOTALL)
_LIBRARY = re.compile(r'"(?:path|\d+)"\s+"([^"]*[/\\][^"]*)"')
_MAX_MANIFEST = 100_000


@dataclass(frozen=True)
class InstalledMod:
    id: str
    version: str
    jar: Path
    needs: tuple[str, ...]  # the ids of the mods without which the loader refuses it

    def __str__(self) -> str:
        return f"{self.id} {self.version}".strip()


@dataclass(frozen=True)
class Install:
    folder: Path  # the one that holds the game's jar, where the user's saves are too

    def java(self) -> Path | None:
        """The game's own, which is the Java 8 that the mod loader needs, before any other."""
        homes = [*(str(self.folder / name) for name in _JAVA_FOLDERS), os.environ.get("JAVA_HOME")]
        places = [*(str(Path(home) / "bin") for home in homes if home), None]
        found = next(filter(None, (shutil.which("java", path=place) for place in places)), None)
        return Path(found).absolute() if found else None

    def preferences(self) -> Path:
        """The user's settings. If there are two folders, the build in use wrote to its own last."""
        files = [path for name in PREFERENCE_FOLDERS for path in (self.folder / name).glob("STS*")]
        newest = max(files, key=lambda path: path.stat().st_mtime, default=None)
        return newest.parent if newest else self.folder / PREFERENCE_FOLDERS[0]

    def loader(self) -> Path | None:
        jars = [self.folder / LOADER_JAR, *self._workshop_jars()]
        return next((jar for jar in jars if jar.name == LOADER_JAR and jar.is_file()), None)

    def mods(self) -> dict[str, InstalledMod]:
        """By their ids in lower case. One in the game's `mods` folder wins over the Workshop's."""
        jars = [*self._workshop_jars(), *sorted((self.folder / "mods").glob("*.[jJ][aA][rR]"))]
        return {mod.id.lower(): mod for jar in jars if (mod := _mod_in(jar))}

    def _workshop_jars(self) -> list[Path]:
        library = next((p for p in self.folder.parents if p.name.lower() == "steamapps"), None)
        return sorted(library.glob(f"workshop/content/{_APP_ID}/*/*.jar")) if library else []


def find_install(path: Path | None = None) -> Install:
    """The game in Steam's libraries, or at a path: its folder, a file in it, or its library."""
    if path is None:
        if folders := game_folders():
            return Install(folders[0])
        raise ChannelError(
            "the game was not found in Steam's libraries. Install it, or name its folder "
            "with --game steam:PATH"
        )
    path = path.expanduser().absolute()
    base = path.parent if path.is_file() or path.suffix == ".app" else path
    if folder := _with_jar(base) or _in_library(base):
        return Install(folder)
    raise ChannelError(f"{path} is not the game's folder: it holds no {GAME_JAR}")


def game_folders() -> list[Path]:
    libraries = (library for steam in _steam_folders() for library in _libraries(steam))
    return list(dict.fromkeys(game.resolve() for game in filter(None, map(_in_library, libraries))))


def _with_jar(folder: Path) -> Path | None:
    return next((f for f in (folder, folder / _MAC_RESOURCES) if (f / GAME_JAR).is_file()), None)


def _in_library(library: Path) -> Path | None:
    folders = (library / apps / "common" / "SlayTheSpire" for apps in ("steamapps", "SteamApps"))
    return next(filter(None, map(_with_jar, folders)), None)


def _libraries(steam: Path) -> Iterator[Path]:
    yield steam
    with suppress(OSError):
        text = (steam / "steamapps/libraryfolders.vdf").read_text("utf-8-sig", "replace")
        yield from (Path(path.replace("\\\\", "\\")) for path in _LIBRARY.findall(text))


def _steam_folders() -> Iterator[Path]:
    if sys.platform == "win32":
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Valve\Steam") as key,
        ):
            yield Path(winreg.QueryValueEx(key, "SteamPath")[0])
    for variable in ("PROGRAMFILES(X86)", "PROGRAMFILES"):
        if programs := os.environ.get(variable):
            yield Path(programs) / "Steam"
    for place in (
        "Library/Application Support/Steam",
        ".steam/steam",
        ".local/share/Steam",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam",
        "snap/steam/common/.local/share/Steam",
    ):
        yield Path.home() / place


def _mod_in(jar: Path) -> InstalledMod | None:
    try:
        with zipfile.ZipFile(jar) as archive, archive.open("ModTheSpire.json") as file:
            text = file.read(_MAX_MANIFEST).decode("utf-8-sig", "replace")
    except (OSError, KeyError, zipfile.BadZipFile):
        return None
    # The loader's parser lets comments and stray commas pass, so many of these are not JSON.
    name, version = _MOD_ID.search(text), _MOD_VERSION.search(text)
    needs = re.findall(r"[\w.-]+", " ".join(_MOD_NEEDS.findall(text)))
    return InstalledMod(name[1], version[1] if version else "", jar, tuple(needs)) if name else None
