"""`spire-mcp install`: set up a host to play the game."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Annotated, Any

import typer

from spire_mcp.cli.options import FRIENDLY, as_arguments, shared_options
from spire_mcp.clients.hosts import install
from spire_mcp.clients.hosts.host import Address
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import RESKINS, Settings, data_folder, read_config
from spire_mcp.runner.options import load_settings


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
        bool, typer.Option("--print", help="Show the config, and change nothing.")
    ] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take the game out again.")] = False,
) -> None:
    """Set up an agent host or the Inspector. The first game is at Ascension 0, with real names."""
    host = install.HOSTS.get(name_of_host.strip().lower().replace("_", "-").replace(" ", "-"))
    if host is None:
        raise BadInput(f"the host is one of {', '.join(install.HOSTS)}, not {name_of_host!r:.40}")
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

    options = _with_defaults(options, host.name)
    settings = _checked(options)
    executable = _executable()
    serve = [executable, "serve", *as_arguments(options)]
    address: Address = f"http://127.0.0.1:{http}/mcp?{install.MARK}" if http else serve
    if show:
        typer.echo(install.shown(host, address))
    else:
        changed = install.install(host, executable, address)
        where = f"Changed {_listed(changed)}." if changed else "Nothing had to change."
        typer.echo(f"The game is set up in {host.title}: {_described(settings)}.\n{where}")
    if http:
        typer.echo(f"\nFirst start the server:\n\n    {_typed([*serve, '--http', str(http)])}")
    folder = [] if settings.out == data_folder() else [str(settings.out)]
    watch = _typed([_as_typed(executable), "watch", *folder, "--http", "0"])
    typer.echo(
        f"\n{host.first_steps()}\n\nTo watch, run this in another terminal:\n\n    {watch}",
        err=show,
    )


def _with_defaults(options: dict[str, Any], host: str) -> dict[str, Any]:
    """A default is written out only where a config file is silent, since options win over it."""
    told = read_config(Path(options["config"]).expanduser()) if "config" in options else {}
    # A host may start the server without the variables that say where the data folder is.
    defaults = {"name": host, "out": data_folder()}
    if not load_settings(options).protocol:
        defaults = FRIENDLY | defaults
    return {key: value for key, value in defaults.items() if key not in told} | options


def _checked(options: dict[str, Any]) -> Settings:
    """A mistake shows now, and not later as a server that fails to start."""
    settings = load_settings(options)
    if settings.reskin not in RESKINS:
        from spire_mcp.games.spire.names import checked_reskin

        checked_reskin(settings.reskin)
    Cohort(settings)
    return settings


def _executable() -> str:
    """Of this installation. A host's PATH is often not the terminal's."""
    places = [sysconfig.get_path("scripts"), str(Path(sys.argv[0]).parent)]
    if found := shutil.which("spire-mcp", path=os.pathsep.join(places)):
        return str(Path(found).absolute())
    raise BadInput(f"cannot find the spire-mcp program in {places[0]}: install the package first")


def _as_typed(executable: str) -> str:
    on_path = shutil.which("spire-mcp")
    return "spire-mcp" if on_path and Path(on_path).samefile(executable) else executable


def _described(settings: Settings) -> str:
    if settings.is_learn2play:
        return f"Learn2Play's {settings.game.partition(':')[2]}"
    names = "real" if settings.reskin == "none" else Path(settings.reskin).name
    return f"{settings.character.title()}, Ascension {settings.ascension}, {names} names"


def _listed(paths: list[Path]) -> str:
    return " and ".join(map(str, paths))


def _typed(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
