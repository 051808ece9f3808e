"""AgenticSTS's bounded contract, applied to the first game."""
