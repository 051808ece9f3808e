"""The real game's autosaves, which starting a run overwrites."""

import hashlib
import logging
from collections.abc import Iterable
from pathlib import Path

from spire_mcp.bridge.commands import CLASS_NAMES, Character
from spire_mcp.records.atomic import write_whole

Saves = dict[Path, bytes]

logger = logging.getLogger(__name__)


def read_saves(folders: Iterable[Path], character: Character) -> Saves:
    """The character's save in every profile slot, with the game's own spare copies."""
    pattern = f"*{CLASS_NAMES[character]}.autosave*"
    return {path: path.read_bytes() for folder in folders for path in sorted(folder.glob(pattern))}


def back_up(saves: Saves, backups: Path) -> None:
    """Each file goes under its own name into a folder named by its contents."""
    for path, data in saves.items():
        copy = backups / hashlib.sha256(data).hexdigest()[:12] / path.name
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_whole(copy, data)
            logger.warning("A new run replaces the save %s. A copy is at %s", path, copy)
