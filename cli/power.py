"""`spire-mcp power`: the seeds and dollars that a chosen difference needs."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.cli.score import AsJson


def command(
    pilots: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]", help="Earlier runs of a like player, if you have any."),
    ] = None,
    floors: Annotated[
        float | None, typer.Option(metavar="N", help="The difference in mean floor to find.")
    ] = None,
    acts: Annotated[
        float | None, typer.Option(metavar="N", help="Or the difference in acts cleared.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="PROVIDER:NAME", help="With no PATH, price this model.")
    ] = None,
    price: Annotated[
        str | None, typer.Option(metavar="IN,OUT", help="Its dollars per million tokens.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say how many seeds and dollars it takes to tell two players apart. Nothing is played."""
    from spire_mcp.runner.studies.power import needs
    from spire_mcp.scoring.present.comparisons import print_needs

    difference = acts if floors is None else floors
    if difference is None or None not in (floors, acts) or not 0.001 <= difference <= 57:
        raise typer.BadParameter("give one difference above 0, as --floors N or --acts N")
    options = {name: value for name, value in (("model", model), ("price", price)) if value}
    print_needs(needs("acts" if acts else "floor", difference, pilots or [], options), as_json)
