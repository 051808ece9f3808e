"""The real and shown names of things, from the mapping stored in a cohort's folder."""

from functools import lru_cache
from pathlib import Path

import msgspec

from spire_mcp.records.cohorts.cohort import NAMES
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_text
from spire_mcp.scoring.load.runs import Setup

Names = dict[str, dict[str, tuple[str, str]]]  # by kind and id: the real name, then the shown


def names_of(setup: Setup) -> Names:
    """Empty if the mapping is not beside the logs."""
    path = setup.folder / NAMES
    return _read(path, path.stat().st_mtime) if path.exists() else {}


@lru_cache(8)
def _read(path: Path, _modified: float) -> Names:
    try:
        return msgspec.json.decode(read_text(path), type=Names)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: {error}") from None
