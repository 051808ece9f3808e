"""From settings to a finished cohort: planning, scheduling, and connecting a player to a game."""
