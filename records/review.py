"""A run's review, which is stored beside its log. It follows from the log, and can be deleted."""

import hashlib
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from spire_mcp.records import log
from spire_mcp.records.io.atomic import write_whole

SUFFIX = ".review.json"

Rank = Literal["normal", "elite", "boss"]
Verb = Literal[
    "play", "use", "discard", "pick", "end", "play on",  # in a fight
    "take", "skip", "buy", "upgrade", "remove", "rest",
]  # fmt: skip
Kind = Literal[
    "needless death", "missed kill", "wasted potion", "unused potion", "turn ended early",
    "wrong target", "wrong order", "wrong pick", "needless damage", "power not played",
    "too passive", "other",  # in a fight
    "card reward", "card bought", "upgrade", "removal", "rest before a boss",
]  # fmt: skip
Unjudged = Literal["route", "event", "rest site", "shop", "boss relic"]


class Judge(Struct, frozen=True, order=True):
    """Reviews are pooled only if both versions are the same."""

    method: int
    search: int

    def __str__(self) -> str:
        return f"{self.method}.{self.search}"


class Move(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    id: str = ""  # of a card or a potion
    upgrades: int = 0
    target: str = ""  # an enemy's id, if there was more than one to aim at
    target_hp: int = 0  # which tells enemies of one kind apart


class Mistake(Struct, frozen=True):
    """A decision whose regret stands clear of its noise."""

    entry: int  # the place in `Log.entries` of its first action
    kind: Kind
    regret: float
    error: float  # the standard error
    played: list[Move]
    better: list[Move]


class Turn(Struct, frozen=True, omit_defaults=True):
    number: int
    regret: float = 0  # In HP. Noise, or play that is better than the judge's, puts it below zero.
    mistake: Mistake | None = None  # the largest, if the turn held several decisions
    accuracies: tuple[int, ...] = ()  # from 0 to 100, for each decision with enough at stake


class Fight(Struct, frozen=True):
    act: int
    floor: int
    rank: Rank
    enemies: list[str]
    turns: list[Turn]
    # In HP, net of healing. None if the log stops before the fight does.
    lost: int | None
    expected: float | None  # what the expert loses from the same start
    luck: float | None  # what the draws and the enemies' moves saved the player


class Choice(Struct, frozen=True, omit_defaults=True):
    """One between fights. Its regret is the HP that it adds to a fight ahead."""

    floor: int
    kind: Kind
    mistake: Mistake | None = None


class Review(Struct, kw_only=True):
    judge: Judge
    log_digest: str = ""
    fights: list[Fight] = []
    choices: list[Choice] = []
    unjudged: dict[Unjudged, int] = {}  # choices between fights, by kind
    stopped: str = ""  # why the engine could not follow the log to its end


def review_path(game_log: Path) -> Path:
    return game_log.with_name(game_log.name.removesuffix(log.SUFFIX) + SUFFIX)


def log_digest(game_log: Path) -> str:
    with game_log.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def read_review(game_log: Path) -> Review | None:
    """None if there is none, if it is damaged, or if the log has changed since."""
    try:
        review = msgspec.json.decode(review_path(game_log).read_bytes(), type=Review)
        return review if review.log_digest == log_digest(game_log) else None
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return None


def write_review(game_log: Path, review: Review) -> None:
    write_whole(review_path(game_log), msgspec.json.encode(review))
