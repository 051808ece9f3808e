"""The names that a cohort's player was shown, from the mapping stored in its folder."""

from functools import lru_cache
from pathlib import Path

import msgspec

from spire_mcp.compendium.names import KINDS, Kind, real_names
from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import read_yaml
from spire_mcp.scoring.runs import Setup

MAPPING = "reskin.yaml"

Names = dict[Kind, dict[str, str]]


class _Stored(msgspec.Struct):
    names: Names = {}


def shown_names(setup: Setup) -> Names | None:
    """By kind and id. None if the player saw the real names, or the mapping was not kept."""
    path = setup.folder / MAPPING
    if setup.settings.get("reskin", "none") == "none" or not path.exists():
        return None
    return _read(path, path.stat().st_mtime)


@lru_cache(8)
def _read(path: Path, _modified: float) -> Names:
    try:
        stored = msgspec.convert(read_yaml(path), _Stored).names
    except msgspec.ValidationError as error:
        raise BadInput(f"{path} is damaged: {error}") from None
    return {kind: real_names(kind) | stored.get(kind, {}) for kind in KINDS}
