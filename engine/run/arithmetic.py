"""Taking a share of a number as the game does: in single precision, with halves rounded up."""

from math import ceil, floor

from spire_mcp.engine.rng import f32


def times(number: float, share: float) -> float:
    return f32(number * f32(share))


def rounded_down(number: float, share: float) -> int:
    return int(times(number, share))


def rounded(number: float, share: float) -> int:
    return floor(times(number, share) + 0.5)


def rounded_up(number: float, share: float) -> int:
    return ceil(times(number, share))
