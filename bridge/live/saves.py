"""The real game's autosaves, which starting a run overwrites."""

import hashlib
import logging
import time
from collections.abc import Sequence
from pathlib import Path

from spire_mcp.bridge.commands import CLASS_NAMES, Character
from spire_mcp.records.io.atomic import retry_while_open, write_whole

Saves = dict[Path, bytes]

_SPARE = ".backUp"
_SUFFIXES = (".autosave", ".autosaveBETA", _SPARE)
_ATTEMPTS = 25
_PAUSE = 0.02

logger = logging.getLogger(__name__)


def read_saves(folders: Sequence[Path], character: Character) -> Saves:
    """The character's save in every profile slot, with the game's own spare copies.

    The game saves on another thread: it copies the save to a spare, deletes it and writes it
    anew. So the files are read until none is missing or empty, and two readings agree.
    """
    saves = _read_once(folders, character)
    for _ in range(_ATTEMPTS):
        earlier, saves = saves, _read_once(folders, character)
        originals = {path.with_name(path.name.removesuffix(_SPARE)) for path in saves}
        if saves == earlier and all(saves.values()) and originals <= saves.keys():
            break
        time.sleep(_PAUSE)
    return {path: data for path, data in saves.items() if data}


def _read_once(folders: Sequence[Path], character: Character) -> Saves:
    saves = {}
    for folder in folders:
        for path in sorted(folder.glob(f"*{CLASS_NAMES[character]}.autosave*")):
            if path.suffix in _SUFFIXES:
                try:
                    saves[path] = retry_while_open(path.read_bytes)
                except FileNotFoundError:
                    saves[path] = b""
    return saves


def back_up(saves: Saves, backups: Path) -> None:
    """Each file goes under its own name into a folder named by its contents."""
    for path, data in saves.items():
        copy = backups / hashlib.sha256(data).hexdigest()[:12] / path.name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_whole(copy, data)
            logger.warning("A new run replaces the save %s. A copy is at %s", path, copy.resolve())
