"""Keywords: the words of the rules that card, relic and potion texts rely on."""

from spire_mcp.compendium.facts.cards import Color
from spire_mcp.compendium.tables import Facts


class KeywordFacts(Facts, frozen=True):
    id: str
    name: str
    text: str
    color: Color = "colorless"  # The character who needs it; colorless if all do.
    group: str = ""  # Keywords of one group play the same part in a sentence.
    # An orb's
    passive: int = 0
    evoke: int = 0
    # A stance's
    damage_given: int = 1
    damage_received: int = 1
    energy_on_entry: int = 0
    energy_on_exit: int = 0


NO_STANCE = KeywordFacts("Neutral", "Neutral", "")
