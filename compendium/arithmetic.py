"""Taking a share of a number as the game does: in single precision, with halves rounded up."""

from ctypes import c_float
from functools import lru_cache
from math import ceil, floor


@lru_cache(4096)  # The same few numbers come up again and again.
def f32(number: float) -> float:
    """Round to single precision, in which the game does its arithmetic."""
    return c_float(number).value


def times(number: float, share: float) -> float:
    return f32(number * f32(share))


def rounded_down(number: float, share: float) -> int:
    return int(times(number, share))


def rounded(number: float, share: float) -> int:
    return floor(times(number, share) + 0.5)


def rounded_up(number: float, share: float) -> int:
    return ceil(times(number, share))
