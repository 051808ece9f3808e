"""Reviewing logged runs: replaying each on the engine, and sharing the work among the cores."""
