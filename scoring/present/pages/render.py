"""Filling the templates. Everything from a log passes through jinja's escaping."""

import base64
import hashlib
import shlex
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from spire_mcp.scoring.analysis.tables import analysis_tables
from spire_mcp.scoring.load.activity import Stopped, under_way
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.metrics.learning import overall
from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present import wording
from spire_mcp.scoring.present.pages.overview import Overview, id_of
from spire_mcp.scoring.present.pages.paper import references
from spire_mcp.scoring.present.pages.replay.replayer import replay_id

FOLDER = Path(__file__).parent
SCRIPTS = ("dom", "morph", "names", "board", "mind", "replay", "figures", "overview", "main")
STYLES = ("base", "scores", "replay")

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {"words": wording, "replay_id": replay_id, "id_of": id_of}


def page(parts: Mapping[str, Markup], packs: Mapping[str, str], settings: Mapping[str, Any]) -> str:
    """`packs` are data for the script to unpack when it needs them, and `settings` steer it."""
    script = _joined(SCRIPTS, "js")
    return _render(
        "page",
        parts=parts,
        packs=packs,
        settings=settings,
        style=_joined(STYLES, "css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def with_replays(page: str, replays: Mapping[str, bytes]) -> bytes:
    """They come last, so that the page works while the browser still reads them.

    They are most of a large report, and a template would copy them several times.
    """
    body, end, rest = page.encode().rpartition(b"</body>")
    packs = (
        (b'<script id="pack-replay/%b" type="text/plain">' % id.encode(), pack, b"</script>\n")
        for id, pack in replays.items()
    )
    return b"".join([body, *chain.from_iterable(packs), end, rest])


def parts(overview: Overview, watched: Path | None = None) -> dict[str, Markup]:
    """The overview's parts, by their element's id. A live page asks later for a cohort's runs."""
    cohorts, stopped = overview.now.cohorts, overview.now.stopped
    halted = [(c, run) for c in cohorts for run in c.unfinished if run.path in stopped]
    bodies = (
        {} if watched else {e.id: cohort(e.cohort, e.score, stopped) for e in overview.entrants}
    )
    return {
        "activity": _render(
            "activity",
            live=bool(watched),
            under_way=under_way(cohorts, stopped),
            halted=sorted(halted, key=lambda pair: -pair[1].started),
            stopped=stopped,
        ),
        "standings": _render(
            "standings",
            overview=overview,
            overall=[wording.overall_table(each) for each in overall(cohorts)],
            folder=watched,
            quoted_folder=shlex.quote(str(watched)),
        ),
        "setting": _render("settings", overview=overview),
        "reference": _reference() if any(not c.setup.other_game for c in cohorts) else Markup(),
        "cohorts": _render("cohorts", overview=overview, bodies=bodies),
    }


def cohort(cohort: ScoredCohort, score: Score, stopped: Stopped) -> Markup:
    tables = [
        *wording.score_tables(score),
        *(analysis_tables(score.analyses) if score.analyses else ()),
    ]
    return _render("cohort", cohort=cohort, score=score, stopped=stopped, tables=tables)


@cache
def _reference() -> Markup:
    return _render("reference", references=references())


def _render(template: str, **values: Any) -> Markup:
    text = _templates.get_template(f"{template}.html.jinja").render(**values)
    return Markup(text.encode(errors="replace").decode())  # A file's name need not be Unicode.


@cache
def _joined(names: Sequence[str], suffix: str) -> Markup:
    files = (FOLDER / "static" / f"{name}.{suffix}" for name in names)
    return Markup("\n".join(file.read_text(encoding="utf-8") for file in files))
