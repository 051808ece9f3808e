"""The texts of data/prompts.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


def prompt(*path: str) -> str:
    """A text by its keys, with its markup still to be renamed."""
    found = _prompts()
    for key in path:
        found = found[key]
    return str(found)


@cache
def _prompts() -> Any:
    data = (Path(__file__).parent / "data" / "prompts.yaml").read_bytes()
    return yaml.load(data, yaml.CBaseLoader)
