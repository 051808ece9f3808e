"""The type of text that is ready for the player.

A plain `str` may hold real names. Only a reskin, or `verbatim`, turns it into `Shown`, and a reskin
refuses `Shown` as input, so the type checker finds text that is renamed never or twice.
"""

from collections.abc import Iterable
from typing import NewType

Shown = NewType("Shown", str)


def verbatim(text: str) -> Shown:
    """Text that must not be renamed, above all what the player wrote."""
    return Shown(text)


def join(separator: str, parts: Iterable[Shown]) -> Shown:
    return Shown(separator.join(parts))
