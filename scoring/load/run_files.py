"""The game's own `.run` files, scored by the same definitions as an agent's log."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta, Struct

from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import read_text
from spire_mcp.scoring.load.runs import ACTS, HUMAN, ScoredRun, Setup, shared

SUFFIX = ".run"
CHARACTERS = ("ironclad", "silent", "defect", "watcher")
BOSS_FLOORS = (16, 33)  # of the two acts that no event can shorten
# Base 35 as the game writes it, with no letter O.
_SEED_DIGITS = str.maketrans("OPQRSTUVWXY", "PQRSTUVWXYZ")


class Fight(Struct):
    floor: float
    enemies: str | None = None
    damage: float = 0
    turns: float = 0


class Campfire(Struct):
    floor: float
    key: str


class CardChoice(Struct):
    floor: float
    picked: str


class RunFile(Struct):
    """The fields that scoring reads. The game writes some whole numbers as decimals."""

    character_chosen: str
    floor_reached: Annotated[int, Meta(ge=0)]
    victory: bool
    play_id: str = ""
    ascension_level: int = 0
    is_ascension_mode: bool = True
    is_daily: bool = False
    is_endless: bool = False
    is_trial: bool = False
    seed_played: int | None = None
    timestamp: float = 0
    playtime: float = 0
    score: float = 0
    killed_by: str | None = None
    path_per_floor: list[str | None] = []
    current_hp_per_floor: list[float] = []
    max_hp_per_floor: list[float] = []
    damage_taken: list[Fight] = []
    campfire_choices: list[Campfire] = []
    card_choices: list[CardChoice] = []

    @property
    def left_out_as(self) -> str | None:
        modes = {"daily": self.is_daily, "endless": self.is_endless, "trial": self.is_trial}
        return next((mode for mode, on in modes.items() if on), None)

    @property
    def acts(self) -> int:
        """An event can skip floors of Act 3, so what lies beyond it is told by the path."""
        late = self.path_per_floor[BOSS_FLOORS[1] + 1 :]
        # The room after an act's last boss has no symbol.
        beyond = late[late.index(None) :] if None in late else []
        met_heart = "B" in beyond or any(f.enemies == "The Heart" for f in self.damage_taken)
        if self.victory:
            return ACTS if met_heart else 3
        last_boss = 51 if self.ascension_level == 20 else 50
        if beyond or met_heart or self.floor_reached > last_boss:
            return 3
        return sum(self.floor_reached > floor for floor in BOSS_FLOORS)


def character_named(text: str) -> str:
    """One spelling for `THE_SILENT`, `The Silent` and a second profile's `1_THE_SILENT`."""
    return re.sub(r"^(\d+[_ ])?(the[_ ])?", "", text.strip().lower())


def read_run_file(path: Path) -> RunFile:
    try:
        return msgspec.json.decode(read_text(path), type=RunFile, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path} is not a run file of the game: {error}") from None


def run_of(file: RunFile, path: Path) -> ScoredRun:
    character = character_named(file.character_chosen)
    ascension = file.ascension_level if file.is_ascension_mode else 0
    folder = path.absolute().parent
    if character_named(folder.name) in (character, "daily"):  # The game files runs by character.
        folder = folder.parent
    name = f"{folder.name}-{character}-a{ascension}"
    seed = "" if file.seed_played is None else np.base_repr(file.seed_played % 2**64, 35)
    return ScoredRun(
        path=str(path),
        setup=shared(Setup(folder, name, folder.name, HUMAN, character, ascension)),
        play_id=file.play_id.lower(),
        seed=seed.translate(_SEED_DIGITS),
        started=file.timestamp - file.playtime,
        outcome="won" if file.victory else "died",
        floor=file.floor_reached,
        acts=file.acts,
        score=file.score,
        seconds=file.playtime,
    )
