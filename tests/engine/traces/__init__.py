"""Adapters that replay logs of the real game, in other projects' formats, on the engine."""
