"""One YAML file that stands for several cohorts.

seeds: 10                        # for all of them
sweep:                           # every combination of these
  model: [anthropic:a, openai:b]
arms:                            # times each of these
  baseline:
  single: {actions: single}
"""

import itertools
import math
from pathlib import Path
from typing import Any

from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import read_yaml
from spire_mcp.records.settings import tidy_config

MAX_COHORTS = 2000
# They hold for a whole command, so they cannot differ between its cohorts.
_SHARED = ("budget", "token_cap", "jobs")

Values = dict[str, Any]


def read_sweep(path: Path) -> list[tuple[str, list[Values]]]:
    """For each cohort, its arm's name and its layers of settings, the later winning."""
    common = _settings(read_yaml(path), path, "the file")
    axes = [
        [_settings({name: value}, path, "sweep") for value in _listed(values)]
        for name, values in _mapping(common.pop("sweep", None), path, "sweep").items()
    ]
    arms = {
        name: _settings(values, path, f"the arm {name}")
        for name, values in _mapping(common.pop("arms", None), path, "arms").items()
    } or {"": {}}
    for layer in itertools.chain(arms.values(), *axes):
        if shared := next((name for name in _SHARED if name in layer), None):
            raise BadInput(f"{path}: {shared} holds for the whole command; put it at the top")
    count = len(arms) * math.prod(map(len, axes))
    if not 0 < count <= MAX_COHORTS:
        raise BadInput(f"{path} describes {count:,} cohorts; write 1 to {MAX_COHORTS:,}")
    return [
        (name, [common, *point, arm])
        for point in itertools.product(*axes)
        for name, arm in arms.items()
    ]


def _listed(values: Any) -> list[Any]:
    return values if isinstance(values, list) else [values]


def _settings(values: Any, path: Path, where: str) -> Values:
    return tidy_config(_mapping(values, path, where), path.parent)


def _mapping(values: Any, path: Path, where: str) -> Values:
    if values in (None, "", "~", "null"):
        return {}
    if not isinstance(values, dict):
        raise BadInput(f"{path}: {where} must hold `name: value` lines")
    return values
