"""The game for a person at a terminal. Like any player, it sees the game only through MCP."""
