"""Finding the reskin that a user asked for."""

import os
from collections.abc import Callable
from pathlib import Path

from spire_mcp.reskins.check import collisions
from spire_mcp.reskins.files import read_mapping
from spire_mcp.reskins.generate import permuted_mapping, random_mapping
from spire_mcp.reskins.mapping import BadReskin, Mapping, themed
from spire_mcp.reskins.reskin import Reskin

BUILT_IN: dict[str, Callable[[str], Mapping]] = {
    "none": lambda seed: Mapping(unlisted="keep"),
    "themed": lambda seed: themed(),
    "random": random_mapping,
    "permuted": lambda seed: permuted_mapping(seed, load_reskin("none")),
    "permuted-themed": lambda seed: permuted_mapping(seed, load_reskin("themed")),
}


def load_reskin(choice: str, seed: int | str = 0) -> Reskin:
    """A reskin that is fit to play with. Gaps do no harm: they get nonsense names."""
    reskin = load_unchecked(choice, seed)
    if choice.casefold() not in BUILT_IN and (collision := next(collisions(reskin), None)):
        raise BadReskin(f"{choice}: {collision}")
    return reskin


def load_unchecked(choice: str, seed: int | str = 0) -> Reskin:
    """A built-in reskin, generated from `seed` if it needs one, or else the file `choice`."""
    if make := BUILT_IN.get(choice.casefold()):
        return Reskin(make(str(seed)))
    if not os.path.isfile(choice):  # noqa: PTH113 - Path.is_file raises if the name is too long.
        raise BadReskin(f"reskin {choice!r} is not a file or one of {', '.join(BUILT_IN)}")
    return Reskin(read_mapping(Path(choice)))
