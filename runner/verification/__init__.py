"""Checking stored runs against the game and against each other."""
