"""Each potion's rarity, potency and text."""

from typing import Literal

from spire_mcp.compendium.facts.cards import Color
from spire_mcp.compendium.tables import Facts, with_plurals


class PotionFacts(Facts, frozen=True):
    id: str
    name: str
    rarity: Literal["COMMON", "UNCOMMON", "RARE"]
    text: str
    color: Color = "colorless"
    potency: int = 0
    makes: tuple[str, ...] = ()  # The cards that it creates, by id.
    target: bool = False
    thrown: bool = False  # The stock mod reports this as `requires_target`.
    use: Literal["combat", "anywhere", "never"] = "combat"

    def text_at(self, potency: int) -> str:
        """Its text in markup, with the potency that the player's relics give it."""
        return with_plurals(self.text, {"potency": potency}).format(potency=potency)
