"""The monsters, filed by act and kind, and the encounters that they make up."""
