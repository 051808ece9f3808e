"""The parts of the settings: who plays, on which seeds, and what of it names a cohort."""
