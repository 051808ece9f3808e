"""The game's own `.run` files, scored by the same definitions as an agent's log."""

import gzip
import re
import zlib
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import numpy as np
from msgspec import Meta, Raw, Struct

from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.load.runs import ACTS, HUMAN, ScoredRun, Setup, shared

SUFFIX = ".run"
JSON_SUFFIXES = (".json", ".json.gz")  # One run, or many as in the game's public metrics.
MAX_BYTES = 256_000_000  # unpacked
_START_BYTES = 200_000  # Any run names its character before this.
# Base 35 as the game writes it, with no letter O.
_SEED_DIGITS = str.maketrans("OPQRSTUVWXY", "PQRSTUVWXYZ")

T = TypeVar("T")


class Fight(Struct):
    floor: float = 0
    enemies: str | None = None
    damage: float = 0
    turns: float = 0


class Campfire(Struct):
    floor: float = 0
    key: str = ""


class CardChoice(Struct):
    floor: float = 0
    picked: str = "SKIP"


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
    def rooms(self) -> list[str | None]:
        """Each floor's symbol. Some files list only a few rooms, and not which floors they were."""
        return self.path_per_floor if len(self.path_per_floor) >= self.floor_reached - 1 else []

    @property
    def acts(self) -> int:
        """Events and mods move the bosses off their floors, so the floor is the last resort."""
        fought = [self.killed_by, *(fight.enemies for fight in self.damage_taken)]
        if self.rooms:
            # Ascension 20 has two bosses in a row, so an act ends where another room follows one.
            cleared = sum(room == "B" != after for room, after in pairwise(self.rooms))
            met_heart = cleared + (self.rooms[-1] == "B") > 3
        elif self.killed_by in (known := STANDARD.encounters):
            cleared = max(known[name].act for name in fought if name and name in known) - 1
            met_heart = False
        else:
            bosses = (16, 33, 51 if self.ascension_level == 20 else 50)
            cleared = sum(self.floor_reached > floor for floor in bosses)
            met_heart = self.floor_reached >= bosses[-1] + 5
        if met_heart or "The Heart" in fought:
            return ACTS if self.victory else 3
        return 3 if self.victory else min(cleared, 3)


class _Metric(Struct):
    event: Raw = Raw()


def character_named(text: str) -> str:
    """One spelling for `THE_SILENT`, `The Silent` and a second profile's `1_THE_SILENT`."""
    return re.sub(r"^(\d+[_ ])?(the[_ ])?", "", text.strip().lower())


def is_json(path: Path) -> bool:
    return path.name.lower().endswith(JSON_SUFFIXES)


def looks_like_runs(path: Path) -> bool:
    """Tells runs that were saved as JSON from the other JSON files of a folder."""
    try:
        return b'"character_chosen"' in _read(path, _START_BYTES)
    except BadInput:
        return False


def run_names(path: Path) -> list[str]:
    """A file's one run is named by its path. Those of a list are named `PATH#1`, `PATH#2`..."""
    _runs_in.cache_clear()  # The file may have changed.
    return list(_runs_in(path))


def read_run_file(name: str | Path) -> RunFile:
    """The run of one of `run_names`."""
    return read_run_as(name, RunFile)


def read_run_as(name: str | Path, fields: type[T]) -> T:
    if not (text := _runs_in(Path(re.sub(r"#\d+$", "", str(name)))).get(str(name))):
        raise BadInput(f"{name} is no longer there")
    try:
        text = msgspec.json.decode(text, type=_Metric).event or text
        return msgspec.json.decode(text, type=fields, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{name} is not a run of the game: {error}") from None


@lru_cache(1)  # The runs of a list are asked for one after another.
def _runs_in(path: Path) -> dict[str, Raw]:
    if len(data := _read(path, MAX_BYTES + 1)) > MAX_BYTES:
        raise BadInput(f"{path} is over the limit of {MAX_BYTES:,} bytes")
    # The game writes in the system's own encoding. Only a mod's names can suffer from this.
    text = data.decode("utf-8-sig", errors="replace").strip()
    if not text.startswith("["):
        return {str(path): Raw(text or " ")}
    try:
        runs = msgspec.json.decode(text, type=Annotated[list[Raw], Meta(min_length=1)])
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path} is not a list of the game's runs: {error}") from None
    return {f"{path}#{number}": run for number, run in enumerate(runs, 1)}


def _read(path: Path, limit: int) -> bytes:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            return file.read(limit)
    except (OSError, EOFError, zlib.error) as error:
        raise BadInput(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None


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
