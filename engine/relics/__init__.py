"""Relics, filed by when they act."""
