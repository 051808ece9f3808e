"""The error for input that a person must correct."""


class BadInput(Exception):
    """A bad option, seed or file. The command line prints the message as one line and exits 2."""
