"""The tuned numbers of the fight player. `python -m spire_mcp.search.training` rebuilds them."""

from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[1] / "learned"


class Weights(msgspec.Struct, frozen=True):
    """Each scales one term of the quick policy's score for a card."""

    price: float = 1.0  # The HP that a point of damage saves.
    least_price: float = 0.15
    kill: float = 1.0
    block: float = 1.0
    lasting: float = 1.0  # Powers.
    vulnerable: float = 1.0
    weak: float = 1.0
    poison: float = 1.0
    orbs: float = 1.0
    draw: float = 1.0
    energy: float = 1.0
    junk: float = 1.0
    calm: float = 1.0
    wrath_risk: float = 1.0
    cost: float = 0.3  # Added to a card's cost before its worth is divided by it.


@cache
def tuned_weights() -> Weights:
    return msgspec.json.decode((FOLDER / "policy.json").read_bytes(), type=Weights)
