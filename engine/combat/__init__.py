"""The rules of a fight. Nothing here names a single card, relic or power."""
