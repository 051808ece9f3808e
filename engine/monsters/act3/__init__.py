"""The monsters of the third act."""
