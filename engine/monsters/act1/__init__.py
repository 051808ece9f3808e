"""The monsters of the first act."""
