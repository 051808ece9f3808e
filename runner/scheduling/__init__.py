"""Which run is played when, and what the runs so far have cost."""
