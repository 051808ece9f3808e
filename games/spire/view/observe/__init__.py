"""Turning the mod's states into observations. Hidden information goes no further."""
