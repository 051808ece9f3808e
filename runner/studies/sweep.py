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
from collections import ChainMap
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_yaml
from spire_mcp.records.options.identity import digest
from spire_mcp.records.settings import tidy_config

MAX_COHORTS = 2000
# They hold for a whole command, so they cannot differ between its cohorts.
_SHARED = ("budget", "token_cap", "jobs")
_POOLED = {"model", "policy", "host", "agent", "bot", "game"}

Values = dict[str, Any]


@dataclass
class Cell:
    """One cohort of a sweep."""

    layers: list[Values]  # of settings, the later winning
    arm: str = ""  # empty if the file describes one cohort
    design: dict[str, str] = field(default_factory=dict)  # as in `Arm`
    varied: Collection[str] = ()  # the settings that differ between the arms


def read_sweep(path: Path) -> list[Cell]:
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
    if "" in arms:
        arms, axes = _arms_of_axes(axes)
    names = sorted(arms, key=lambda name: name.strip().lower() != "baseline")
    varied = {setting for values in arms.values() for setting in values}
    design = {name: digest({key: str(it) for key, it in arms[name].items()}) for name in names}
    return [
        Cell([common, *point, arms[name]], name, design, varied)
        for point in itertools.product(*axes)
        for name in names
    ]


def _arms_of_axes(axes: list[list[Values]]) -> tuple[dict[str, Values], list[list[Values]]]:
    """With no `arms`, the axes make them. Players and games are pooled, if anything else varies."""
    varying = [axis for axis in axes if len(axis) > 1]
    named = [axis for axis in varying if _POOLED.isdisjoint(axis[0])] or varying[:1]
    points = (dict(ChainMap(*point[::-1])) for point in itertools.product(*named))
    arms = {", ".join(_shown(*item) for item in values.items()): values for values in points}
    return arms, [axis for axis in axes if axis not in named]


def _shown(name: str, value: Any) -> str:
    """A path may be private and a command may hold a key, so neither goes into a label whole."""
    if name in ("agent", "bot", "base_url", "extra_body"):
        return f"{name}={digest({name: value})}"
    return f"{name}={Path(str(value)).name if Path(str(value)).is_absolute() else value}"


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
