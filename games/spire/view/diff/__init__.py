"""Turning two observations into the effects between them."""
