"""Filling the templates. Everything from a log passes through jinja's escaping."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from spire_mcp.scoring.analysis.tables import analysis_tables
from spire_mcp.scoring.load.runs import ACTS
from spire_mcp.scoring.metrics.cohorts import Cohort, under_way
from spire_mcp.scoring.metrics.learning import overall
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present import wording
from spire_mcp.scoring.present.pages import figures
from spire_mcp.scoring.present.pages.paper import references
from spire_mcp.scoring.present.pages.replay.replayer import replay_id

FOLDER = Path(__file__).parent
SCRIPTS = ("dom", "morph", "names", "board", "mind", "replay", "main")
STYLES = ("base", "scores", "replay")

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"words": wording, "replay_id": replay_id, "ACTS": ACTS}


def page(
    standings: Markup, details: Markup, packs: Mapping[str, str], settings: Mapping[str, Any]
) -> str:
    """`packs` are data for the script to unpack when it needs them, and `settings` steer it."""
    script = _joined(SCRIPTS, "js")
    return _render(
        "page",
        standings=standings,
        details=details,
        packs=packs,
        settings=settings,
        style=_joined(STYLES, "css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def standings(cohorts: Sequence[Cohort], scores: Sequence[Score], notes: Sequence[str]) -> Markup:
    """The part of the page that changes with every call."""
    groups: dict[str, list[Score]] = {}
    for score in wording.ranked(scores):
        groups.setdefault(wording.setting_of(score), []).append(score)
    return _render(
        "standings",
        under_way=under_way(cohorts),
        groups=groups,
        colours=figures.colour_numbers(wording.ranked(scores)),
        anchors=_anchors(cohorts),
        notes=notes,
    )


def details(cohorts: Sequence[Cohort], scores: Sequence[Score]) -> Markup:
    """The part that changes only when a run ends."""
    ranked = wording.ranked(scores)
    return _render(
        "details",
        scores=ranked,
        cohorts={cohort.name: cohort for cohort in cohorts},
        colours=figures.colour_numbers(ranked),
        anchors=_anchors(cohorts),
        drawings=list(figures.drawings(ranked)),
        overall=[wording.overall_table(each) for each in overall(cohorts)],
        references=references() if any(cohort.setup.has_floors for cohort in cohorts) else {},
        analysis_tables=analysis_tables,
    )


def _anchors(cohorts: Sequence[Cohort]) -> dict[str, str]:
    return {cohort.name: f"cohort-{replay_id(cohort.all_runs[0])}" for cohort in cohorts}


def _render(template: str, **values: Any) -> Markup:
    return Markup(_templates.get_template(f"{template}.html.jinja").render(**values))


@cache
def _joined(names: Sequence[str], suffix: str) -> Markup:
    files = (FOLDER / "static" / f"{name}.{suffix}" for name in names)
    return Markup("\n".join(file.read_text(encoding="utf-8") for file in files))
