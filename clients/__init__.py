"""Players. They see the game only through MCP."""
