"""A cohort's folder: its runs, its locks, and which run is played next."""
