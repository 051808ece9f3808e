"""Running totals of parts and wholes, which take the same memory for any number of runs."""

from collections import defaultdict

from msgspec import Struct

from spire_mcp.scoring.metrics.statistics import ratio


class Share(Struct, frozen=True):
    value: float | None  # None if there was no case
    of: float  # the denominator


class Shares:
    def __init__(self) -> None:
        self._totals: dict[object, list[float]] = defaultdict(lambda: [0, 0])

    def add(self, key: object, part: float, whole: float = 1) -> None:
        totals = self._totals[key]
        totals[0] += part
        totals[1] += whole

    def __getitem__(self, key: object) -> Share:
        part, whole = self._totals[key]
        return Share(ratio(part, whole), whole)
