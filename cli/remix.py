"""`spire-mcp remix`: list what a remix changes."""

import json
from itertools import groupby
from typing import Annotated, Any

import typer

from spire_mcp.compendium.facts.patterns import describe
from spire_mcp.compendium.markup import with_real_names
from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.remix.changes import Change, changes_in
from spire_mcp.compendium.ruleset import MAX_ASCENSION, STANDARD, Ruleset
from spire_mcp.records.settings import REMIX_VERSION, validate


def command(
    seed: Annotated[str, typer.Argument(help="Any text, as given to --remix.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List how a remix differs from the standard rules."""
    seed = validate({"remix": seed}).remix
    ruleset = remixed(seed)
    changes = changes_in(ruleset)
    if as_json:
        print(json.dumps([change._asdict() for change in changes]))
        return
    print(f"Remix {seed or 'none'}, version {REMIX_VERSION}: {len(changes):,} changes.")
    for (kind, id), own in groupby(changes, lambda change: change[:2]):
        print(f"\n{kind.title()} {id}")
        for change in own:
            print(f"  {_line(change, ruleset)}")


def _line(change: Change, ruleset: Ruleset) -> str:
    if change.field != "pattern":
        return f"{change.field}: {_shown(change.standard)} -> {_shown(change.remixed)}"
    old, new = (
        with_real_names(describe(each.monsters(MAX_ASCENSION)[change.id].pattern))
        for each in (STANDARD, ruleset)
    )
    return f"pattern at Ascension {MAX_ASCENSION}: {old}\n    -> {new}"


def _shown(value: Any) -> str:
    """Such as `40-44 (A7: 42-46)` for a range that depends on the ascension."""
    if isinstance(value, list):
        return "-".join(map(str, value))
    if not isinstance(value, dict):
        return "" if value is None else str(value)
    if all(isinstance(key, str) for key in value):
        return ", ".join(f"{id} {_shown(it)}".strip() for id, it in value.items()) or "none"
    higher = ", ".join(f"A{level}: {_shown(it)}" for level, it in value.items() if level)
    return f"{_shown(value.get(0, 0))} ({higher})"
