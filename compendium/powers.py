"""Powers: the lasting effects on the player and on enemies."""

from spire_mcp.compendium.tables import Facts


class PowerFacts(Facts, frozen=True):
    id: str
    name: str
    text: str  # `{amount}` is the power's amount.
    debuff: bool = False
    magic: int = 0  # A figure that does not depend on the amount.
