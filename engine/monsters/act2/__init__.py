"""The monsters of the second act."""
