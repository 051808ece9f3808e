"""Suites of set fights: reading those that are shipped or given, and making new ones."""
