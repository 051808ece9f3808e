"""Calling a language model: providers, limits, retries and what a call costs."""
