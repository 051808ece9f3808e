"""The Watcher's cards."""
