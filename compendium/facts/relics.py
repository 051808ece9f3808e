"""Each relic's tier, numbers and text."""

from typing import Literal

from spire_mcp.compendium.facts.cards import Color
from spire_mcp.compendium.tables import Facts

Tier = Literal["STARTER", "COMMON", "UNCOMMON", "RARE", "BOSS", "SHOP", "SPECIAL"]


class RelicFacts(Facts, frozen=True):
    id: str
    name: str
    tier: Tier
    text: str
    color: Color = "colorless"
    amount: int = 0
    extra: int = 0
    every: int = 0  # The counter's goal, for a relic that counts up to its effect.
    energy: int = 0  # Extra energy each turn.
