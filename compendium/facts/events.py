"""Each event's numbers, pages and options."""

import msgspec

from spire_mcp.compendium.tables import Facts

HARD_ASCENSION = 15


class OptionFacts(Facts, frozen=True):
    label: str  # As in the game, since bots choose by it.
    text: str = ""
    then: str = "done"  # The page that follows, unless the event turns to another itself.
    needs: str = ""  # Shown under the label "Locked" when the option cannot be taken.


class PageFacts(Facts, frozen=True):
    text: str
    options: dict[str, OptionFacts]


class EventFacts(Facts, frozen=True):
    """An event opens on its page `start`. Texts may name numbers that only a run can fill in."""

    id: str
    name: str
    pages: dict[str, PageFacts]
    numbers: dict[str, int | float] = msgspec.field(default_factory=dict)
    hard: dict[str, int | float] = msgspec.field(default_factory=dict)  # From `HARD_ASCENSION`.
    min_gold: int = 0  # With less, the event does not turn up.

    def numbers_at(self, ascension: int) -> dict[str, int | float]:
        return self.numbers | (self.hard if ascension >= HARD_ASCENSION else {})


# The page that most events end on. An option that leads to `map` opens the map at once.
DONE = PageFacts("Nothing more happens here.", {"exit": OptionFacts("Leave", then="map")})
