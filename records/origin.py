"""Where a run begins if not at the game's start: on a floor of another run, or in a set fight."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spire_mcp.records.effects import Row

Rank = Literal["normal", "elite", "boss"]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
# So that no one fight outweighs a dozen others.
LEAST_POINTS, MOST_POINTS = -50, 150


class HeldCard(Row, frozen=True):
    id: str
    upgrades: Annotated[int, Meta(ge=0, le=1000)] = 0
    grown: Count = 0  # what it has gained during its run
    bottled: str | None = None  # the relic that puts it in the first hand


class HeldRelic(Row, frozen=True):
    id: str
    counter: Annotated[int, Meta(ge=-2, le=100_000)] = -1


class SetFight(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An encounter, and all that the player brings to it. The run's seed decides what is hidden."""

    act: Annotated[int, Meta(ge=1, le=4)]
    floor: Annotated[int, Meta(ge=1, le=100)]
    rank: Rank
    encounter: str
    hp: Positive
    max_hp: Positive
    gold: Count
    deck: Annotated[tuple[HeldCard, ...], Meta(max_length=1000)]
    relics: Annotated[tuple[HeldRelic, ...], Meta(max_length=1000)]
    potions: Annotated[tuple[str | None, ...], Meta(max_length=100)]  # None is an empty slot.
    orb_slots: Annotated[int, Meta(ge=0, le=10)] = 0
    # Decides the first hand and how the enemies begin. With none, the run's seed does that too.
    opening: Annotated[int, Meta(ge=0, lt=2**32)] | None = None


class Par(Struct, frozen=True, forbid_unknown_fields=True):
    """The results in HP that count as 100 and as 0 points."""

    expert: float
    random: float  # the mean of many plays

    def __post_init__(self) -> None:
        if not 1 <= self.gap <= 1e6:
            raise ValueError("the expert's result must be at least 1 above that of random play")

    @property
    def gap(self) -> float:
        return self.expert - self.random

    def points(self, result: float) -> float:
        return max(LEAST_POINTS, min(100 * (result - self.random) / self.gap, MOST_POINTS))


class Origin(Struct, frozen=True, omit_defaults=True):
    """The game's `start` command leads straight here, so a log holds only the player's own moves.

    The game follows from `fight` and `commands`, which depend on the rules version alone.
    """

    act: int
    floor: int
    fight: SetFight | None = None  # The run is this one fight.
    par: Par | None = None  # in a suite
    commands: tuple[str, ...] = ()  # those of the earlier run, up to the floor
    # What the earlier run's player had by then:
    path: tuple[tuple[int, int], ...] = ()
    notes: dict[str, str] = {}
    routed: int = 0  # the last act with a route plan
