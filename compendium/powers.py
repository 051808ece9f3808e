"""Powers: the lasting effects on the player and on enemies."""

from functools import cache

from spire_mcp.compendium.tables import Facts, load


class PowerFacts(Facts, frozen=True):
    id: str
    name: str
    text: str  # `{amount}` is the power's amount.
    debuff: bool = False
    magic: int = 0  # A figure that does not depend on the amount.


@cache
def powers() -> dict[str, PowerFacts]:
    return load("powers", PowerFacts)
