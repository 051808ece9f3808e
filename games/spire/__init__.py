"""Slay the Spire, through the mod's protocol."""
