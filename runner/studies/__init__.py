"""Studies of several cohorts: sweeps, and how many runs one needs."""
