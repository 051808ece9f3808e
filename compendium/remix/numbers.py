"""Random draws and scaling, for tables as they are written."""

from collections.abc import Iterable, Sequence
from math import exp
from random import Random
from typing import Any, TypeVar

from spire_mcp.compendium.tables import Table

T = TypeVar("T")


class Dice:
    """It draws only with `random()`, the one method that Python keeps the same in all versions."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed.encode(errors="backslashreplace")).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def factors(self, ids: Iterable[str], least: float, most: float) -> dict[str, float]:
        """A factor for each id. Their product is 1, since each rise is paired with an equal fall.

        The size of a factor's logarithm lies between `least` and `most`.
        """
        order = self.shuffled(sorted(ids))
        factors = dict.fromkeys(order, 1.0)
        for rising, falling in zip(order[::2], order[1::2], strict=False):
            factors[rising] = exp(least + (most - least) * self._random())
            factors[falling] = 1 / factors[rising]
        return factors


def scaled(value: Any, factor: float, least: int = 1) -> Any:
    """A whole number, or each one in a range or in a figure that depends on the ascension."""
    if isinstance(value, dict):
        return {key: scaled(each, factor, least) for key, each in value.items()}
    if isinstance(value, list):
        return [scaled(each, factor, least) for each in value]
    return max(least, round(value * factor))


def scale(row: Table, names: Iterable[str], factor: float, least: int = 1) -> None:
    """Scale those of the named fields that the row has."""
    for name in names:
        if row.get(name):
            row[name] = scaled(row[name], factor, least)


def highest(value: Any) -> int:
    """The largest number in a range, or in a figure that depends on the ascension."""
    if isinstance(value, dict | list):
        return max(map(highest, value.values() if isinstance(value, dict) else value))
    return int(value)


def copied(data: Any) -> Any:
    """Unlike `deepcopy`, this also parts the rows that share a value through a YAML anchor."""
    if isinstance(data, dict):
        return {key: copied(value) for key, value in data.items()}
    return [copied(item) for item in data] if isinstance(data, list) else data
