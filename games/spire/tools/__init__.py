"""The Spire's tools. table.py lists them, and the other files hold their handlers."""
