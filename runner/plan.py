"""Which cohorts a command's options stand for."""

import functools
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spire_mcp.games.spire.names import checked_reskin
from spire_mcp.records.cohorts.arms import Arm
from spire_mcp.records.cohorts.cohort import Cohort, stored_in
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.player import KINDS
from spire_mcp.records.settings import MAX_RUNS, RESKINS, Settings
from spire_mcp.runner.options import load_settings
from spire_mcp.runner.studies.sweep import Cell, read_sweep

_WITHOUT_A_CLIENT = ("consolidate", "keep-notes", "none")


def planned_cohorts(options: Mapping[str, Any]) -> list[Cohort]:
    """One cohort, or those of the sweep that the option `config` names. Options win over it."""
    given = dict(options)
    config = given.pop("config", None)
    stored, now = functools.cache(stored_in), time.time()
    cohorts: dict[str, Cohort] = {}
    for cell in read_sweep(Path(config).expanduser()) if config else [Cell([])]:
        planned = Cohort(_for_its_player([*cell.layers, given]), stored)
        cohort = cohorts.setdefault(planned.name, planned)
        if cell.arm:
            if cohort is planned:
                print(f"{cell.arm!r:.80} is the cohort {cohort.name}", file=sys.stderr)
            point = _point(cell, given, planned.settings)
            cohort.arms.append(Arm(Path(config).name, cell.arm, now, cell.design, point))
    if (runs := sum(cohort.settings.planned for cohort in cohorts.values())) > MAX_RUNS:
        raise BadInput(f"the sweep has {runs:,} runs, and the limit is {MAX_RUNS:,}")
    return list(cohorts.values())


def _point(cell: Cell, options: Mapping[str, Any], settings: Settings) -> dict[str, str]:
    """The settings that were given outside the arms, as a log would hold them."""
    layers = (*cell.layers[:-1], options)
    given = {name for layer in layers for name, value in layer.items() if value is not None}
    given |= {"seeds"} if "seed" in given else set()
    shared = given.difference(cell.varied)
    return {name: _short(value) for name, value in settings.for_log().items() if name in shared}


def _short(value: Any) -> str:
    """Seeds go by the first, so a sweep with more of them takes the place of its pilot."""
    return f"from {value[0]}" if isinstance(value, list) else str(value)


def served_cohort(options: dict[str, Any]) -> Cohort:
    """The cohort that `serve` plays. `install` checks its options with this too."""
    settings = load_settings(options)
    if settings.memory not in _WITHOUT_A_CLIENT:
        raise BadInput("--memory must be consolidate, keep-notes or none under serve")
    if settings.reskin not in RESKINS:
        checked_reskin(settings.reskin)
    return Cohort(settings)


def _for_its_player(layers: list[dict[str, Any]]) -> Settings:
    asked = load_settings(*layers)
    seeds = {} if asked.seeds else {"seeds": 10}  # A game may have its own.
    settings = load_settings(seeds | {"protocol": not asked.suite}, *layers)
    if settings.player_kind is None:
        raise BadInput(f"say who plays, with one of --{', --'.join(KINDS)}")
    if settings.player_kind in ("policy", "bot"):  # They write nothing, so no run waits on another.
        settings = load_settings(seeds, *layers, {"memory": "none", "protocol": False})
    if settings.player_kind != "model" and settings.memory not in _WITHOUT_A_CLIENT:
        raise BadInput(f"--memory needs --model, unless it is {', '.join(_WITHOUT_A_CLIENT)}")
    if settings.player_kind == "model" and not settings.protocol and settings.consolidates:
        raise BadInput("--no-protocol asks for no memories: add --memory none")
    if settings.uses_expert:
        from spire_mcp import search

        settings = settings.model_copy(update={"search_version": search.VERSION})
    if settings.host:
        from spire_mcp.clients.hosts.player import as_installed

        settings = as_installed(settings)
    return settings
