"""A suite: set fights that every player takes on the same seeds, and how a fight is scored."""

import hashlib
from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from spire_mcp.records.frame import Frame
from spire_mcp.records.origin import Origin, Par, SetFight

MAX_POSITIONS = 2000
POTION_HP = 10  # what a potion that is kept counts for
# An environment deals a suite's fights on its caller's seeds, and adds this to the suite's label.
ANY_SEED = ", on any seed"
# Under a remix the label goes on with this, and the `scale` of the pars that were set on the remix.
REMIXED = " with the remix's pars "


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    seed: str  # decides all that is hidden
    par: Par
    fight: SetFight

    @property
    def origin(self) -> Origin:
        return Origin(self.fight.act, self.fight.floor, self.fight, self.par)


class Suite(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: Literal[1] = 1
    name: Annotated[str, Meta(pattern=r"^[\w.-]{1,40}\Z")]
    rules: int
    search: int  # the version of the expert that set the pars
    character: Literal["ironclad", "silent", "defect", "watcher"]
    ascension: Annotated[int, Meta(ge=0, le=20)]
    positions: Annotated[tuple[Position, ...], Meta(min_length=1, max_length=MAX_POSITIONS)]

    @property
    def label(self) -> str:
        """How settings and scores name it. Only results under one label are compared."""
        return f"{self.name} {self.scale}"

    @property
    def scale(self) -> str:
        digest = positions_digest((each.seed, each.origin) for each in self.positions)
        return f"(search {self.search}, {digest})"

    def encoded(self) -> bytes:
        """JSON with a line for each position."""
        return msgspec.json.encode(self).replace(b'{"seed":', b'\n{"seed":') + b"\n"


def positions_digest(origins: Iterable[tuple[str, Origin | None]]) -> str:
    """Of seeds with their origins. A cohort's logs give it again, which shows an edited par."""
    return hashlib.sha256(msgspec.json.encode(list(origins))).hexdigest()[:8]


def result_of_win(hp: int, potions: int) -> float:
    return hp + POTION_HP * potions


def result_of_loss(max_hp: int, enemy_hp: int, enemy_hp_at_start: int) -> float:
    """Below any win, and the lower the more of the enemies' HP is left."""
    return -round(max_hp * min(1, enemy_hp / max(enemy_hp_at_start, 1)), 1)


def fight_result(won: bool, first: Frame, last: Frame) -> float:
    """A set fight's result in HP. A player who fled has left the enemies whole."""
    if won:
        return result_of_win(last.hp, len(last.potions))
    at_start, left = (sum(enemy.hp for enemy in frame.enemies) for frame in (first, last))
    return result_of_loss(first.max_hp, left if last.turn else at_start, at_start)
