"""The one settings model, for flags, YAML files and the log's header.

Its defaults are the paper's main configuration.
"""

import difflib
import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, cast, get_args
from unicodedata import normalize

from pydantic import (
    Field,
    InstanceOf,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import is_file_name, read_text, read_yaml, user_path
from spire_mcp.records.options.identity import without_baseline
from spire_mcp.records.options.layers import SKILL_SOURCES, Layers
from spire_mcp.records.options.player import PlayerSettings
from spire_mcp.records.options.seeds import names_seed_file
from spire_mcp.records.options.traits import FIRST_GAME, Traits
from spire_mcp.records.origin import Origin

# Both versions name a cohort, so that unlike runs never pool. Replaying needs only the first.
RULES_VERSION = 1  # It rises only when the same commands would give another game.
HARNESS_VERSION = 2  # It rises when a player is told or allowed something else.
# It rises when a seed would give another remix. That is another game, and so another cohort.
REMIX_VERSION = 1

MAX_RUNS = 1_000_000  # in one command

Character = Literal["ironclad", "silent", "defect", "watcher"]  # of the first game
CHARACTERS = get_args(Character)
RESKINS = ("none", "themed", "random", "permuted", "permuted-themed")
PATH_SETTINGS = ("out", "guide", "bank", "checkout", "record")


def data_folder() -> Path:
    """Where runs go without `--out`: the user's own data folder, never their repository."""
    from platformdirs import user_data_path

    return user_data_path("spire-mcp", appauthor=False) / "runs"


@cache
def package_version() -> str:
    return version("spire-mcp")


def code_version() -> str:
    return f"{package_version()} (rules {RULES_VERSION}, harness {HARNESS_VERSION})"


class Settings(PlayerSettings, Layers):
    # Changing one of these goes on with the same cohort. Others go in `identity.BASELINE`.
    NOT_PLAY: ClassVar[frozenset[str]] = PlayerSettings.NOT_PLAY | {
        "out",
        "checkout",
        "record",
        "headless",
        "origins",
        "traits",
    }

    name: str = Field("", max_length=80)  # of the player, in place of its label
    game: str = "embedded"  # KIND or KIND:DETAIL, as the list of games allows
    character: str = "ironclad"
    ascension: int = Field(20, ge=0, le=20)
    ladder: bool = False  # the ascension rises by one with each win, from 0 unless given
    reskin: str = "themed"  # one of RESKINS, or a file
    rng: Literal["vanilla", "rngfix"] = "rngfix"
    remix: str = Field("", max_length=40)  # the seed of changed rules; empty for the standard ones

    seeds: tuple[str, ...] = ()  # as the game shows them; with none, each run draws its own
    minted: bool = False  # the seeds came from `--seeds fresh`
    seed_nonce: str = Field("", max_length=64)  # what fresh seeds were derived from
    episodes: int | None = Field(None, ge=1, le=100_000)  # None: one for each seed
    trials: int = Field(1, ge=1, le=1000)  # each starts with an empty bank
    same_instance: bool = False  # A game that lays each episode out anew repeats the first.
    start: str = ""  # names the origin that `--start LOG:FLOOR` gave
    suite: str = ""  # the label of the suite that `--suite` gave
    origins: tuple[InstanceOf[Origin], ...] = Field((), exclude=True)  # one for each seed, or none

    protocol: bool = False
    notes: Literal["keyed", "compact"] = "keyed"
    memory: str = "consolidate"  # or keep-notes, none, or a client's memory method or its file
    bank: Path | None = None  # a cohort whose last bank every run reads, and none writes
    actions: Literal["batch", "single"] = "batch"
    choices: Literal["name", "index"] = "name"
    bestiary: bool = False
    guide: Path | None = None

    out: Path = Field(default_factory=data_folder)
    checkout: Path | None = None  # the user's own copy of a game that runs from one
    record: Path | None = None  # where the real game's traffic is saved
    headless: bool = False

    traits: InstanceOf[Traits] = Field(Traits(), exclude=True)  # The game fills this in.

    @property
    def backend(self) -> str:
        """The game as logs name it: `real` stands for any path to the real one."""
        return self.traits.name or _backend(self.game)

    @property
    def engine_character(self) -> Character:
        """For code that only ever plays the first game."""
        assert self.character in CHARACTERS
        return cast(Character, self.character)

    @property
    def planned(self) -> int:
        """The number of runs. Free play with no seeds plans none."""
        return (self.episodes or len(self.seeds)) * self.trials

    @property
    def writes_memory(self) -> bool:
        return self.memory != "none" and (self.bank is None or self.thaws_a_layer)

    @property
    def consolidates(self) -> bool:
        """Whether the player edits the bank, as opposed to the server or nobody."""
        return self.writes_memory and self.memory != "keep-notes"

    def for_game(self, traits: Traits) -> Self:
        """The settings of a game with these traits. It refuses what the game does not offer."""
        update: dict[str, Any] = {"traits": traits}
        for name, offered in traits.offers.items():
            if (value := getattr(self, name)) in offered:
                continue
            if name in self.model_fields_set:
                raise BadInput(_not_offered(traits.title or self.game, name, value, offered))
            update[name] = offered[0]
        return self.model_copy(update=update)

    def identity(self) -> dict[str, Any]:
        """What names a cohort. A file counts by its contents."""
        values = without_baseline(self.model_dump(mode="json", exclude=set(self.NOT_PLAY)))
        values |= {"game": self.backend, "rules": RULES_VERSION, "harness": HARNESS_VERSION}
        for field, path in self.files().items():
            values[field] = _digest(read_text(path).strip())
        return values | self._commands() | self._remix_version()

    def for_log(self) -> dict[str, Any]:
        """Every setting that affects play. Paths and URLs may be private, so they stay out."""
        values = self.model_dump(mode="json", exclude={*self.NOT_PLAY, *self.traits.unused})
        files = {field: path.name for field, path in self.files().items()}
        bank = {"bank": self.bank.name} if self.bank else {}
        values |= files | bank | self._commands() | self._remix_version()
        return values | {"game": self.backend}

    def _remix_version(self) -> dict[str, int]:
        return {"remix_version": REMIX_VERSION} if self.remix else {}

    def _commands(self) -> dict[str, str]:
        """A command line may hold a key, so only its digest is stored."""
        commands = {"bot": self.bot, "agent": self.agent}
        return {field: _digest(command) for field, command in commands.items() if command}

    def files(self) -> dict[str, Path]:
        """The user's files that affect play, by setting."""
        files = {"guide": self.guide} if self.guide else {}
        if self.reskin not in RESKINS:
            files["reskin"] = Path(self.reskin)
        if self.skills not in SKILL_SOURCES:
            files["skills"] = Path(self.skills)
        if self.memory.lower().endswith(".py"):
            files["memory"] = Path(self.memory)
        return files

    @field_validator("character", "rng", "notes", "actions", "choices", mode="before")
    @classmethod
    def _as_typed(cls, value: Any) -> Any:
        return value.strip().lower().removeprefix("the ") if isinstance(value, str) else value

    @field_validator("character")
    @classmethod
    def _known_character(cls, value: str, info: ValidationInfo) -> str:
        """Another game lists its own among its traits."""
        if _backend(info.data.get("game", "")) in FIRST_GAME and value not in CHARACTERS:
            raise ValueError(f"should be {_either(list(map(repr, CHARACTERS)))}")
        return value

    @field_validator("remix", mode="before")
    @classmethod
    def _remix_seed(cls, value: Any) -> Any:
        if type(value) not in (str, int):
            return value
        seed = normalize("NFC", str(value).strip().lower())
        return "" if seed == "none" else seed

    @field_validator("name", "remix")
    @classmethod
    def _printable(cls, value: str) -> str:
        if not value.isprintable():
            raise ValueError("must be one line of printable text")
        return value.strip()

    @field_validator("reskin", "memory")
    @classmethod
    def _name_or_file(cls, value: str) -> str:
        return value.strip() if is_file_name(value) else value.strip().lower().replace("_", "-")

    @field_validator("game")
    @classmethod
    def _kind_in_lower_case(cls, value: str) -> str:
        kind, _, detail = value.strip().partition(":")
        return f"{kind.lower()}:{detail}" if detail else kind.lower()

    @model_validator(mode="after")
    def _applicable(self) -> Self:
        for name, field in Layers.model_fields.items():
            if self.context != "bounded" and getattr(self, name) != field.default:
                raise ValueError(f"--{name.replace('_', '-')} needs --context bounded")
        if self.uses_expert and self.game != "embedded":
            raise ValueError(
                "the expert simulates the game in our engine, so it needs --game embedded"
            )
        if self.remix and self.game != "embedded":
            raise ValueError("--remix changes the engine's rules, so it needs --game embedded")
        if self.origins and self.ladder:
            raise ValueError("--start and --suite fix the ascension, so they take no --ladder")
        if self.suite and (self.protocol or self.memory != "none" or self.episodes):
            raise ValueError(
                "each fight of a --suite stands alone, so it takes no --protocol, --memory or "
                "--episodes. Use --bank to give memories, and --trials to repeat the fights"
            )
        if self.ladder and self.bot:
            raise ValueError("a --bot cannot climb the --ladder")
        if (self.record or self.headless) and self.backend != "real":
            raise ValueError("--record and --headless need the real game: add --game steam")
        return self

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.reskin not in RESKINS and not is_file_name(self.reskin):
            raise ValueError(f"reskin: write {', '.join(RESKINS)} or a file, not {self.reskin!r}")
        if self.episodes and 1 < len(self.seeds) < self.episodes:
            raise ValueError(f"{self.episodes} episodes need one seed, or a seed for each")
        if self.planned > MAX_RUNS:
            raise ValueError(f"that is {self.planned:,} runs, and the limit is {MAX_RUNS:,}")
        return self


def _backend(game: str) -> str:
    return "real" if game.partition(":")[0] in ("files", "steam") else game


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _not_offered(game: str, name: str, value: Any, offered: Sequence[Any]) -> str:
    flag = f"--{name.replace('_', '-')}"
    words = [str(each) for each in offered if each is not None and not isinstance(each, bool)]
    if not words:
        return f"{flag} does not apply to {game}"
    choices = f"{words[0]} to {words[-1]}" if isinstance(offered, range) else _either(words)
    return f"{game} has no {flag} {value!s:.80}: write {choices}"


def _digest(text: str) -> str:
    return "sha256:" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def validate(values: Mapping[str, Any]) -> Settings:
    """Settings from plain values, or one line that says what is wrong with them."""
    try:
        return Settings.model_validate(values)
    except ValidationError as errors:
        error = errors.errors()[0]
    field = ".".join(map(str, error["loc"]))
    if error["type"] == "extra_forbidden":
        near = difflib.get_close_matches(field, Settings.model_fields, 1)
        raise BadInput(
            f"unknown setting {field!r}" + (f": did you mean {near[0]}?" if near else "")
        )
    reason = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    raise BadInput(f"{field}: {reason}, not {error['input']!r:.80}" if field else reason)


def read_config(path: Path) -> dict[str, Any]:
    """The values of a YAML file of settings."""
    values = read_yaml(path) or {}
    if not isinstance(values, dict):
        raise BadInput(f"{path} must hold settings as `name: value` lines")
    return tidy_config(values, path.parent)


def tidy_config(values: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Names spelled as in `Settings`, blank values dropped, and paths counted from `folder`."""
    tidy: dict[str, Any] = {}
    for written, value in values.items():
        key = written.strip().lower().lstrip("-").replace("-", "_").replace(" ", "_")
        if key in tidy:
            raise BadInput(f"the setting {key} is given twice")
        if value not in ("", "~", "null"):
            tidy[key] = value
    return with_absolute_paths(tidy, folder)


def with_absolute_paths(values: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """The same values, with every relative path counted from `folder`."""
    return {
        key: _absolute(key, value, folder) if isinstance(value, str) else value
        for key, value in values.items()
    }


def _absolute(key: str, value: str, folder: Path) -> str:
    kind, _, place = value.strip().partition(":")
    if key == "game" and kind.lower() in ("files", "steam") and place:
        place = place.strip().strip('"')  # Windows adds quotes to a path that is copied.
        return f"{kind}:{user_path(place, folder)}"
    if key == "start" and ":" in value:
        log, _, floor = value.strip().rpartition(":")
        log = log.strip().strip('"')
        return f"{user_path(log, folder)}:{floor}"
    is_path = (
        key in (*PATH_SETTINGS, "config")
        or (key in ("reskin", "memory", "skills", "suite") and is_file_name(value))
        or (key == "seeds" and names_seed_file(value, folder))
    )
    return str(user_path(value, folder)) if is_path else value
