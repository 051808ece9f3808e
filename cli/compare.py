"""`spire-mcp compare`: two cohorts, paired by seed."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import Ascension, AsJson, Character
from spire_mcp.records.errors import BadInput


def command(
    a: Annotated[Path, typer.Argument(metavar="A", help="One cohort's folder.")],
    b: Annotated[Path, typer.Argument(metavar="B", help="The other's.")],
    as_json: AsJson = False,
    character: Character = None,
    ascension: Ascension = None,
) -> None:
    """Compare two cohorts on the seeds that both played, by an exact sign-flip test."""
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.load.library import Library
    from spire_mcp.scoring.metrics.compare import compare, comparison_table, sides_of
    from spire_mcp.scoring.present import output, terminal

    libraries = [Library.load([path], character, ascension) for path in (a, b)]
    sides = []
    for path, library in zip((a, b), libraries, strict=True):
        cohort, *others = output.cohorts_in(library, [path])
        if others:
            raise BadInput(
                f"{path} holds {len(others) + 1} cohorts, such as {cohort.name} and "
                f"{others[0].name}: name one's folder, or use --character and --ascension"
            )
        sides.append(cohort)
    comparison = compare(sides[0], sides[1], verify_cohort)
    if as_json:
        output.print_json(comparison)
    else:
        out = terminal.console()
        for line in (*sides_of(comparison), *comparison.differences, ""):
            out.print(terminal.plain(line))
        terminal.show(comparison_table(comparison), out)
        out.print(terminal.plain(comparison.verdict, "bold"))
    whole = [output.name_skipped(library) for library in libraries]
    raise typer.Exit(0 if all(whole) else 1)
