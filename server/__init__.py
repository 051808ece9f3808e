"""The harness, and the MCP server over it."""
