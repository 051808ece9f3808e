"""The types of the rows of a ruleset's tables."""
