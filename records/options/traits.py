"""How a game differs from Slay the Spire, as far as settings, schedules and scores must know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

# The first game, as logs name its two back ends. Our engine and compendium cover no other.
FIRST_GAME = ("embedded", "real")


@dataclass(frozen=True)
class Traits:
    """A game states these, and its completed settings carry them."""

    name: str = ""  # In logs and cohorts' names. If empty, it is `--game` as written.
    title: str = ""  # of a game with floors, other than the first
    has_floors: bool = True  # If not, a run is judged by the game's own score.
    acts: int = 4
    first_floor: int = 0
    last_floor: int = 57
    boss_floors: tuple[int, ...] = ()  # to mark in figures
    one_at_a_time: bool = False  # There is one copy of the game, so runs cannot overlap.
    # The values that it takes of a setting. The first stands in for a default that is not listed.
    offers: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    unused: tuple[str, ...] = ()  # settings that mean nothing in it, which logs leave out

    @property
    def top_ascension(self) -> int:
        return int(max(self.offers.get("ascension", [20])))

    def for_log(self) -> dict[str, str]:
        """What scores need of a game with floors, since they never load one."""
        if not self.title:
            return {}
        return {
            "title": self.title,
            "acts": str(self.acts),
            "first_floor": str(self.first_floor),
            "last_floor": str(self.last_floor),
            "boss_floors": " ".join(map(str, self.boss_floors)),
        }
