"""The `spire-mcp` command. Each subcommand is the function `command` of the module of its name."""

import gc
import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from spire_mcp.records.errors import BadInput

COMMANDS = (
    "serve", "bench", "score", "watch", "report", "compare", "power", "export", "review",
    "play", "install", "engine", "verify", "doctor", "reskin", "remix", "suite",
)  # fmt: skip


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A pipe on Windows is not UTF-8.
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_top_level)
    # Only the command that was asked for is imported, so that `serve` starts quickly. What is
    # imported stays for good, so looking for garbage in it, now or later, would only cost time.
    gc.disable()
    for name in [name for name in COMMANDS if name in sys.argv[1:2]] or COMMANDS:
        app.command(name)(import_module(f"spire_mcp.cli.{name}").command)
    gc.freeze()
    gc.set_threshold(10_000)  # Most of what a run makes is kept until its end.
    gc.enable()
    try:
        sys.exit(app(standalone_mode=False))
    except typer.TyperException as error:
        _refuse(error.format_message())
    except BadInput as error:
        _refuse(str(error))
    except typer.Abort:
        sys.exit(130)


def _top_level(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Let agents play Slay the Spire, and score them."""
    if version:
        from spire_mcp.records.settings import code_version

        print(f"spire-mcp {code_version()}")
        raise typer.Exit
    if not context.invoked_subcommand:
        raise BadInput(f"give a command, or --help. The commands: {', '.join(COMMANDS)}")


def _refuse(reason: str) -> None:
    line = "".join(c if c.isprintable() else " " for c in reason)
    print(f"spire-mcp: {line}", file=sys.stderr)
    sys.exit(2)
