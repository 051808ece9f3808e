"""The game's rules and tips. They say how things work, never what is wise."""

from functools import cache

import msgspec

from spire_mcp.compendium.tables import read


@cache
def rules() -> dict[str, list[str]]:
    """Points by heading, in the tables' markup."""
    return msgspec.convert(read("rules"), dict[str, list[str]])
