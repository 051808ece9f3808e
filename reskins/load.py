"""Finding the reskin that a user asked for."""

from collections.abc import Callable
from pathlib import Path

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
    """A built-in reskin, generated from `seed` if it needs one, or else the file `choice`."""
    if make := BUILT_IN.get(choice.casefold()):
        return Reskin(make(str(seed)))
    if not Path(choice).is_file():
        raise BadReskin(f"reskin {choice!r} is not a file or one of {', '.join(BUILT_IN)}")
    return Reskin(read_mapping(Path(choice)))
