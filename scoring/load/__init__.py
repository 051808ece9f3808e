"""Reading runs from logs and from the game's own files."""
