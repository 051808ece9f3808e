"""Turning observations and effects into the text that a player reads."""
