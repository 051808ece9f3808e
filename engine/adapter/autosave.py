"""The autosave. A run follows from its start and its commands, so a save is a list of them."""

import logging
from pathlib import Path
from typing import Literal

import msgspec

from spire_mcp.bridge import commands
from spire_mcp.engine.rng import RngMode
from spire_mcp.engine.run.dungeon import Profile
from spire_mcp.records.io.atomic import write_whole

logger = logging.getLogger(__name__)


class Cheat(msgspec.Struct, frozen=True, tag="cheat"):
    """A test command, as the words of its line."""

    words: tuple[str, ...]


Step = commands.Action | Cheat


class Save(msgspec.Struct, frozen=True):
    start: commands.Start
    rng: RngMode
    profile: Profile
    steps: tuple[Step, ...] = ()
    version: Literal[1] = 1


class Saves:
    """One save for each character: in memory or, given a folder, in `<CLASS>.autosave` there."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._kept: dict[commands.Character, Save] = {}

    def load(self, character: commands.Character) -> Save | None:
        if self._folder is None:
            return self._kept.get(character)
        try:
            return msgspec.json.decode(_path(self._folder, character).read_bytes(), type=Save)
        except FileNotFoundError:
            return None
        except (OSError, msgspec.DecodeError) as error:
            logger.warning("The autosave of %s cannot be read: %s", character, error)
            return None

    def store(self, save: Save) -> None:
        if self._folder is None:
            self._kept[save.start.character] = save
            return
        try:
            write_whole(_path(self._folder, save.start.character), msgspec.json.encode(save))
        except OSError as error:
            logger.warning("The game goes on unsaved: %s", error)

    def delete(self, character: commands.Character) -> None:
        self._kept.pop(character, None)
        if self._folder:
            _path(self._folder, character).unlink(missing_ok=True)


def _path(folder: Path, character: commands.Character) -> Path:
    return folder / f"{commands.CLASS_NAMES[character]}.autosave"
