"""A run as the steps that the replay page shows."""
