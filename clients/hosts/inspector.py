"""The MCP Inspector, whose web page and command line share one catalogue of servers."""

import os
from pathlib import Path

from spire_mcp.clients.hosts.host import (
    SERVER,
    SERVER_VARIABLES,
    TOOL_SECONDS,
    Address,
    Host,
    Json,
    command_or_url,
    folder_from,
)


class Inspector(Host):
    name = "inspector"
    title = "the MCP Inspector"
    program = "mcp-inspector"
    servers_key = "mcpServers"

    def config_path(self) -> Path:
        return folder_from("MCP_CATALOG_PATH", Path.home() / ".mcp-inspector" / "mcp.json")

    def entry(self, address: Address) -> Json:
        return command_or_url(address) | {"requestTimeout": TOOL_SECONDS * 1000}

    def updated_entry(self, address: Address, present: Json) -> Json:
        """It cannot be told to pass a variable on, so it is given each one's present value."""
        now = {name: os.environ[name] for name in SERVER_VARIABLES if name in os.environ}
        if isinstance(address, str) or not now:
            return self.entry(address)
        return self.entry(address) | {"env": present.get("env", {}) | now}

    def register(self, executable: str, entry: Json) -> None:
        self.run("--cli", executable, "--method", "servers/add", "--server", SERVER)

    def unregister(self) -> None:
        self.run("--cli", "--method", "servers/remove", "--server", SERVER)

    def first_steps(self) -> str:
        start = self.program if self.is_installed else "npx @modelcontextprotocol/inspector"
        return (
            f"Run `{start}`, switch on {SERVER}, open Tools and call get_state. Or, with no page:"
            f"\n\n    {start} --cli --server {SERVER} --method tools/call --tool-name get_state"
        )
