"""Memory methods from the literature (docs/learning.md). They serve any game."""
