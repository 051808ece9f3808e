"""Powers: the lasting effects on the player and on enemies."""

from spire_mcp.compendium.tables import Facts


class PowerFacts(Facts, frozen=True):
    id: str
    name: str
    text: str  # `{amount}` is the power's amount.
    debuff: bool = False
    any_enemy: bool = False  # It works on whichever enemy is given it.
    magic: int = 0  # Its size, which does not depend on the amount.
    extra: int = 0
