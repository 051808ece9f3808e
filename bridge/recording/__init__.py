"""Recordings of the real game's traffic, and comparing them with the engine."""
