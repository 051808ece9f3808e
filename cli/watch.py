"""`spire-mcp watch`: scores as the logs grow."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spire_mcp.cli.score import Ascension, Character, collect_less_often, own_runs
from spire_mcp.records.errors import BadInput

if TYPE_CHECKING:
    from spire_mcp.scoring.load.library import Library


def command(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="By default, your own runs.")
    ] = None,
    http: Annotated[
        int | None,
        typer.Option(metavar="PORT", min=0, max=65535, help="Also serve a live page on loopback."),
    ] = None,
    character: Character = None,
    ascension: Ascension = None,
) -> None:
    """Follow run logs as they grow, in a table and on a page with a live replay. Ctrl-C stops."""
    import anyio

    from spire_mcp.scoring.load.library import Library

    if folder and folder.is_file():
        raise BadInput(f"{folder} is a file: watch takes a folder")
    collect_less_often()
    library = Library(character, ascension)
    with suppress(KeyboardInterrupt):
        anyio.run(_watch, folder, library, http)
    raise typer.Exit(1 if library.skipped else 0)


async def _watch(folder: Path | None, library: "Library", port: int | None) -> None:
    import anyio

    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.load.watcher import Watcher
    from spire_mcp.scoring.present import watch_terminal

    watcher = Watcher(folder or own_runs(), library, verify_cohort)
    heading = f"Watching {watcher.folder}"
    heading += "" if watcher.folder.exists() else ", which does not exist yet"
    listener = None
    if port is not None:
        from spire_mcp.scoring.present.pages import live

        listener = live.listen(port)
        heading += f"; the page is at http://{live.LOOPBACK}:{listener.getsockname()[1]}/"
    async with anyio.create_task_group() as tasks:
        if listener:
            tasks.start_soon(live.Site(watcher, open_live_run=folder is None).serve, listener)
        tasks.start_soon(watch_terminal.show, watcher, heading)
        tasks.start_soon(watcher.run)
