"""Reading a ruleset that was stored with a cohort."""

from functools import lru_cache
from pathlib import Path

from spire_mcp.compendium.ruleset import Ruleset


def read_ruleset(path: Path) -> Ruleset:
    """Raises `ValueError`, with the file's name, if it cannot be read or is no ruleset."""
    try:
        return _decoded(path.read_bytes())
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is damaged: {error}") from None


_decoded = lru_cache(8)(Ruleset.from_json)  # Runs in one process share it, and its caches.
