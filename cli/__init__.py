"""The spire-mcp command."""
