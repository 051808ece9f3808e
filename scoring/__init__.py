"""Metrics, cohort checks, the watcher and reports. It reads records and needs no game."""
