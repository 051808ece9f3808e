"""The paper's results, shown for reference and never pooled with ours."""

from functools import cache
from pathlib import Path

import msgspec


class Reference(msgspec.Struct, frozen=True, array_like=True):
    runs: int
    act_percents: list[int]
    acts: float
    floor: float
    cost: float | None = None


@cache
def references() -> dict[str, dict[str, Reference]]:
    """By group and name."""
    table = Path(__file__).with_name("paper.yaml").read_bytes()
    return msgspec.yaml.decode(table, type=dict[str, dict[str, Reference]])
