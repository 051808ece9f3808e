"""The harness for any game, and MCP over it. `game.py` is what a game implements."""
