"""Vega-Lite itself: its JavaScript for the page, and figures as files."""

import io
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.metadata import version

import vl_convert

from spire_mcp.scoring.load.cache import Entry
from spire_mcp.scoring.present.output import write_csv
from spire_mcp.scoring.present.pages.figures.chart import Figure, Series, Spec
from spire_mcp.scoring.present.terminal import printable

CAPTION_WIDTH = 85  # characters


@cache
def vega_script() -> bytes:
    """Bundling takes over a second, so the result is kept in the user's cache."""
    entry = Entry(f"vega-embed {version('vl-convert-python')}")
    if not (script := entry.load()):
        entry.save(script := vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;").encode())
    return bytes(script)


def printed(figure: Figure, setting: str, series: Mapping[str, Series]) -> Spec:
    """A chart that stands on its own, with its setting and its caption."""
    spec = figure.spec(series)
    spec["title"]["subtitle"] = textwrap.wrap(
        f"{printable(setting)}. {figure.caption}" if setting else figure.caption, CAPTION_WIDTH
    )
    return spec


def files_of(
    figures: Sequence[Figure], setting: str, series: Mapping[str, Series]
) -> Iterator[tuple[str, bytes]]:
    """The CSV holds every cohort, also those not in `series`."""
    for figure in figures:
        stem = file_stem(figure, setting)
        svg = vl_convert.vegalite_to_svg(printed(figure, setting, series), allowed_base_urls=[])
        yield f"{stem}.svg", svg.encode()
        yield f"{stem}.pdf", vl_convert.svg_to_pdf(svg)
        write_csv(figure.rows, text := io.StringIO())
        yield f"{stem}.csv", text.getvalue().encode()


def file_stem(figure: Figure, setting: str) -> str:
    return "-".join([*re.findall(r"[^\W_]+", setting.lower()[:100]), figure.name])
