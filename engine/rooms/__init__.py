"""The rooms that are neither fights nor events."""
