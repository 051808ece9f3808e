"""The config that points either mod at a channel's folder."""

import os
import platform
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from spire_mcp.bridge.live import disk
from spire_mcp.bridge.live.steam import store_python
from spire_mcp.bridge.live.steam.mods import FORK
from spire_mcp.bridge.live.steam.properties import read_properties, write_properties
from spire_mcp.records.io.atomic import write_whole

_RELAY_SCRIPT = "spire-mcp-relay.cmd"
_PLAIN_WORD = re.compile(r"[\w./-]+", re.ASCII)


def configs_in(home: Path) -> Path:
    """Where the mod loader keeps configs. On Windows, `home` is `%LOCALAPPDATA%`."""
    base = {"Windows": "", "Darwin": "Library/Preferences"}.get(platform.system(), ".config")
    return home / base / "ModTheSpire"


def user_configs() -> Path:
    if platform.system() == "Windows":
        return configs_in(Path(os.environ.get("LOCALAPPDATA") or os.environ["APPDATA"]))
    return configs_in(Path.home())


@dataclass(frozen=True)
class ModConfig:
    configs: Path
    mod: str  # FORK or STOCK
    channel: Path

    @property
    def path(self) -> Path:
        return self.configs / self.mod / "config.properties"

    def faults(self) -> list[str]:
        """The keys and files that are not as they should be."""
        found = read_properties(self.path)
        faults = [key for key, value in self._values().items() if not _same(found.get(key), value)]
        scripts = self._scripts()
        for path, script in scripts.items():
            if not path.is_file() or path.read_bytes() != script:
                faults.append(path.name)
        hidden = filter(store_python.is_diverted, [self.path, *scripts])
        return faults + [f"{path.name}, which Windows hides from the game" for path in hidden]

    def write(self) -> None:
        """Keys that do not concern the channel are kept."""
        defaults = {"verbose": "false", "maxInitializationTimeout": "60"}
        write_properties(self.path, defaults | read_properties(self.path) | self._values())
        for path, script in self._scripts().items():
            write_whole(path, script)
        for path in (self.path, *self._scripts()):
            store_python.move_into_view(path)

    def _values(self) -> dict[str, str]:
        if self.mod != FORK:
            return {"runAtGameStart": "true", "command": self._command()}
        return {
            "runAtGameStart": "true",
            "input_file_path": str(self.channel / disk.INPUT_FILE),
            "output_file_path": str(self.channel / disk.OUTPUT_FILE),
        }

    def _relay(self) -> list[str]:
        return [sys.executable, "-m", "spire_mcp.bridge.relay", str(self.channel)]

    def _command(self) -> str:
        """The stock mod splits this on whitespace and knows no quotes, so a shell mends paths."""
        if platform.system() == "Windows":
            return rf'cmd /d /c call "%LOCALAPPDATA%\ModTheSpire\{self.mod}\{_RELAY_SCRIPT}"'
        if all(map(_PLAIN_WORD.fullmatch, self._relay())):
            return " ".join(self._relay())
        return "/bin/sh -c " + "${IFS}".join(["exec", *map(_without_spaces, self._relay())])

    def _scripts(self) -> dict[Path, bytes]:
        if self.mod == FORK or platform.system() != "Windows":
            return {}
        line = " ".join(f'"{word}"' for word in self._relay()).replace("%", "%%")
        # Code page 65001 makes cmd read the next line as UTF-8; chcp would swallow our stdin.
        script = f"@echo off\r\nchcp 65001 >nul <nul\r\n{line}\r\n"
        return {self.path.with_name(_RELAY_SCRIPT): script.encode()}


def _without_spaces(word: str) -> str:
    if _PLAIN_WORD.fullmatch(word):
        return word
    spelled = (chr(b) if _PLAIN_WORD.match(chr(b)) else f"\\{b:03o}" for b in os.fsencode(word))
    return "\"$(printf${IFS}'" + "".join(spelled) + "')\""


def _same(found: str | None, wanted: str) -> bool:
    if found is None:
        return False
    return found.lower() == wanted if wanted == "true" else Path(found) == Path(wanted)
