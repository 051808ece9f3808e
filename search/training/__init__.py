"""Rebuilding all that `learned/` holds, from games that the quick policy plays against itself."""
