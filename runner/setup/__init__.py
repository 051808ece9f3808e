"""Setting up a host or the real game, and checking that it works."""
