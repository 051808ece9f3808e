"""Terms: the game's names that belong to no other table, such as characters and map labels."""

from spire_mcp.compendium.tables import Facts


class TermFacts(Facts, frozen=True):
    id: str
    name: str
    group: str = ""  # Terms of one group name things of one sort.
