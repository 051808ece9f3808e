"""The Learn2Play games, served over MCP from the user's own checkout."""
