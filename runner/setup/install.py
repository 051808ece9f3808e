"""From game options to the server that a host is set up to start."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spire_mcp.clients.hosts.host import Address
from spire_mcp.clients.hosts.install import PROGRAM, loopback_url
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import user_path
from spire_mcp.records.settings import Settings, data_folder, read_config, with_absolute_paths
from spire_mcp.runner.options import first_game_defaults
from spire_mcp.runner.plan import served_cohort
from spire_mcp.server.mcp.http import TOKEN_VARIABLE


@dataclass(frozen=True)
class ServerPlan:
    settings: Settings
    command: list[str]  # It means the same from any folder.
    address: Address  # The host runs the command, or connects to a URL.


def plan_server(host: str, options: Mapping[str, Any], port: int | None = None) -> ServerPlan:
    """Refuses now whatever would later keep the server, and so perhaps the host, from starting."""
    options = _with_defaults(with_absolute_paths(options, Path()), host)
    settings = served_cohort(options).settings
    _check_writable(settings.out)
    command = [_program(must_last=port is None), "serve", *_as_arguments(options)]
    if port is None:
        return ServerPlan(settings, command, command)
    if os.environ.get(TOKEN_VARIABLE):
        raise BadInput(f"the host would not send {TOKEN_VARIABLE}. Unset it: loopback needs none")
    return ServerPlan(settings, [*command, "--http", str(port)], loopback_url(port))


def _with_defaults(options: dict[str, Any], host: str) -> dict[str, Any]:
    """A default is written out only where a config file is silent, since options win over it."""
    configured = read_config(user_path(options["config"])) if "config" in options else {}
    # A host may start the server without the variables that say where the data folder is.
    defaults: dict[str, Any] = {"name": host, "out": data_folder()}
    defaults = first_game_defaults(options) | defaults
    return {key: value for key, value in defaults.items() if key not in configured} | options


def _as_arguments(options: Mapping[str, Any]) -> list[str]:
    arguments: list[str] = []
    for name, value in options.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            arguments.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            arguments += [f"--{flag}", str(value)]
    return arguments


def _check_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise BadInput(
            f"cannot keep runs in {folder}: {nearest} is not a folder that you may write"
        )


def _program(must_last: bool) -> str:
    """The full path of this installation's program, since a host often has another PATH."""
    places = [sysconfig.get_path("scripts"), str(Path(sys.argv[0]).parent)]
    found = shutil.which(PROGRAM, path=os.pathsep.join(places))
    if found is None:
        raise BadInput(f"cannot find {PROGRAM} in {places[0]}: install the package first")
    # uv and pipx tag their caches. uv also tags every environment, so the search starts above it.
    above = Path(found).resolve().parents[2:]
    if must_last and (cache := next((f for f in above if (f / "CACHEDIR.TAG").exists()), None)):
        raise BadInput(
            f"this {PROGRAM} runs from the cache {cache}, and a host would lose it when that is "
            f"cleared. Install it with `uv tool install` or `pipx install`, and use that {PROGRAM}"
        )
    return str(Path(found).absolute())
