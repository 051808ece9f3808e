"""Everything that is stored: settings, observations, effects, logs and cohorts."""
