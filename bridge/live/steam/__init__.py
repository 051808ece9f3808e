"""Finding the real game, setting it up and launching it."""
