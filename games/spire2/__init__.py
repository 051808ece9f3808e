"""Slay the Spire 2, through the STS2MCP mod, with the first game's tools and effects."""
