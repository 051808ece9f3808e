"""Mappings that rename the game's content."""
