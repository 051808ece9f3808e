"""`spire-mcp serve`"""

from typing import Annotated, Any

import typer

from spire_mcp.cli.options import shared_options
from spire_mcp.runner.serve import serve
from spire_mcp.server.mcp.clients import HOSTS


@shared_options
def command(
    options: dict[str, Any],
    http: Annotated[
        int | None,
        typer.Option(metavar="PORT", min=0, max=65535, help="Serve at /mcp instead of on stdio."),
    ] = None,
    bind: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="For --http. Off loopback, set SPIRE_MCP_TOKEN too."),
    ] = "127.0.0.1",
    host: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help=f"Treat the client as {', '.join(HOSTS)}, other or none."
        ),
    ] = None,
) -> None:
    """Serve the game over MCP."""
    serve(options, http, bind, host)
