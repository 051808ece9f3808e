"""Playing the real game through the mod's files."""
