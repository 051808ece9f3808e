"""A suite under a remix: the same fights and seeds, with pars that are set on the changed rules.

They are set once for an output folder, and kept there. So a command finds its cohort again after
the expert has changed, and a server that a host starts has nothing to work out.
"""

import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from spire_mcp import engine, search
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole
from spire_mcp.records.options.identity import digest
from spire_mcp.records.origin import Par
from spire_mcp.records.settings import REMIX_VERSION, Settings
from spire_mcp.records.suite import REMIXED, Suite
from spire_mcp.search.suite.pars import LEAST_GAP, par_of
from spire_mcp.search.suite.staging import started

FOLDER = "remix-pars"


class _Pars(msgspec.Struct):
    search: int  # the version of the expert that set them
    pars: list[Par]  # of the suite's first positions, or of all


def with_remix_pars(settings: Settings, suite: Suite) -> Settings:
    remixed = _on_remix(suite, settings.remix, settings.out)
    return settings.model_copy(
        update={
            "suite": suite.label + REMIXED + remixed.scale,
            "origins": tuple(position.origin for position in remixed.positions),
            "seeds": tuple(position.seed for position in remixed.positions),
        }
    )


@lru_cache(32)  # A command loads its settings several times, and `out` may be read-only.
def _on_remix(suite: Suite, remix: str, out: Path) -> Suite:
    """Without the fights in which the expert is too close to random play."""
    key = {
        "suite": [suite.label, suite.character, suite.ascension, suite.rules],
        "remix": [remix, REMIX_VERSION],
    }
    path = out / FOLDER / f"{digest(key)}.json"
    found = _read(path)
    if len(found.pars) != len(suite.positions):
        found = _set_pars(suite, remix, found, path)
    paired = zip(suite.positions, found.pars, strict=True)
    if not (kept := tuple(replace(each, par=par) for each, par in paired if par.gap >= LEAST_GAP)):
        raise BadInput(
            f"on the remix {remix}, the expert is never {LEAST_GAP} HP better than random play "
            "in this suite: choose another remix, or a larger suite"
        )
    return replace(suite, search=found.search, positions=kept)


def _read(path: Path) -> _Pars:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Pars)
    except (OSError, msgspec.DecodeError):
        return _Pars(search.VERSION, [])


def _set_pars(suite: Suite, remix: str, begun: _Pars, path: Path) -> _Pars:
    """Each is saved at once, so nothing is lost to Ctrl-C or to a host that stops waiting."""
    goes_on = begun.search == search.VERSION and len(begun.pars) < len(suite.positions)
    found = begun if goes_on else _Pars(search.VERSION, [])
    left, rules = suite.positions[len(found.pars) :], engine.remixed(remix)
    print(
        f"Setting the pars on the remix {remix}: the expert plays the suite's fights "
        f"({len(left):,} to go). This is done once, and kept in {path.parent}.",
        file=sys.stderr,
    )
    for position in left:
        found.pars.append(par_of(started(suite, position.fight, position.seed, rules)))
        with suppress(OSError):  # If the folder is at fault, the first log says so.
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, msgspec.json.encode(found))
    if close := sum(par.gap < LEAST_GAP for par in found.pars):
        print(
            f"Fights left out, as the expert is too close to random play in them: {close:,}.",
            file=sys.stderr,
        )
    return found
