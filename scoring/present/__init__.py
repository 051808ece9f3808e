"""Scores in the terminal, in files and on pages."""
