"""Keywords: the words of the rules that card, relic and potion texts rely on."""

from spire_mcp.compendium.cards import Color
from spire_mcp.compendium.tables import Facts


class KeywordFacts(Facts, frozen=True):
    id: str
    name: str
    text: str
    color: Color = "colorless"  # The character who needs it; colorless if all do.
    group: str = ""  # Keywords of one group play the same part in a sentence.
