"""`spire-mcp install`: set up a host to play the game."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Annotated, Any

import typer

from spire_mcp.cli.options import shared_options
from spire_mcp.clients.hosts import install
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import data_folder
from spire_mcp.runner.games import game_for
from spire_mcp.runner.setup.install import plan_server


@shared_options
def command(
    options: dict[str, Any],
    name_of_host: Annotated[
        str, typer.Argument(metavar="HOST", help=f"{', '.join(install.HOSTS)}.")
    ],
    http: Annotated[
        int | None,
        typer.Option(metavar="PORT", min=1, max=65535, help="Use a server that you start."),
    ] = None,
    show: Annotated[
        bool, typer.Option("--print", help="Show the config, and leave the host's files alone.")
    ] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take the game out again.")] = False,
) -> None:
    """Set up an agent host or the Inspector. The first game is at Ascension 0, with real names."""
    host = install.host_named(name_of_host)
    if remove:
        if show:
            raise BadInput("give --print or --remove, not both")
        changed = install.remove(host)
        typer.echo(
            f"Took the game out of {_listed(changed)}. Your runs are kept."
            if changed
            else f"The game was not set up in {host.title}."
        )
        return

    server = plan_server(host.name, options, http)
    settings, executable = server.settings, server.command[0]
    if show:
        typer.echo(install.shown(host, server.address))
    else:
        changed = install.install(host, executable, server.address)
        where = f"Changed {_listed(changed)}." if changed else "Nothing had to change."
        typer.echo(
            f"The game is set up in {host.title}: {game_for(settings).title(settings)}.\n{where}"
        )
    if http:
        typer.echo(f"\nFirst start the server:\n\n    {_typed(server.command)}")
    folder = [] if settings.out == data_folder() else [str(settings.out)]
    watch = _typed([_as_typed(executable), "watch", *folder, "--http", "0"])
    typer.echo(
        f"\n{host.first_steps()}\n\nTo watch, run this in another terminal:\n\n    {watch}",
        err=show,
    )


def _as_typed(executable: str) -> str:
    on_path = shutil.which("spire-mcp")
    return "spire-mcp" if on_path and Path(on_path).samefile(executable) else executable


def _listed(paths: list[Path]) -> str:
    return " and ".join(map(str, paths))


def _typed(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
