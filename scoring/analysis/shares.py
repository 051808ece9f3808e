"""Running totals of parts and wholes, which take the same memory for any number of runs."""

from msgspec import Struct

from spire_mcp.scoring.metrics.statistics import ratio


class Share(Struct, frozen=True):
    value: float | None  # None if there was no case
    of: float  # the denominator


class Shares:
    def __init__(self) -> None:
        self._totals: dict[object, list[float]] = {}

    def add(self, key: object, part: float, whole: float = 1) -> None:
        totals = self._totals.setdefault(key, [0, 0])
        totals[0] += part
        totals[1] += whole

    def __getitem__(self, key: object) -> Share:
        part, whole = self._totals.get(key, (0, 0))
        return Share(ratio(part, whole), whole)
